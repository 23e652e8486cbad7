#include <iostream>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n;
  vector<ll> a(n);
  for (ll& x : a) cin >> x;
  ll x = 0;
  for (int i = 2; i < n; ++i) x ^= a[i];
  // A sum is the xor plus twice the common bits.
  ll twice = a[0] + a[1] - x, kept = twice / 2;
  if (twice < 0 || twice % 2 || (kept & x) || kept > a[0]) {
    cout << -1 << '\n';
    return 0;
  }
  for (ll bit = 1LL << 41; bit; bit /= 2) {
    if ((x & bit) && kept + bit <= a[0]) kept += bit;
  }
  cout << (kept ? a[0] - kept : -1) << '\n';
}
