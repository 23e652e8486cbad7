#include <functional>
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
  int half;
  cin >> half;
  int n = 2 * half;
  // Robots are vertices, and balls are edges. Robot v takes the edge to to[v].
  vector<vector<int>> next(n);
  for (int x, y; cin >> x >> y;) {
    next[x - 1].push_back(half + y - 1);
    next[half + y - 1].push_back(x - 1);
  }
  vector<int> degree(n), to(n, -1), leaves, size(n);
  for (int v = 0; v < n; ++v) {
    if ((degree[v] = next[v].size()) == 1) leaves.push_back(v);
  }
  for (size_t i = 0; i < leaves.size(); ++i) {
    int v = leaves[i];
    for (int u : next[v]) {
      if (to[u] >= 0) continue;
      to[v] = u;
      if (--degree[u] == 1) leaves.push_back(u);
    }
  }
  for (int v = 0; v < n; ++v) {
    if (to[v] < 0 && degree[v] != 2) {
      cout << 0 << '\n';
      return 0;
    }
  }
  function<int(int)> earlier = [&](int v) {
    if (size[v]) return size[v];
    int s = 1;
    for (int u : next[v]) {
      if (u < to[v]) s += earlier(u);
    }
    return size[v] = s;
  };
  ll total = 1;
  for (int v = 0; v < n; ++v) {
    total = total * (v + 1) % M;
    if (to[v] >= 0) continue;
    vector<int> cycle;
    for (int at = v; at >= 0;) {
      cycle.push_back(at);
      to[at] = n;
      int step = -1;
      for (int u : next[at]) {
        if (to[u] < 0) step = u;
      }
      at = step;
    }
    vector<int> all = cycle;
    for (size_t i = 0; i < all.size(); ++i) {
      for (int u : next[all[i]]) {
        if (to[u] == all[i]) all.push_back(u);
      }
    }
    ll chance = 0;
    int k = cycle.size();
    for (int step : {1, k - 1}) {
      for (int i = 0; i < k; ++i) to[cycle[i]] = cycle[(i + step) % k];
      for (int u : all) size[u] = 0;
      ll product = 1;
      for (int u : all) product = product * earlier(u) % M;
      chance += inverse(product);
    }
    total = total * chance % M;
  }
  cout << total << '\n';
}
