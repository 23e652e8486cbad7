#include "crosscheck/problems/othello/features/history.hpp"

namespace crosscheck::othello {

History::History(const Log& log, Rules rules) : end_(rules) {
  turns_.reserve(log.size);
  for (const Square square : log) {
    const Turn turn{end_, end_.look(square)};
    if (!end_.play(square)) continue;
    turns_.push_back(turn);
    for (int direction = 0; direction < direction_count; ++direction) {
      for (int distance = 1; distance <= turn.move.lines[direction].flips(); ++distance) {
        const int flipped = index(away(square, direction, distance));
        last_flip_[flipped] = turn.number();
        ++times_flipped_[flipped];
      }
    }
  }
}

}  // namespace crosscheck::othello
