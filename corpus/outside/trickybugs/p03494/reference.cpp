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
  ll bits = 0;
  for (ll x : a) bits |= x;
  cout << __builtin_ctzll(bits) << '\n';
}
