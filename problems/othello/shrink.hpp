#pragma once

#include <vector>

#include "crosscheck/judge/othello.hpp"

namespace crosscheck::othello {

// Valid logs that are simpler, the boldest step first. A log is simpler if it is shorter, or else
// comes first in reading order.
std::vector<Log> shrink_steps(const Log& log, Rules rules);

}  // namespace crosscheck::othello
