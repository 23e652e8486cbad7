#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  ll n, x, d;
  cin >> n >> x >> d;
  vector<ll> cost(n), size(n, 1), parent(n);
  cin >> cost[0];
  for (int i = 1; i < n; ++i) cin >> cost[i] >> parent[i];
  for (int i = n - 1; i; --i) cost[parent[i] - 1] += cost[i], size[parent[i] - 1] += size[i];
  // Up to n of each subtree go by a knapsack, and the rest greedily.
  vector<ll> least(n * accumulate(size.begin(), size.end(), 0LL) + 1, x + 1), left(n, d), order(n);
  least[0] = 0;
  left[0] = x;
  for (int i = 0; i < n; ++i) {
    ll few = min(n, left[i]);
    left[i] -= few;
    for (ll k = 1; few; few -= k, k = min(2 * k, few)) {
      for (ll v = least.size() - 1; v >= k * size[i]; --v)
        least[v] = min(least[v], least[v - k * size[i]] + k * cost[i]);
    }
  }
  iota(order.begin(), order.end(), 0);
  sort(order.begin(), order.end(),
       [&](int i, int j) { return size[i] * cost[j] > size[j] * cost[i]; });
  ll best = 0;
  for (size_t v = 0; v < least.size(); ++v) {
    ll rest = x - least[v], made = v;
    if (rest < 0) continue;
    for (int i : order) {
      ll k = min(left[i], rest / cost[i]);
      rest -= k * cost[i];
      made += k * size[i];
    }
    best = max(best, made);
  }
  cout << best << '\n';
}
