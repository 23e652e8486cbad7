#include <iostream>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  int n;
  ll k;
  cin >> n >> k;
  vector<ll> a(n);
  for (ll& x : a) cin >> x;
  ll low = 0, high = 1e9;
  while (high - low > 1) {
    ll mid = (low + high) / 2, cuts = 0;
    for (ll x : a) cuts += (x - 1) / mid;
    (cuts <= k ? high : low) = mid;
  }
  cout << high << '\n';
}
