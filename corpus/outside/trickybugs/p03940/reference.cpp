#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  int n;
  ll e, t;
  cin >> n >> e >> t;
  vector<ll> a(n);
  for (ll& x : a) cin >> x;
  // The time lost on the first i bears never falls as i grows.
  vector<ll> lost(n + 1);
  ll far = 1e18;
  for (int i = 0, j = 0; i < n; ++i) {
    for (; 2 * (a[i] - a[j]) > t; ++j) far = min(far, lost[j] - 2 * a[j]);
    lost[i + 1] = min(lost[j] + t, far + 2 * a[i]);
  }
  cout << e + lost[n] << '\n';
}
