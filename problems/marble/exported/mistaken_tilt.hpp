// Tilting as most solutions do it: each marble rolls as if it were alone, and if both end on one
// cell, the one that came farther is set back.
#pragma once

#include <array>

#include "crosscheck/judge/marble.hpp"
#include "crosscheck/problems/marble/exported/mistakes.hpp"

namespace crosscheck::marble::mistaken {

// A cell is the number row * max_side + column.
inline constexpr int cell_count = max_side * max_side;

struct Position {
  int red;
  int blue;
};

enum class Outcome { goes_on, won, lost };

struct Tilted {
  Outcome outcome;
  Position position;
};

class Maze {
 public:
  Maze(const Board& board, MistakeId mistake, const Parameters& parameters);

  [[nodiscard]] const Parameters& parameters() const { return parameters_; }
  [[nodiscard]] Position start() const { return start_; }
  [[nodiscard]] Tilted tilt(Position from, Tilt direction) const;

 private:
  [[nodiscard]] int roll(int cell, int step, int hole, int obstacle) const;
  [[nodiscard]] Position roll_both(Position from, int step) const;
  [[nodiscard]] Outcome outcome_of(Position rolled, bool red_in_front) const;
  [[nodiscard]] bool sets_back_blue(bool red_in_front, Tilt direction) const;

  MistakeId mistake_;
  Parameters parameters_;
  Position start_;
  int hole_;
  std::array<bool, cell_count> blocked_{};
};

}  // namespace crosscheck::marble::mistaken
