#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n;
  vector<pair<int, int>> axes[2];
  for (int i = 0; i < 2 * n; ++i) {
    int x;
    cin >> x;
    axes[i % 2].push_back({x, i / 2});
  }
  vector<array<int, 3>> roads;
  for (auto& a : axes) {
    sort(a.begin(), a.end());
    for (int i = 1; i < n; ++i)
      roads.push_back({a[i].first - a[i - 1].first, a[i].second, a[i - 1].second});
  }
  sort(roads.begin(), roads.end());
  vector<int> up(n);
  iota(up.begin(), up.end(), 0);
  auto root = [&](int v) {
    while (up[v] != v) v = up[v] = up[up[v]];
    return v;
  };
  ll total = 0;
  for (auto [cost, u, v] : roads) {
    u = root(u);
    v = root(v);
    if (u != v) up[u] = v, total += cost;
  }
  cout << total << '\n';
}
