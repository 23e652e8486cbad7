#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n;
  vector<vector<int>> next(n);
  for (int i = 0, u, v; i < n - 1; ++i) {
    cin >> u >> v;
    next[u - 1].push_back(v - 1);
    next[v - 1].push_back(u - 1);
  }
  int odd = 0, leaf = 0;
  for (int v = 0; v < n; ++v) {
    odd += next[v].size() % 2;
    if (next[v].size() == 1) leaf = v;
  }
  vector<int> order{leaf}, parent(n, -1);
  for (int i = 0; i < n; ++i) {
    for (int u : next[order[i]]) {
      if (u != parent[order[i]]) parent[u] = order[i], order.push_back(u);
    }
  }
  auto fits = [&](int limit) {
    vector<int> length(n);
    for (int i = n - 1; i; --i) {
      int v = order[i];
      vector<int> arms;
      for (int u : next[v]) {
        if (u != parent[v]) arms.push_back(length[u]);
      }
      if (arms.size() % 2 == 0) arms.push_back(0);
      sort(arms.begin(), arms.end());
      // Pair the arms off, and send the shortest possible one upwards.
      int k = arms.size(), low = -1, high = k;
      while (high - low > 1) {
        int mid = (low + high) / 2;
        bool ok = true;
        for (int l = 0, r = k - 2; l < r; ++l, --r)
          ok &= arms[l + (l >= mid)] + arms[r + (r >= mid)] <= limit;
        (ok ? high : low) = mid;
      }
      if (high == k || (length[v] = arms[high] + 1) > limit) return false;
    }
    return true;
  };
  int low = 0, high = n;
  while (high - low > 1) {
    int mid = (low + high) / 2;
    (fits(mid) ? high : low) = mid;
  }
  cout << odd / 2 << ' ' << high << '\n';
}
