#include <algorithm>
#include <iostream>
#include <map>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  ll n, x, d;
  cin >> n >> x >> d;
  if (d == 0) {
    cout << (x ? n + 1 : 1) << '\n';
    return 0;
  }
  if (d < 0) x = -x, d = -d;
  map<ll, vector<pair<ll, ll>>> spans;
  for (ll k = 0; k <= n; ++k) {
    ll rest = (k * x % d + d) % d, base = (k * x - rest) / d;
    spans[rest].push_back({base + k * (k - 1) / 2, base + k * (2 * n - k - 1) / 2 + 1});
  }
  ll total = 0;
  for (auto& [rest, list] : spans) {
    sort(list.begin(), list.end());
    ll end = list[0].first;
    for (auto [l, r] : list) {
      total += max(0LL, r - max(l, end));
      end = max(end, r);
    }
  }
  cout << total << '\n';
}
