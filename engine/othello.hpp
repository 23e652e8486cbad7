// Othello for speed. Nothing here allocates.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "crosscheck/judge/othello.hpp"

namespace crosscheck::othello::engine {

// A set of squares, row by row. An unused bit after each row stops a line from wrapping round, and
// it makes a square's bit number its offset in the printed grid.
using Bitboard = std::uint64_t;
inline constexpr int stride = side + 1;

constexpr int index_of(Square square) { return square.row * stride + square.col; }
constexpr Square square_of(int index) { return {index / stride, index % stride}; }
constexpr Bitboard bit(Square square) { return Bitboard{1} << index_of(square); }

// The discs as seen by the player who is to move.
struct Position {
  friend constexpr bool operator==(Position, Position) = default;

  Bitboard player;
  Bitboard opponent;
};

// Black is to move.
constexpr Position start() { return {bit({2, 3}) | bit({3, 2}), bit({2, 2}) | bit({3, 3})}; }

constexpr Position pass(Position position) { return {position.opponent, position.player}; }

Bitboard legal_moves(Position position);

// The discs that a move on `square` turns. The square is empty.
Bitboard flips(Position position, Square square);

// The position after the move, as seen by the other player, if the move is legal.
std::optional<Position> play(Position position, Square square);

Position from_grid(const Grid& grid, Disc player);
Grid to_grid(Position position, Disc player);

// A Result with bitboards in place of the grid.
struct Ending {
  friend bool operator==(const Ending&, const Ending&) = default;

  Bitboard black;
  Bitboard white;
  int moves_played;
  Disc leader;
  std::optional<Foul> foul;
};

Result to_result(const Ending& ending);

// By the selected kernel.
Result replay(const Log& log, Rules rules);

// The parts that have a version for each level of CPU. All versions give the same results.
struct Kernel {
  std::string_view name;
  // The length of the log that starts `text`, or 0 where read_log would throw.
  std::size_t (*read_tidy)(std::string_view text, Log& log);
  // The square is empty.
  Bitboard (*flips)(Position position, Square square);
  Ending (*replay)(const Log& log, Rules rules);
  // Sets endings[i] to what comes of logs[i].
  void (*replay_many)(std::span<const Log> logs, Rules rules, Ending* endings);
};

// All that this CPU can run, the portable one first.
std::span<const Kernel> kernels();

// The last of those, unless CROSSCHECK_KERNEL names another. Throws if that name is unusable.
const Kernel& selected_kernel();

}  // namespace crosscheck::othello::engine
