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
using RowBytes = lanes::Vector<std::uint8_t, sizeof(Row)>;
constexpr Row columns = {0, 1, 2, 3, 4, 5, 6, 7};
constexpr std::int16_t both_bytes = 0x0101;

CROSSCHECK_TARGET inline Row choose(Row mask, Row there, Row elsewhere) {
  return (mask & there) | (~mask & elsewhere);
}

// The lowest bit of `walls` is the border's, as in a Board.
CROSSCHECK_TARGET inline Row stops_in_row(unsigned walls) {
  Row stops;
  std::memcpy(&stops, &row_stops[walls >> 1 & 0xFF], sizeof stops);
  return stops;
}

CROSSCHECK_TARGET inline void find_stops_along_rows(const Board& board, std::uint16_t* stops) {
#pragma GCC unroll 8
  for (int row = 0; row < inner_side; ++row) {
    const Row found = stops_in_row(board.walls[row + 1]) +
                      static_cast<std::int16_t>(row * inner_side * both_bytes);
    std::memcpy(&stops[row * inner_side], &found, sizeof found);
  }
  // The hole is on the way wherever a wall in its place would change the stop.
  const unsigned walls = board.walls[board.hole.row];
  const auto sees_hole =
      Row(RowBytes(stops_in_row(walls)) != RowBytes(stops_in_row(walls | 1U << board.hole.col)));
  std::uint16_t* const own_row = &stops[(board.hole.row - 1) * inner_side];
  Row found;
  std::memcpy(&found, own_row, sizeof found);
  found |= sees_hole;
  std::memcpy(own_row, &found, sizeof found);
}

// A spot has the stop of its neighbour, unless that is a wall. The low bytes work from the top row
// down while the high bytes work from the bottom row up.
CROSSCHECK_TARGET inline void find_stops_along_columns(const Board& board, std::uint16_t* stops) {
  constexpr int last = inner_side - 1;
  constexpr RowBytes column_bits = {1, 1, 2, 2, 4, 4, 8, 8, 16, 16, 32, 32, 64, 64, 128, 128};
  constexpr Row first_spots = columns * both_bytes + (last * inner_side << 8);
  constexpr std::int16_t next_row = inner_side - (inner_side << 8);
  Row walls;
  std::memcpy(&walls, &board.walls[1], sizeof walls);
  walls = walls >> 1 & 0xFF;
  walls |= __builtin_shufflevector(walls, walls, 7, 6, 5, 4, 3, 2, 1, 0) << 8;
  std::array<Row, inner_side> found;
  Row spots = first_spots;
  Row stop = spots;
#pragma GCC unroll 8
  for (int step = 0; step < inner_side; ++step) {
    found[step] = stop;
    const auto own_walls = RowBytes(__builtin_shufflevector(walls, walls, 0, 0, 0, 0, 0, 0, 0, 0));
    walls = __builtin_shufflevector(walls, walls, 1, 2, 3, 4, 5, 6, 7, 0);
    const auto is_open = Row((column_bits & own_walls) == 0);
    const auto is_hole = Row(RowBytes(spots) == spot_of(board.hole));
    spots += next_row;
    stop = choose(is_open, stop | is_hole, spots);
  }
#pragma GCC unroll 8
  for (int row = 0; row < inner_side; ++row) {
    const Row both = choose(Row{} + 0xFF, found[row], found[last - row]);
    std::memcpy(&stops[row * inner_side], &both, sizeof both);
  }
}

}  // namespace
}  // namespace crosscheck::marble::engine
