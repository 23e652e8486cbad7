// 15653: Bellman-Ford. Every pair of cells learns how many tilts it is from a win.
#include <algorithm>
#include <array>
#include <cstdio>
#include <string>
#include <vector>

namespace {

constexpr int kNever = 1000000;
using Table = std::vector<std::vector<int>>;

struct Board {
  std::string cells;
  int width = 0;
};

int roll(const Board& board, int at, int step) {
  while (board.cells[at] != 'O' && board.cells[at + step] != '#') at += step;
  return at;
}

int tiltsBy(const Board& board, const Table& tilts, int red, int blue, int step) {
  int r = roll(board, red, step);
  int b = roll(board, blue, step);
  if (board.cells[b] == 'O') return kNever;
  if (board.cells[r] == 'O') return 1;
  if (r == b) ((red - blue) * step < 0 ? r : b) -= step;
  return tilts[r][b] + 1;
}

bool relax(const Board& board, Table& tilts, int red, int blue) {
  const int before = tilts[red][blue];
  for (const int step : {-1, 1, -board.width, board.width}) {
    tilts[red][blue] = std::min(tilts[red][blue], tiltsBy(board, tilts, red, blue, step));
  }
  return tilts[red][blue] < before;
}

bool sweep(const Board& board, Table& tilts) {
  std::vector<int> open;
  for (int at = 0; at < static_cast<int>(board.cells.size()); ++at) {
    if (board.cells[at] != '#' && board.cells[at] != 'O') open.push_back(at);
  }
  bool changed = false;
  for (const int red : open) {
    for (const int blue : open) {
      if (red != blue && relax(board, tilts, red, blue)) changed = true;
    }
  }
  return changed;
}

int solve(const Board& board) {
  Table tilts(board.cells.size(), std::vector<int>(board.cells.size(), kNever));
  const int& answer = tilts[board.cells.find('R')][board.cells.find('B')];
  bool changed = true;
  while (changed) changed = sweep(board, tilts);
  return answer == kNever ? -1 : answer;
}

}  // namespace

int main() {
  Board board;
  int rows = 0;
  if (std::scanf("%d %d", &rows, &board.width) != 2) return 1;
  for (int r = 0; r < rows; ++r) {
    std::array<char, 11> line{};
    if (std::scanf("%10s", line.data()) != 1) return 1;
    board.cells += line.data();
  }
  std::printf("%d\n", solve(board));
}
