// What the walls and the hole decide, wherever the marbles are.
#pragma once

#include <array>

#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

// Whether a walk over open cells leads from one to the other.
bool are_joined(const Board& board, Cell from, Cell to);

// Whether that symmetry of turned() leaves the walls as they are.
bool keeps_walls(const Board& board, int symmetry);

// The tilts in which a marble, alone on the board, gets from each cell to the hole.
class HoleDistances {
 public:
  static constexpr int out_of_reach = 1000;

  explicit HoleDistances(const Board& board);

  [[nodiscard]] int from(Cell cell) const { return tilts_[cell.row][cell.col]; }

 private:
  std::array<std::array<int, max_side>, max_side> tilts_;
};

}  // namespace crosscheck::marble
