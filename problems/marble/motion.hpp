// What the marbles do during one tilt, told from where they start and stop.
#pragma once

#include <cstdlib>

#include "crosscheck/problems/marble/state_graph.hpp"

namespace crosscheck::marble {

constexpr Cell ahead(Cell cell, Tilt tilt) {
  constexpr std::array<Cell, 4> offsets = {{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  const Cell offset = offsets[static_cast<std::size_t>(tilt)];
  return {cell.row + offset.row, cell.col + offset.col};
}

constexpr Tilt opposite(Tilt tilt) { return static_cast<Tilt>(static_cast<int>(tilt) ^ 1); }

// One marble's way. It ends on the hole if the marble drops.
struct Roll {
  [[nodiscard]] int length() const { return distance(from, to); }
  // Whether the marble rolls onto `cell`.
  [[nodiscard]] bool enters(Cell cell) const {
    return cell != from && distance(from, cell) + distance(cell, to) == length();
  }

  static int distance(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

  Cell from;
  Cell to;
};

enum class Collision { none, red_stops_blue, blue_stops_red };

struct Motion {
  // Only for a step in which blue stays on the board.
  Motion(const StateGraph& graph, Step step);

  Roll red;
  Roll blue;
  Collision collision = Collision::none;
};

}  // namespace crosscheck::marble
