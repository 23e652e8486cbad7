// The boards of corpus/hard/ and corpus/starters/.
#pragma once

#include <vector>

#include "crosscheck/problems/marble/edit.hpp"

namespace crosscheck::marble {

// The records of a size that holds the pieces.
Board deepest_board(Size size);  // It needs the most tilts.
Board widest_board(Size size);   // It reaches the most positions.

std::vector<Board> hard_cases();
std::vector<Board> starters(Question question);

}  // namespace crosscheck::marble
