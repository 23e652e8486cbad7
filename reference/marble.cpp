#include "crosscheck/reference/marble.hpp"

#include <array>
#include <bitset>
#include <cstddef>
#include <vector>

namespace crosscheck::marble::reference {
namespace {

Cell neighbour(Cell cell, Tilt direction) {
  static constexpr std::array<Cell, 4> left_right_up_down = {{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  const Cell step = left_right_up_down[static_cast<std::size_t>(direction)];
  return {cell.row + step.row, cell.col + step.col};
}

// Rolls a marble one cell on, and tells whether it could. A marble in the hole has no cell.
bool roll_one_cell(const Board& board, std::optional<Cell>& marble, std::optional<Cell> other,
                   Tilt direction) {
  if (!marble) return false;
  const Cell next = neighbour(*marble, direction);
  if (board.is_wall(next) || next == other) return false;
  marble = next;
  // reset() would leave the cell's bytes undefined, and g++ warns when they are copied or compared.
  if (next == board.hole) marble = std::optional<Cell>();
  return true;
}

// Where the marbles are after some tilts, and the last step of the first path that led there.
struct Position {
  Cell red;
  Cell blue;
  int tilts = 0;
  std::size_t previous = 0;
  Tilt last{};
};

Path path_through(const std::vector<Position>& reached, std::size_t at, Tilt last) {
  Path path(reached[at].tilts + 1, last);
  for (; at != 0; at = reached[at].previous) path[reached[at].tilts - 1] = reached[at].last;
  return path;
}

constexpr std::size_t cell_count = std::size_t{max_side} * max_side;

std::size_t number(Cell cell) { return cell.row * max_side + cell.col; }

}  // namespace

Landing tilt(const Board& board, Cell red, Cell blue, Tilt direction) {
  Landing now{red, blue};
  while (true) {
    const bool red_moved = roll_one_cell(board, now.red, now.blue, direction);
    const bool blue_moved = roll_one_cell(board, now.blue, now.red, direction);
    if (!red_moved && !blue_moved) return now;
  }
}

// Tries each tilt of each position, in the order in which the positions were first reached. So
// shorter paths come first, and among equally long ones the earlier letters. Inlining and unrolling
// give each direction a loop of its own, which is a quarter faster.
[[gnu::flatten]] std::optional<Path> shortest_path(const Board& board, int tilt_limit) {
  std::vector<Position> reached;
  reached.reserve(cell_count);
  reached.push_back({board.red, board.blue});
  std::array<std::bitset<cell_count>, cell_count> is_reached;
  is_reached[number(board.red)][number(board.blue)] = true;

  for (std::size_t at = 0; at < reached.size() && reached[at].tilts < tilt_limit; ++at) {
    const Position from = reached[at];
#pragma GCC unroll 4
    for (const Tilt direction : all_tilts) {
      const auto [red, blue] = tilt(board, from.red, from.blue, direction);
      if (!blue) continue;
      if (!red) return path_through(reached, at, direction);
      if (is_reached[number(*red)][number(*blue)]) continue;
      is_reached[number(*red)][number(*blue)] = true;
      reached.push_back({*red, *blue, from.tilts + 1, at, direction});
    }
  }
  return std::nullopt;
}

}  // namespace crosscheck::marble::reference
