#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  int n, x;
  cin >> n >> x;
  vector<ll> a(n);
  for (ll& x : a) cin >> x;
  cout << n + (x - accumulate(a.begin(), a.end(), 0LL)) / *min_element(a.begin(), a.end()) << '\n';
}
