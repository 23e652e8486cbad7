#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
using ll = long long;
const ll M = 1000000007;

int main() {
  ios::sync_with_stdio(false);
  int n, k;
  cin >> n >> k;
  vector<ll> a(n);
  for (ll& x : a) cin >> x;
  sort(a.begin(), a.end());
  ll product = 1;
  int l = 0, r = n - 1;
  auto take = [&](ll x) {
    product = product * (x % M + M) % M;
    --k;
  };
  if (k % 2 && a[r] < 0) {
    while (k) take(a[r--]);
  }
  if (k % 2) take(a[r--]);
  while (k) {
    bool left = a[l] * a[l + 1] > a[r] * a[r - 1];
    for (int i = 0; i < 2; ++i) take(left ? a[l++] : a[r--]);
  }
  cout << product << '\n';
}
