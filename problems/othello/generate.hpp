// Valid logs, at random.
#pragma once

#include "crosscheck/harness/random.hpp"
#include "crosscheck/judge/othello.hpp"

namespace crosscheck::othello {

// Wipe-outs of many lengths, and the moves that flip the most. They are valid under either rules.
const std::vector<Log>& hard_cases();

// Aims at each class in turn, and most often at those that random games miss.
Log generate(Random& random, Rules rules);

// Random legal moves, up to a random length.
Log generate_uniform(Random& random, Rules rules);

// Gives a valid log even if `log` is none.
Log mutate(const Log& log, Random& random, Rules rules);

}  // namespace crosscheck::othello
