#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  vector<ll> need(n), sum(n);
  for (int i = 0; i < n; ++i) {
    cin >> need[i] >> sum[i];
    need[i] = max(0LL, need[i] - sum[i]);
  }
  vector<vector<int>> next(n);
  for (int i = 0, u, v; i < m; ++i) {
    cin >> u >> v;
    next[u - 1].push_back(v - 1);
    next[v - 1].push_back(u - 1);
  }
  vector<int> up(n);
  iota(up.begin(), up.end(), 0);
  auto root = [&](int v) {
    while (up[v] != v) v = up[v] = up[up[v]];
    return v;
  };
  vector<int> order = up, seen(n);
  sort(order.begin(), order.end(), [&](int u, int v) { return need[u] < need[v]; });
  // What a component needs beyond the sum of its gifts.
  vector<ll> extra = need;
  for (int v : order) {
    seen[v] = 1;
    for (int u : next[v]) {
      if (!seen[u] || (u = root(u)) == v) continue;
      extra[v] = min(extra[v], max(extra[u], need[v] - sum[u]));
      sum[v] += sum[u];
      up[u] = v;
    }
  }
  cout << extra[order.back()] + sum[order.back()] << '\n';
}
