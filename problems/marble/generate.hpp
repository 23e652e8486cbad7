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

// What a user asks of a board.
struct Constraints {
  [[nodiscard]] bool is_met_by(const Board& board) const;

  std::optional<Size> size;  // It holds the pieces.
  std::optional<int> tilts;  // Whatever the limit; may be `never`.
};

// One short try, which may miss the tilts.
Board generate_towards(const Constraints& wanted, Random& random, Question question);

}  // namespace crosscheck::marble
