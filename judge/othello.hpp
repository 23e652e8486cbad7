// Othello (BOJ 15671): its plain types, limits and text forms.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "crosscheck/judge/scanner.hpp"

namespace crosscheck::othello {

inline constexpr int side = 6;
inline constexpr int max_moves = 32;

// Counted from 0 here, and from 1 in text.
struct Square {
  constexpr Square() = default;
  constexpr Square(int r, int c)
      : row(static_cast<std::int8_t>(r)), col(static_cast<std::int8_t>(c)) {}

  friend constexpr bool operator==(Square a, Square b) { return a.row == b.row && a.col == b.col; }
  friend constexpr bool operator!=(Square a, Square b) { return !(a == b); }

  std::int8_t row = 0;
  std::int8_t col = 0;
};

// The squares played, in order; a pass is not written. Every entry of `moves` is on the board, also
// past `size`, but the moves need not be legal.
struct Log {
  constexpr void push_back(Square square) { moves[size++] = square; }
  [[nodiscard]] constexpr const Square* begin() const { return moves.data(); }
  [[nodiscard]] constexpr const Square* end() const { return moves.data() + size; }

  std::array<Square, max_moves> moves{};
  int size = 0;
};

enum class Disc : char { none = '.', black = 'B', white = 'W' };
using Grid = std::array<std::array<Disc, side>, side>;

// The judge promises that nobody passes and that the last position is no tie. Under the full rules
// a player with no move passes, and a tie is a draw.
enum class Rules { judge, full };

// Why a log has no answer. Where several apply to one move, the first one here counts.
enum class Foul {
  game_over,      // Neither player has a move.
  pass,           // Only the other player has a move. Rules::judge only.
  occupied,       // The square holds a disc.
  flips_nothing,  // The move brackets no line.
  tie,            // The last position is a tie. Rules::judge only.
};

// What came of playing a log up to its end or its first foul.
struct Result {
  Grid grid{};
  int moves_played = 0;
  Disc leader = Disc::none;  // Who has more discs on `grid`.
  std::optional<Foul> foul;
};

Log read_log(Scanner& in);

std::string print_log(const Log& log);
std::string print_square(Square square);  // "(1,1)"
std::string print_grid(const Grid& grid);

// The judge's output. A foul throws an InputError that points into print_log(log).
std::string print_answer(const Log& log, const Result& result);

}  // namespace crosscheck::othello
