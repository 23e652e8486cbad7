// Holds the reference against the engine and each of its kernels. Every function tells the first
// difference, with both results.
#pragma once

#include "crosscheck/engine/othello.hpp"
#include "crosscheck/judge/othello.hpp"
#include "crosscheck/problems/mismatch.hpp"
#include "crosscheck/problems/othello/playthrough.hpp"

namespace crosscheck::othello {

using Kernels = std::span<const engine::Kernel>;

// One position of a game, as each implementation holds it.
struct PairedPosition {
  PairedPosition(const Grid& discs, Disc to_move);

  [[nodiscard]] PairedPosition after_pass() const;
  void put(Square square, Disc disc);

  Grid grid;
  Disc player;
  engine::Position position;
};

// The discs that a move on an empty square turns, by each kernel.
Difference compare_flips(const PairedPosition& paired, Square square, Kernels kernels);

// A move on each of the squares, legal or not, and the set of legal moves.
Difference compare_all_moves(const PairedPosition& paired, Kernels kernels = engine::kernels());

// Whole games, fouls included: one at a time, and all in one call of each kernel.
std::optional<Mismatch> compare_answers(std::span<const Log> logs, Rules rules,
                                        Kernels kernels = engine::kernels());

// Each move up to the first illegal one, all moves from there, the answer, and the tidy readers.
Difference compare_steps(const Log& log, Rules rules, Kernels kernels = engine::kernels());

}  // namespace crosscheck::othello
