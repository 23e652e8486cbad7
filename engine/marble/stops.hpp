// Finds a board's stops a row of eight spots at a time. For CROSSCHECK_TARGET see lanes.hpp.
#pragma once

#include "crosscheck/engine/lanes.hpp"
#include "crosscheck/engine/marble.hpp"

namespace crosscheck::marble::engine {

// The Stops of the first row, with no hole in it, for each pattern of walls.
alignas(16) inline constexpr auto row_stops = [] {
  std::array<std::array<std::uint16_t, inner_side>, 1 << inner_side> stops{};
  for (std::size_t walls = 0; walls < stops.size(); ++walls) {
    for (int col = 0; col < inner_side; ++col) {
      int left = col;
      int right = col;
      while (left > 0 && (walls >> (left - 1) & 1) == 0) --left;
      while (right < inner_side - 1 && (walls >> (right + 1) & 1) == 0) ++right;
      stops[walls][col] = left | right << 8;
    }
  }
  return stops;
}();

namespace {

using Row = lanes::Vector<std::int16_t, inner_side * sizeof(std::int16_t)>;
constexpr Row columns = {0, 1, 2, 3, 4, 5, 6, 7};
constexpr std::int16_t both_bytes = 0x0101;

CROSSCHECK_TARGET inline Row choose(Row mask, Row there, Row elsewhere) {
  return (mask & there) | (~mask & elsewhere);
}

CROSSCHECK_TARGET inline Row stops_in_row(const Board& board, int row) {
  Row stops;
  std::memcpy(&stops, &row_stops[board.walls[row + 1] >> 1 & 0xFF], sizeof stops);
  return stops + static_cast<std::int16_t>(row * inner_side * both_bytes);
}

CROSSCHECK_TARGET inline void find_stops_along_rows(const Board& board, std::uint16_t* stops) {
#pragma GCC unroll 8
  for (int row = 0; row < inner_side; ++row) {
    const Row found = stops_in_row(board, row);
    std::memcpy(&stops[row * inner_side], &found, sizeof found);
  }
  // The open spots that share both stops with the hole see it, on their left or on their right.
  const int row = board.hole.row - 1;
  const auto col = static_cast<std::int16_t>(board.hole.col - 1);
  Row found = stops_in_row(board, row);
  const Row sees_hole = found == static_cast<std::int16_t>(stops[spot_of(board.hole)]);
  found |= sees_hole & (((columns > col) & drops) | ((columns < col) & drops) << 8);
  std::memcpy(&stops[row * inner_side], &found, sizeof found);
}

// A spot has the stop of its neighbour, unless that is a wall.
CROSSCHECK_TARGET inline void find_stops_along_columns(const Board& board, std::uint16_t* stops) {
  constexpr Row column_bits = {2, 4, 8, 16, 32, 64, 128, 256};
  const std::int16_t hole = spot_of(board.hole);
  std::array<Row, inner_side> open;
  std::array<Row, inner_side> dropping;
  std::array<Row, inner_side> up;
  Row stop = columns;
#pragma GCC unroll 8
  for (int row = 0; row < inner_side; ++row) {
    const Row spots = columns + static_cast<std::int16_t>(row * inner_side);
    open[row] = (column_bits & static_cast<std::int16_t>(board.walls[row + 1])) == 0;
    dropping[row] = (spots == hole) & drops;
    up[row] = stop;
    stop = choose(open[row], stop | dropping[row], spots + inner_side);
  }
  stop = columns + (spot_count - inner_side);
#pragma GCC unroll 8
  for (int row = inner_side - 1; row >= 0; --row) {
    const Row both = up[row] | stop << 8;
    std::memcpy(&stops[row * inner_side], &both, sizeof both);
    stop = choose(open[row], stop | dropping[row],
                  columns + static_cast<std::int16_t>((row - 1) * inner_side));
  }
}

}  // namespace
}  // namespace crosscheck::marble::engine
