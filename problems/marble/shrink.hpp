#pragma once

#include <vector>

#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

// Valid boards that are simpler, the boldest step first. A board is simpler if it has fewer inner
// cells; or else fewer walls; or else fewer rows; or else its things are nearer the top left.
std::vector<Board> shrink_steps(const Board& board);

}  // namespace crosscheck::marble
