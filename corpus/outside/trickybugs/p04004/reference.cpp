#include <iostream>
#include <vector>
using namespace std;
using ll = long long;
const ll M = 1000000007;
ll inverse(ll x) {
  ll result = 1;
  for (ll e = M - 2; e; e /= 2, x = x * x % M) {
    if (e % 2) result = result * x % M;
  }
  return result;
}

int main() {
  ios::sync_with_stdio(false);
  int n, m, k;
  cin >> n >> m >> k;
  int all = n + m + k;
  vector<ll> factorial(all + 1, 1), over(all + 1);
  for (int i = 1; i <= all; ++i) factorial[i] = factorial[i - 1] * i % M;
  over[all] = inverse(factorial[all]);
  for (int i = all; i; --i) over[i - 1] = over[i] * i % M;
  auto choose = [&](int a, int b) {
    return b > a ? 0 : factorial[a] * over[b] % M * over[a - b] % M;
  };
  // Before the last a come t other cards, which split into b and c in so many ways.
  ll total = 0, splits = 1;
  for (int t = 0; t <= m + k; ++t) {
    total = (3 * total + choose(n - 1 + t, t) * splits) % M;
    splits = (2 * splits + 2 * M - choose(t, m) - choose(t, k)) % M;
  }
  cout << total << '\n';
}
