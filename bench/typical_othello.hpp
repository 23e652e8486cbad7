// The baseline: Othello as accepted solutions usually have it, walking eight directions over a grid
// of characters. It trusts the judge, and checks no move.
#pragma once

#include <cstring>
#include <istream>
#include <ostream>

namespace typical {

struct Game {
  int size;
  int rows[32];
  int cols[32];
};

struct Grid {
  char cells[6][6];
  bool black_wins;
};

inline std::istream& operator>>(std::istream& in, Game& game) {
  if (!(in >> game.size)) return in;
  for (int i = 0; i < game.size; ++i) in >> game.rows[i] >> game.cols[i];
  return in;
}

inline std::ostream& operator<<(std::ostream& out, const Grid& grid) {
  for (const auto& row : grid.cells) {
    for (const char cell : row) out << cell;
    out << '\n';
  }
  return out << (grid.black_wins ? "Black\n" : "White\n");
}

inline bool inside(int row, int col) { return row >= 0 && row < 6 && col >= 0 && col < 6; }

inline void place(Grid& grid, int row, int col, char mine, char theirs) {
  constexpr int down[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
  constexpr int right[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
  grid.cells[row][col] = mine;
  for (int way = 0; way < 8; ++way) {
    int r = row + down[way];
    int c = col + right[way];
    while (inside(r, c) && grid.cells[r][c] == theirs) r += down[way], c += right[way];
    if (!inside(r, c) || grid.cells[r][c] != mine) continue;
    for (r -= down[way], c -= right[way]; r != row || c != col; r -= down[way], c -= right[way]) {
      grid.cells[r][c] = mine;
    }
  }
}

inline Grid replay(const Game& game) {
  Grid grid;
  std::memset(grid.cells, '.', sizeof grid.cells);
  grid.cells[2][2] = grid.cells[3][3] = 'W';
  grid.cells[2][3] = grid.cells[3][2] = 'B';
  for (int i = 0; i < game.size; ++i) {
    const bool black = i % 2 == 0;
    place(grid, game.rows[i] - 1, game.cols[i] - 1, black ? 'B' : 'W', black ? 'W' : 'B');
  }
  int lead = 0;
  for (const auto& row : grid.cells) {
    for (const char cell : row) lead += (cell == 'B') - (cell == 'W');
  }
  grid.black_wins = lead > 0;
  return grid;
}

}  // namespace typical
