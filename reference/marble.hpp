// Marble Escape, as the statement reads.
#pragma once

#include <optional>

#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble::reference {

// One tilt, with the marbles at `red` and `blue` wherever the board's own ones started.
Landing tilt(const Board& board, Cell red, Cell blue, Tilt direction);

// The first shortest winning path in the order L, R, U, D, if one is within the limit.
std::optional<Path> shortest_path(const Board& board, int tilt_limit);

}  // namespace crosscheck::marble::reference
