// Othello for speed. Nothing here allocates.
#pragma once

#include "crosscheck/judge/othello.hpp"

namespace crosscheck::othello::engine {

Result replay(const Log& log, Rules rules);

}  // namespace crosscheck::othello::engine
