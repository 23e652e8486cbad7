#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  ll h, w, n;
  cin >> h >> w >> n;
  vector<ll> corners;
  for (ll a, b; cin >> a >> b;) {
    for (ll y = max(1LL, a - 2); y <= min(a, h - 2); ++y) {
      for (ll x = max(1LL, b - 2); x <= min(b, w - 2); ++x) corners.push_back(y * w + x);
    }
  }
  sort(corners.begin(), corners.end());
  ll squares[10] = {(h - 2) * (w - 2)};
  int black = 0;
  for (size_t i = 0; i < corners.size(); ++i) {
    if (i && corners[i] != corners[i - 1]) black = 0;
    --squares[black];
    ++squares[++black];
  }
  for (ll x : squares) cout << x << '\n';
}
