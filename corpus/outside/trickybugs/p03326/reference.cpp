#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  vector<vector<ll>> worth(8);
  for (ll x, y, z; cin >> x >> y >> z;) {
    for (int s = 0; s < 8; ++s)
      worth[s].push_back((s & 1 ? x : -x) + (s & 2 ? y : -y) + (s & 4 ? z : -z));
  }
  ll best = 0;
  for (auto& w : worth) {
    sort(w.begin(), w.end());
    best = max(best, accumulate(w.end() - m, w.end(), 0LL));
  }
  cout << best << '\n';
}
