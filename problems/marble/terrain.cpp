#include "crosscheck/problems/marble/terrain.hpp"

#include <vector>

#include "crosscheck/problems/marble/edit.hpp"

namespace crosscheck::marble {

bool are_joined(const Board& board, Cell from, Cell to) {
  Board flooded = board;
  for (std::vector<Cell> open{from}; !open.empty();) {
    const Cell cell = open.back();
    open.pop_back();
    if (cell == to) return true;
    if (flooded.is_wall(cell)) continue;
    flooded.add_wall(cell);
    for (const Tilt tilt : all_tilts) open.push_back(ahead(cell, tilt));
  }
  return false;
}

bool keeps_walls(const Board& board, int symmetry) {
  return turned(board, symmetry).walls == board.walls;
}

// Backwards from the hole: a marble that can stop on a cell may come from anywhere behind it.
HoleDistances::HoleDistances(const Board& board) {
  for (auto& row : tilts_) row.fill(out_of_reach);
  tilts_[board.hole.row][board.hole.col] = 0;
  std::vector<Cell> queue{board.hole};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell stop = queue[next];
    for (const Tilt back : all_tilts) {
      if (stop != board.hole && !board.is_wall(ahead(stop, opposite(back)))) continue;
      for (Cell cell = ahead(stop, back); !board.is_wall(cell) && cell != board.hole;
           cell = ahead(cell, back)) {
        if (from(cell) != out_of_reach) continue;
        tilts_[cell.row][cell.col] = from(stop) + 1;
        queue.push_back(cell);
      }
    }
  }
}

}  // namespace crosscheck::marble
