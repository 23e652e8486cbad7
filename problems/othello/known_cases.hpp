// The logs of corpus/hard/ and corpus/starters/. They are valid under either rules.
#pragma once

#include <span>
#include <vector>

#include "crosscheck/judge/othello.hpp"

namespace crosscheck::othello {

// Wipe-outs of many lengths, and the moves that flip the most.
std::span<const Log> record_logs();

std::vector<Log> hard_cases();
std::vector<Log> starters();

}  // namespace crosscheck::othello
