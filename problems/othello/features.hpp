// What a log tests, in numbers for programs. A line counts only if the disc that a bug would get
// wrong is never flipped again, so that the bug shows in the answer.
#pragma once

#include <cstdint>
#include <vector>

#include "crosscheck/judge/othello.hpp"

namespace crosscheck::othello {

enum class Family {
  // Each line that there can be, by its square, direction and length.
  flip,
  unclosed_line,
  // Facts in pairs
  result,
  move,
  move_of_close_game,
};

// The first are cheap enough for the fuzzer.
std::vector<std::uint32_t> features(const Log& log, Rules rules);
std::vector<std::uint32_t> fine_features(const Log& log, Rules rules);

}  // namespace crosscheck::othello
