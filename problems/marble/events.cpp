#include "crosscheck/problems/marble/events.hpp"

#include <algorithm>

#include "crosscheck/problems/marble/motion.hpp"

namespace crosscheck::marble {

Events::Events(const Survey& survey) {
  for (const Step step : survey.needed) note_needed(survey, step);
  for (int from = 0; from < survey.searched; ++from) {
    const Position& position = survey.positions[from];
    for (const Target target : position.targets) {
      note(target == blue_drops, Event::blue_drop);
      note(target == both_drop && from < survey.tempting, red_drops_first(survey.board, position)
                                                              ? Event::red_then_blue_drop
                                                              : Event::blue_then_red_drop);
    }
  }
}

void Events::note_needed(const Survey& survey, Step step) {
  constexpr int longest = max_side - 3;
  const Motion motion(survey, step);
  const Roll& red = motion.red;
  const Roll& blue = motion.blue;
  note(motion.collision != Collision::none, Event::collision, step.tilt);
  note(std::max(red.length(), blue.length()) == longest, Event::longest_roll, step.tilt);
  note(red.length() == 0, Event::red_stays);
  note(blue.length() == 0, Event::blue_stays);
  note(step.from > 0 && (red.enters(survey.board.blue) || blue.enters(survey.board.red)),
       Event::start_crossed);
  for (int earlier = 0; earlier < survey.positions[step.from].depth; ++earlier) {
    const Position& position = survey.positions[survey.path[earlier].from];
    note(red.length() > 0 && red.to == position.red, Event::red_returns);
    note(blue.length() > 0 && blue.to == position.blue, Event::blue_returns);
  }
}

bool red_drops_first(const Board& board, const Position& position) {
  return Roll::distance(position.red, board.hole) < Roll::distance(position.blue, board.hole);
}

}  // namespace crosscheck::marble
