// The events on a board that wrong solutions stumble over.
#pragma once

#include <bitset>

#include "crosscheck/problems/marble/state_graph.hpp"

namespace crosscheck::marble {

enum class Event {
  // In a step that the answer depends on.
  collision,
  longest_roll,
  red_stays,
  red_returns,
  blue_returns,
  blue_stays,
  start_crossed,
  // Where taking it for a win would change the answer.
  red_then_blue_drop,
  blue_then_red_drop,
  // Anywhere in the search.
  blue_drop,
  count,
};

// Collisions and longest rolls count once for each tilt, and the others once in all.
class Events {
 public:
  explicit Events(const StateGraph& graph);

  [[nodiscard]] bool has(Event event, Tilt tilt = Tilt::left) const {
    return seen_[bit(event, tilt)];
  }
  [[nodiscard]] int count() const { return static_cast<int>(seen_.count()); }

 private:
  static std::size_t bit(Event event, Tilt tilt) {
    return static_cast<std::size_t>(event) * all_tilts.size() + static_cast<std::size_t>(tilt);
  }
  void note(bool happened, Event event, Tilt tilt = Tilt::left) {
    if (happened) seen_.set(bit(event, tilt));
  }
  void note_needed(const StateGraph& graph, Step step);

  std::bitset<static_cast<std::size_t>(Event::count) * all_tilts.size()> seen_;
};

// Of two marbles that drop in one tilt, whether red is the first.
bool red_drops_first(const Board& board, const Position& position);

}  // namespace crosscheck::marble
