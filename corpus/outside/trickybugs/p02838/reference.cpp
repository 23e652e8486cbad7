#include <iostream>
#include <vector>
using namespace std;
using ll = long long;
const ll M = 1000000007;

int main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n;
  vector<ll> a(n);
  for (ll& x : a) cin >> x;
  ll sum = 0;
  for (int bit = 0; bit < 60; ++bit) {
    ll ones = 0;
    for (ll x : a) ones += x >> bit & 1;
    sum += ones * (n - ones) % M * ((1LL << bit) % M) % M;
  }
  cout << sum % M << '\n';
}
