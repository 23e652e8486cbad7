// Every position that a board can reach, and the tilts between them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

// Where a tilt leads: the number of a position, or one of the three ends of the game.
using Target = std::int16_t;
inline constexpr Target red_drops = -1;
inline constexpr Target blue_drops = -2;
inline constexpr Target both_drop = -3;

struct Position {
  [[nodiscard]] Target after(Tilt tilt) const { return targets[static_cast<std::size_t>(tilt)]; }

  Cell red;
  Cell blue;
  std::int16_t depth = 0;  // The fewest tilts that lead here.
  std::array<Target, all_tilts.size()> targets{};
};

// A tilt of the position with that number.
struct Step {
  friend bool operator==(Step, Step) = default;

  int from;
  Tilt tilt;
};

// What the output of 15653 says.
inline constexpr int never = -1;
int tilts_needed(const Board& board);

// In breadth-first order, so the start comes first.
std::vector<Position> reachable_positions(const Board& board);

// What a board asks of a solution to one of the four problems.
struct StateGraph {
  StateGraph(const Board& start, Question question);

  [[nodiscard]] bool wins() const { return !path.empty(); }

  Board board;
  std::vector<Position> positions;
  std::optional<int> fewest;  // Whatever the limit.
  // The first shortest win, if it is within the limit.
  std::vector<Step> path;
  bool single_path = false;
  // The steps of `path` without which the answer would be another.
  std::vector<Step> needed;
  // A false win from one of the first `before_answer` positions would change the answer.
  int before_answer = 0;
  // How many positions lie before the win or the limit: a search may have to tilt them all.
  int searched = 0;
};

}  // namespace crosscheck::marble
