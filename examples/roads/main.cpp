// The shortest way from town 1 to town n, by Dijkstra's algorithm. It is wrong on purpose.
#include <iostream>
#include <set>
#include <vector>

constexpr long long infinity = 1e9;

int main() {
  std::ios::sync_with_stdio(false);
  int n = 0;
  int m = 0;
  std::cin >> n >> m;
  std::vector<std::vector<std::pair<int, int>>> roads(n + 1);
  for (int u = 0, v = 0, w = 0; std::cin >> u >> v >> w;) {
    roads[u].emplace_back(v, w);
    roads[v].emplace_back(u, w);
  }

  std::vector<long long> distance(n + 1, infinity);
  distance[1] = 0;
  std::set<std::pair<long long, int>> queue = {{0, 1}};
  while (!queue.empty()) {
    const auto [so_far, town] = queue.extract(queue.begin()).value();
    if (so_far > distance[town]) continue;
    for (const auto& [next, length] : roads[town]) {
      if (so_far + length >= distance[next]) continue;
      distance[next] = so_far + length;
      queue.emplace(distance[next], next);
    }
  }
  std::cout << (distance[n] == infinity ? -1 : distance[n]) << '\n';
}
