#include "crosscheck/problems/marble/motion.hpp"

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

}  // namespace crosscheck::marble
