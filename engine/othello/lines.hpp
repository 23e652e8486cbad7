// The four lines through each square, and what a move turns on a line.
#pragma once

#include <bit>

#include "crosscheck/engine/othello.hpp"

namespace crosscheck::othello::engine {

inline constexpr int inner_length = side - 2;

// What a move turns on a line, by the line's occupied inner squares and then by the player's discs.
// Bit 0 is a line's first square, or for inner squares its second.
using LineFlips = std::array<std::array<std::uint8_t, 1 << side>, 1 << inner_length>;

constexpr unsigned bracketed(int place, int step, unsigned player, unsigned opponent) {
  unsigned run = 0;
  for (place += step; place >= 0 && (opponent >> place & 1); place += step) run |= 1U << place;
  return place >= 0 && (player >> place & 1) ? run : 0;
}

// By the move's place on the line.
template <int Place>
inline constexpr LineFlips line_flips = [] {
  LineFlips table{};
  for (unsigned inner = 0; inner < table.size(); ++inner) {
    for (unsigned player = 0; player < table[inner].size(); ++player) {
      const unsigned opponent = inner << 1 & ~player;
      table[inner][player] =
          (bracketed(Place, 1, player, opponent) | bracketed(Place, -1, player, opponent)) >> 1;
    }
  }
  return table;
}();

struct Line {
  Bitboard squares;
  Bitboard inner;  // All but the two ends, which no move on this line can turn.
  const LineFlips* flips;
};

constexpr Line line_through(Square square, int down, int right) {
  constexpr std::array by_place = {&line_flips<0>, &line_flips<1>, &line_flips<2>,
                                   &line_flips<3>, &line_flips<4>, &line_flips<5>};
  Bitboard squares = 0;
  for (int steps = -side; steps < side; ++steps) {
    const int row = square.row + steps * down;
    const int col = square.col + steps * right;
    if (row >= 0 && row < side && col >= 0 && col < side) squares |= bit({row, col});
  }
  return {squares, squares & (squares - 1) & ~std::bit_floor(squares),
          by_place[std::popcount(squares & (bit(square) - 1))]};
}

// By a square's index.
inline constexpr auto lines_through = [] {
  std::array<std::array<Line, 4>, side * stride> lines{};
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      const Square square{row, col};
      lines[index_of(square)] = {line_through(square, 0, 1), line_through(square, 1, 0),
                                 line_through(square, 1, 1), line_through(square, 1, -1)};
    }
  }
  return lines;
}();

}  // namespace crosscheck::othello::engine
