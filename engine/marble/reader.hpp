// Reads a tidy board with no loop over its cells. For CROSSCHECK_TARGET see lanes.hpp.
//
// Five lines of a board are at most 55 characters. So for each half of the board and each symbol,
// one word says where that symbol is, and the format's rules become comparisons of words.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "crosscheck/engine/tidy.hpp"
#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble::engine {

inline constexpr int half_rows = max_side / 2;

// A bit for each character of five lines.
struct HalfLayout {
  std::uint64_t cells;
  std::uint64_t border;
  std::uint64_t line_feeds;
};

struct Layout {
  std::array<HalfLayout, 2> halves;
  int per_line;  // offset * per_line >> 16 is the line that a character is on.
};

// By rows and columns, less min_side.
inline constexpr auto layouts = [] {
  constexpr int sides = max_side - min_side + 1;
  std::array<std::array<Layout, sides>, sides> all{};
  for (int rows = min_side; rows <= max_side; ++rows) {
    for (int cols = min_side; cols <= max_side; ++cols) {
      Layout& layout = all[rows - min_side][cols - min_side];
      layout.per_line = (1 << 16) / (cols + 1) + 1;
      for (int row = 0; row < rows; ++row) {
        const std::uint64_t first = std::uint64_t{1} << row % half_rows * (cols + 1);
        const std::uint64_t cells = (first << cols) - first;
        HalfLayout& half = layout.halves[row / half_rows];
        half.cells |= cells;
        half.border |= row == 0 || row == rows - 1 ? cells : first | first << (cols - 1);
        half.line_feeds |= first << cols;
      }
    }
  }
  return all;
}();

namespace {

// Find(text, symbol) has a bit for each of the 64 characters at `text` that is `symbol`.
template <auto Find>
CROSSCHECK_TARGET std::size_t read_window(const char* window, Board& board) {
  const char* text = window;
  const int rows = tidy::take_number(text, ' ');
  const int cols = tidy::take_number(text, '\n');
  if (std::min(rows, cols) < min_side || std::max(rows, cols) > max_side) return 0;
  const Layout& layout = layouts[rows - min_side][cols - min_side];
  const int line = cols + 1;

  constexpr std::size_t piece_count = 3;
  constexpr std::array<char, piece_count> pieces = {'O', 'R', 'B'};
  std::array<std::array<std::uint64_t, 2>, piece_count> found;
  std::uint64_t faults = 0;
#pragma GCC unroll 2
  for (int half = 0; half < 2; ++half) {
    const HalfLayout& expected = layout.halves[half];
    const char* lines = text + half * half_rows * line;
    const std::uint64_t walls = Find(lines, '#') & expected.cells;
    std::uint64_t known = walls | Find(lines, '.');
#pragma GCC unroll 3
    for (std::size_t piece = 0; piece < piece_count; ++piece) {
      found[piece][half] = Find(lines, pieces[piece]) & expected.cells;
      known |= found[piece][half];
    }
    faults |= (expected.cells & ~known) | (expected.border & ~walls) |
              (expected.line_feeds & ~Find(lines, '\n'));
#pragma GCC unroll 5
    for (int row = 0; row < half_rows; ++row) {
      board.walls[half * half_rows + row] = walls >> row * line & ((1 << cols) - 1);
    }
  }

  const std::array<Cell*, piece_count> cells = {&board.hole, &board.red, &board.blue};
#pragma GCC unroll 3
  for (std::size_t piece = 0; piece < piece_count; ++piece) {
    const auto [upper, lower] = found[piece];
    const std::uint64_t either = upper | lower;
    faults |= (upper & lower) | (either & (either - 1)) | std::uint64_t{either == 0};
    const int offset = std::countr_zero(either);
    const int row = offset * layout.per_line >> 16;
    *cells[piece] = {row + half_rows * (upper == 0), offset - row * line};
  }
  board.rows = rows;
  board.cols = cols;
  if (faults != 0) [[unlikely]]
    return 0;  // As a branch, it lets the next board start early.
  return text - window + rows * line;
}

}  // namespace
}  // namespace crosscheck::marble::engine
