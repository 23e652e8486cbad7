#include <iostream>
#include <numeric>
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
  vector<int> order{0, n - 1}, side(n);
  side[0] = 1;
  side[n - 1] = -1;
  for (int i = 0; i < n; ++i) {
    for (int u : next[order[i]]) {
      if (!side[u]) side[u] = side[order[i]], order.push_back(u);
    }
  }
  cout << (accumulate(side.begin(), side.end(), 0) > 0 ? "Fennec" : "Snuke") << '\n';
}
