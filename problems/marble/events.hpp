// What happens in a tilt, and the events among that which wrong solutions stumble over.
#pragma once

#include <bitset>
#include <cstdlib>

#include "crosscheck/problems/marble/state_graph.hpp"

namespace crosscheck::marble {

// One marble's way. It ends on the hole if the marble drops.
struct Roll {
  [[nodiscard]] int length() const { return distance(from, to); }
  // Whether the marble rolls onto `cell`.
  [[nodiscard]] bool enters(Cell cell) const {
    return cell != from && distance(from, cell) + distance(cell, to) == length();
  }

  static int distance(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

  Cell from;
  Cell to;
};

enum class Collision { none, red_stops_blue, blue_stops_red };

// What the marbles do during one tilt, told from where they start and stop.
struct Motion {
  // Only for a step in which blue stays on the board.
  Motion(const StateGraph& graph, Step step);

  Roll red;
  Roll blue;
  Collision collision = Collision::none;
};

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

}  // namespace crosscheck::marble
