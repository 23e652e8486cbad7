// What a log tests: a few named classes for people, and many fine features for programs. Moves that
// are illegal when their turn comes are left out.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "crosscheck/harness/problem.hpp"
#include "crosscheck/judge/othello.hpp"

namespace crosscheck::othello {

std::vector<CaseClass> classes(Rules rules);
std::vector<std::string> classify(const Log& log, Rules rules);
std::vector<std::uint32_t> features(const Log& log, Rules rules);
std::vector<std::uint32_t> fine_features(const Log& log, Rules rules);

}  // namespace crosscheck::othello
