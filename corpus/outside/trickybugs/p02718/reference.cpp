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
  vector<ll> a(n);
  for (ll& x : a) cin >> x;
  sort(a.begin(), a.end());
  cout << (a[n - m] * 4 * m >= accumulate(a.begin(), a.end(), 0LL) ? "Yes" : "No") << '\n';
}
