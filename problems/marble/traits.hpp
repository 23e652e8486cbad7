// What a board tests: a few named classes for people, and many fine features for programs.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "crosscheck/harness/problem.hpp"
#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

std::vector<CaseClass> classes();
std::vector<std::string> classify(const Board& board, Question question);
std::vector<std::uint32_t> features(const Board& board, Question question);
std::vector<std::uint32_t> fine_features(const Board& board, Question question);

}  // namespace crosscheck::marble
