// What a board tests, in numbers for programs. A tilt counts only where getting it wrong would
// change the answer: if every right answer needs it, or if it is a loss that looks like an early
// win.
#pragma once

#include <cstdint>
#include <vector>

#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

enum class Family {
  // The search
  depth,
  searched,
  frontier,
  at_limit,
  // Facts of the board, in pairs
  won_board,
  lost_board,
  // Facts of a needed tilt: with its direction, with its time, and with each other
  step_by_direction,
  step_by_time,
  step,
  // Facts of a losing tilt, in pairs
  false_win,
  win_without_blue,
  // How the rest of the search stands to the win
  lookalike,
  rival,
  rival_by_share,
};

// The first are cheap enough for the fuzzer.
std::vector<std::uint32_t> features(const Board& board, Question question);
std::vector<std::uint32_t> fine_features(const Board& board, Question question);

}  // namespace crosscheck::marble
