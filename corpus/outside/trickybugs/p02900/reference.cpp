#include <iostream>
#include <numeric>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  ll a, b;
  cin >> a >> b;
  ll g = gcd(a, b), chosen = 1;
  for (ll p = 2; p * p <= g; ++p) {
    chosen += g % p == 0;
    while (g % p == 0) g /= p;
  }
  cout << chosen + (g > 1) << '\n';
}
