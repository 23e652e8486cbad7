// The baseline: Marble Escape as accepted solutions usually have it, with a std::queue, a visited
// array, and marbles that roll cell by cell over the characters.
#pragma once

#include <cstring>
#include <istream>
#include <queue>

namespace typical {

struct Board {
  int rows;
  int cols;
  char cells[10][10];
  int red_row;
  int red_col;
  int blue_row;
  int blue_col;
};

inline std::istream& operator>>(std::istream& in, Board& board) {
  if (!(in >> board.rows >> board.cols)) return in;
  for (int row = 0; row < board.rows; ++row) {
    for (int col = 0; col < board.cols; ++col) {
      in >> board.cells[row][col];
      if (board.cells[row][col] == 'R') board.red_row = row, board.red_col = col;
      if (board.cells[row][col] == 'B') board.blue_row = row, board.blue_col = col;
    }
  }
  return in;
}

// Gives the distance rolled.
inline int roll(const Board& board, int& row, int& col, int down, int right) {
  int distance = 0;
  while (board.cells[row + down][col + right] != '#' && board.cells[row][col] != 'O') {
    row += down;
    col += right;
    ++distance;
  }
  return distance;
}

inline int fewest_tilts(const Board& board, int limit) {
  struct State {
    int red_row, red_col, blue_row, blue_col, tilts;
  };
  constexpr int down[4] = {0, 0, -1, 1};
  constexpr int right[4] = {-1, 1, 0, 0};
  static bool visited[10][10][10][10];
  std::memset(visited, 0, sizeof visited);

  std::queue<State> queue;
  queue.push({board.red_row, board.red_col, board.blue_row, board.blue_col, 0});
  visited[board.red_row][board.red_col][board.blue_row][board.blue_col] = true;
  while (!queue.empty() && queue.front().tilts < limit) {
    const State from = queue.front();
    queue.pop();
    for (int way = 0; way < 4; ++way) {
      State to = from;
      ++to.tilts;
      const int red_distance = roll(board, to.red_row, to.red_col, down[way], right[way]);
      const int blue_distance = roll(board, to.blue_row, to.blue_col, down[way], right[way]);
      if (board.cells[to.blue_row][to.blue_col] == 'O') continue;
      if (board.cells[to.red_row][to.red_col] == 'O') return to.tilts;
      if (to.red_row == to.blue_row && to.red_col == to.blue_col) {
        if (red_distance > blue_distance) {
          to.red_row -= down[way], to.red_col -= right[way];
        } else {
          to.blue_row -= down[way], to.blue_col -= right[way];
        }
      }
      if (visited[to.red_row][to.red_col][to.blue_row][to.blue_col]) continue;
      visited[to.red_row][to.red_col][to.blue_row][to.blue_col] = true;
      queue.push(to);
    }
  }
  return -1;
}

}  // namespace typical
