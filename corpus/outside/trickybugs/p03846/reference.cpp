#include <algorithm>
#include <cstdlib>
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
  vector<ll> right;
  for (int i = 0; i < n; ++i) right.push_back(abs(n - 1 - 2 * i));
  sort(a.begin(), a.end());
  sort(right.begin(), right.end());
  ll ways = a == right;
  for (int i = 0; i < n / 2; ++i) ways = ways * 2 % M;
  cout << ways << '\n';
}
