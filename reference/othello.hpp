// Othello, as the statement reads.
#pragma once

#include <optional>

#include "crosscheck/judge/othello.hpp"

namespace crosscheck::othello::reference {

Grid start();

// The grid after the move, if it is legal.
std::optional<Grid> play(const Grid& grid, Disc player, Square square);

bool can_move(const Grid& grid, Disc player);

Result replay(const Log& log, Rules rules);

}  // namespace crosscheck::othello::reference
