// Breadth first by levels, with a set of positions. The marble in front rolls first.
#include <cstdio>
#include <set>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;
using Position = std::pair<Cell, Cell>;

constexpr Cell kGone{0, 0};
constexpr Cell kWays[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
int rows;
int columns;
char grid[10][11];

Cell roll(Cell at, Cell way, Cell other) {
  while (true) {
    const Cell next{at.first + way.first, at.second + way.second};
    if (grid[next.first][next.second] == 'O') return kGone;
    if (grid[next.first][next.second] == '#' || next == other) return at;
    at = next;
  }
}

int progress(Cell at, Cell way) { return at.first * way.first + at.second * way.second; }

Position tilt(Cell red, Cell blue, Cell way) {
  if (progress(red, way) > progress(blue, way)) {
    red = roll(red, way, blue);
    return {red, roll(blue, way, red)};
  }
  blue = roll(blue, way, red);
  return {roll(red, way, blue), blue};
}

int search(Position start) {
  std::set<Position> seen{start};
  std::vector<Position> level{start};
  for (int tilts = 1; !level.empty(); ++tilts) {
    std::vector<Position> following;
    for (const auto& [red, blue] : level) {
      for (const Cell& way : kWays) {
        const Position next = tilt(red, blue, way);
        if (next.second == kGone) continue;
        if (next.first == kGone) return tilts;
        if (seen.insert(next).second) following.push_back(next);
      }
    }
    level = following;
  }
  return -1;
}

int main() {
  Position start;
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int r = 0; r < rows; ++r) {
    if (std::scanf("%s", grid[r]) != 1) return 1;
    for (int c = 0; c < columns; ++c) {
      if (grid[r][c] == 'R') start.first = {r, c};
      if (grid[r][c] == 'B') start.second = {r, c};
    }
  }
  std::printf("%d\n", search(start));
}
