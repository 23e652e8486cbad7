// The boards of corpus/hard/ and corpus/starters/.
#pragma once

#include <span>
#include <vector>

#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

// One board for each size that has no more rows than columns, the smallest size first.
std::span<const Board> deepest_boards();  // They need the most tilts.
std::span<const Board> widest_boards();   // They reach the most positions.

std::vector<Board> hard_cases();
std::vector<Board> starters(Question question);

}  // namespace crosscheck::marble
