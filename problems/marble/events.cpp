#include "crosscheck/problems/marble/events.hpp"

#include <algorithm>

#include "crosscheck/problems/marble/motion.hpp"

namespace crosscheck::marble {

Events::Events(const StateGraph& graph) {
  for (const Step step : graph.needed) note_needed(graph, step);
  for (int from = 0; from < graph.searched; ++from) {
    const Position& position = graph.positions[from];
    for (const Target target : position.targets) {
      note(target == blue_drops, Event::blue_drop);
      note(target == both_drop && from < graph.before_answer, red_drops_first(graph.board, position)
                                                                  ? Event::red_then_blue_drop
                                                                  : Event::blue_then_red_drop);
    }
  }
}

void Events::note_needed(const StateGraph& graph, Step step) {
  constexpr int longest = max_side - 3;
  const Motion motion(graph, step);
  const Roll& red = motion.red;
  const Roll& blue = motion.blue;
  note(motion.collision != Collision::none, Event::collision, step.tilt);
  note(std::max(red.length(), blue.length()) == longest, Event::longest_roll, step.tilt);
  note(red.length() == 0, Event::red_stays);
  note(blue.length() == 0, Event::blue_stays);
  note(step.from > 0 && (red.enters(graph.board.blue) || blue.enters(graph.board.red)),
       Event::start_crossed);
  for (int earlier = 0; earlier < graph.positions[step.from].depth; ++earlier) {
    const Position& position = graph.positions[graph.path[earlier].from];
    note(red.length() > 0 && red.to == position.red, Event::red_returns);
    note(blue.length() > 0 && blue.to == position.blue, Event::blue_returns);
  }
}

bool red_drops_first(const Board& board, const Position& position) {
  return Roll::distance(position.red, board.hole) < Roll::distance(position.blue, board.hole);
}

}  // namespace crosscheck::marble
