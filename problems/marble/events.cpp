#include "crosscheck/problems/marble/events.hpp"

#include <algorithm>

#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/problems/marble/stop_table.hpp"

namespace crosscheck::marble {

Motion::Motion(const StateGraph& graph, Step step) {
  const Position& start = graph.positions[step.from];
  const Target target = start.after(step.tilt);
  if (target == red_drops) {
    red = {start.red, graph.board.hole};
    blue = {start.blue, *StopTable(graph.board).tilt(start.red, start.blue, step.tilt).blue};
    return;
  }
  red = {start.red, graph.positions[target].red};
  blue = {start.blue, graph.positions[target].blue};
  if (ahead(blue.to, step.tilt) == red.to) collision = Collision::red_stops_blue;
  if (ahead(red.to, step.tilt) == blue.to) collision = Collision::blue_stops_red;
}

Events::Events(const StateGraph& graph) {
  for (const Step step : graph.needed) note_needed(graph, step);
  for (int from = 0; from < graph.searched; ++from) {
    const Position& position = graph.positions[from];
    const Cell hole = graph.board.hole;
    const bool red_is_first =
        Roll::distance(position.red, hole) < Roll::distance(position.blue, hole);
    for (const Target target : position.targets) {
      note(target == blue_drops, Event::blue_drop);
      note(target == both_drop && from < graph.before_answer,
           red_is_first ? Event::red_then_blue_drop : Event::blue_then_red_drop);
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

}  // namespace crosscheck::marble
