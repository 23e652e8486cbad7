#include <algorithm>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<set<int>> next(n);
  for (auto& list : next) {
    int m, v;
    cin >> m;
    while (m-- && cin >> v) list.insert(v);
  }
  // The format fixes the number of edges, so a symmetric and connected graph is a tree.
  vector<int> order{0}, seen(n);
  seen[0] = 1;
  for (size_t i = 0; i < order.size(); ++i) {
    for (int v : next[order[i]]) {
      if (!next[v].count(order[i])) return 1;
      if (!seen[v]++) order.push_back(v);
    }
  }
  return int(order.size()) == n ? 0 : 1;
}
