// Holds the reference against the engine and each of its kernels. Every function tells the first
// difference, with both results.
#pragma once

#include "crosscheck/engine/marble.hpp"
#include "crosscheck/judge/marble.hpp"
#include "crosscheck/problems/mismatch.hpp"

namespace crosscheck::marble {

using Kernels = std::span<const engine::Kernel>;

// The four tilts from where the marbles start.
Difference compare_first_tilts(const Board& board);

// As many as there are with the marbles on two given lines.
inline constexpr std::size_t most_placings =
    std::size_t{2} * engine::inner_side * engine::inner_side;

// One tilt from each of at most `most_placings` positions, as the search of one board makes it and
// as each kernel's search does.
std::optional<Mismatch> compare_searches_tilt(const Board& board, Tilt tilt,
                                              std::span<const engine::Marbles> from,
                                              Kernels kernels = engine::kernels());

// The same for the four tilts from where the marbles start.
Difference compare_searches_tilts(const Board& board, Kernels kernels = engine::kernels());

// Counts and paths; each kernel gets all the boards in one call. With no tilt limit, the solvers
// for the judge's limit are held against the same result of the reference too.
std::optional<Mismatch> compare_answers(std::span<const Board> boards, int tilt_limit,
                                        Kernels kernels = engine::kernels());

// Every tilt from every position that the marbles can reach, the answer, and the tidy readers.
Difference compare_steps(const Board& board, Question question,
                         Kernels kernels = engine::kernels());

}  // namespace crosscheck::marble
