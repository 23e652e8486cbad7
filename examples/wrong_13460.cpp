// A solution to 13460 that passes the judge's samples. Can you see what is wrong with it?
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <tuple>

namespace {

// The rows joined into one string, so that a direction is a step in it.
std::string cells;

int roll(int at, int step) {
  while (cells[at] != 'O' && cells[at + step] != '#') at += step;
  return at;
}

int fewest_tilts(int cols) {
  std::queue<std::tuple<int, int, int>> queue;
  std::set<std::pair<int, int>> seen;
  queue.emplace(cells.find('R'), cells.find('B'), 0);
  for (; !queue.empty(); queue.pop()) {
    const auto [red, blue, tilts] = queue.front();
    if (tilts > 10) break;
    for (const int step : {-1, 1, -cols, cols}) {
      int new_red = roll(red, step);
      int new_blue = roll(blue, step);
      if (cells[new_blue] == 'O') continue;
      if (cells[new_red] == 'O') return tilts + 1;
      if (new_red == new_blue) ((red - blue) * step < 0 ? new_red : new_blue) -= step;
      if (seen.emplace(new_red, new_blue).second) queue.emplace(new_red, new_blue, tilts + 1);
    }
  }
  return -1;
}

}  // namespace

int main() {
  int rows = 0;
  int cols = 0;
  std::cin >> rows >> cols;
  for (std::string row; std::cin >> row;) cells += row;
  std::cout << fewest_tilts(cols) << '\n';
}
