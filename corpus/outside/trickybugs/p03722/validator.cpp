#include <array>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<array<int, 3>> edges(m);
  for (auto& [a, b, c] : edges) cin >> a >> b >> c;
  vector<int> seen(n + 1);
  seen[1] = 1;
  for (int i = 0; i < n; ++i) {
    for (auto [a, b, c] : edges) seen[b] |= seen[a];
  }
  return seen[n] ? 0 : 1;
}
