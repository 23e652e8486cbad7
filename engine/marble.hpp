// Marble Escape for speed. Nothing here allocates.
#pragma once

#include <array>
#include <optional>

#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble::engine {

// A path within the judge's limit.
struct ShortPath {
  std::array<Tilt, judge_tilt_limit> tilts{};
  int size = 0;
};

// One tilt, with the marbles at `red` and `blue` wherever the board's own ones started.
Landing tilt(const Board& board, Cell red, Cell blue, Tilt direction);

// The limit is judge_tilt_limit or no_tilt_limit.
std::optional<int> fewest_tilts(const Board& board, int tilt_limit);

// The first shortest winning path in the order L, R, U, D, if one is within the judge's limit.
std::optional<ShortPath> shortest_path(const Board& board);

}  // namespace crosscheck::marble::engine
