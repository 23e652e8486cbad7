// Valid boards, at random.
#pragma once

#include <optional>

#include "crosscheck/harness/random.hpp"
#include "crosscheck/problems/marble/edit.hpp"

namespace crosscheck::marble {

// Aims at each class in turn, and most often at those that random boards miss.
Board generate(Random& random, Question question);

// Any size, and any share of inner walls up to a half.
Board generate_uniform(Random& random);

Board mutate(const Board& board, Random& random);

// Like generate, for one size that holds the pieces.
Board generate_sized(Size size, Random& random, Question question);

// One short try at a board that needs exactly that many tilts, whatever the limit.
std::optional<Board> generate_with_tilts(int tilts, std::optional<Size> size, Random& random);

}  // namespace crosscheck::marble
