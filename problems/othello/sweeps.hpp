// The spaces of `sweep --depth N` and `sweep --flips`.
#pragma once

#include <memory>
#include <vector>

#include "crosscheck/harness/sweep/space.hpp"
#include "crosscheck/problems/othello/lockstep.hpp"

namespace crosscheck::othello {

// The other squares of the row, the column and the diagonals through `square`.
std::vector<Square> lines_through(Square square);

// `kernels` must outlive the result.
std::shared_ptr<const Sweeps> sweeps(Kernels kernels = engine::kernels());

}  // namespace crosscheck::othello
