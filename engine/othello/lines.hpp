// The four lines through each square, and what a move turns on a line.
#pragma once

#include <bit>

#include "crosscheck/engine/othello.hpp"

namespace crosscheck::othello::engine {

// What a move turns on a line, from the line's second square on. The low bits of an index are the
// player's discs, and the high bits the occupied squares between the line's ends.
inline constexpr unsigned player_bits = (1 << side) - 1;
inline constexpr unsigned occupied_bits = ((1 << (side - 2)) - 1) << side;
using LineFlips = std::array<std::uint8_t, (occupied_bits | player_bits) + 1>;

constexpr unsigned bracketed(int place, int step, unsigned player, unsigned opponent) {
  unsigned run = 0;
  for (place += step; place >= 0 && (opponent >> place & 1); place += step) run |= 1U << place;
  return place >= 0 && (player >> place & 1) ? run : 0;
}

// By the move's place on the line.
template <int Place>
inline constexpr LineFlips line_flips = [] {
  LineFlips table{};
  for (unsigned index = 0; index < table.size(); ++index) {
    const unsigned player = index & player_bits;
    const unsigned opponent = index >> side << 1 & ~player;
    table[index] =
        (bracketed(Place, 1, player, opponent) | bracketed(Place, -1, player, opponent)) >> 1;
  }
  return table;
}();

struct Line {
  Bitboard squares;
  Bitboard inner;  // All but the two ends, which no move on this line can turn.
  // Picks those from a board that was shifted up by `side`, with the zeros that came in below, so
  // that they land on `occupied_bits`.
  Bitboard raised_inner;
  const std::uint8_t* flips;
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
  const Bitboard inner = squares & (squares - 1) & ~std::bit_floor(squares);
  return {squares, inner, inner << side | player_bits,
          by_place[std::popcount(squares & (bit(square) - 1))]->data()};
}

struct alignas(64) Crossing {
  Line column;
  Line falling;
  Line rising;
  const std::uint8_t* row_flips;
  int row_first;  // The index of the row's first square,
  int row_inner;  // and of its first inner one.
};

// By a square's index.
inline constexpr auto crossings = [] {
  std::array<Crossing, side * stride> all{};
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      const Square square{row, col};
      all[index_of(square)] = {line_through(square, 1, 0),  line_through(square, 1, 1),
                               line_through(square, 1, -1), line_through(square, 0, 1).flips,
                               index_of({row, 0}),          index_of({row, 1})};
    }
  }
  return all;
}();

}  // namespace crosscheck::othello::engine
