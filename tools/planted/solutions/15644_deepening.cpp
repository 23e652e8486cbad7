// 15644: iterative deepening, which remembers how many tilts were too few for each position.
#include <array>
#include <iostream>
#include <string>

namespace {

struct Search {
  std::string cells;
  int width = 0;
  std::array<std::array<int, 100>, 100> tooFew{};
  std::string path;
};

int find(const Search& search, char symbol) { return static_cast<int>(search.cells.find(symbol)); }

int roll(const Search& search, int at, int step) {
  while (search.cells[at] != 'O' && search.cells[at + step] != '#') at += step;
  return at;
}

bool wins(Search& search, int red, int blue, int left) {
  if (search.cells[blue] == 'O') return false;
  if (search.cells[red] == 'O') return true;
  if (left <= search.tooFew[red][blue]) return false;
  const std::array<int, 4> steps{-search.width, -1, search.width, 1};
  for (int way = 0; way < 4; ++way) {
    const int step = steps[way];
    int r = roll(search, red, step);
    int b = roll(search, blue, step);
    if (r == b && search.cells[r] != 'O') ((red - blue) * step < 0 ? r : b) -= step;
    search.path.push_back("ULDR"[way]);
    if (wins(search, r, b, left - 1)) return true;
    search.path.pop_back();
  }
  search.tooFew[red][blue] = left;
  return false;
}

std::string solve(Search& search) {
  for (int limit = 1; limit <= 10; ++limit) {
    if (wins(search, find(search, 'R'), find(search, 'B'), limit)) {
      return std::to_string(limit) + '\n' + search.path;
    }
  }
  return "-1";
}

}  // namespace

int main() {
  Search search;
  int rows = 0;
  std::cin >> rows >> search.width;
  for (int r = 0; r < rows; ++r) {
    std::string line;
    std::cin >> line;
    search.cells += line;
  }
  std::cout << solve(search) << '\n';
}
