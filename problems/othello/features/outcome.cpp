// How a game ends, and what might be taken for its winner.
#include <algorithm>
#include <cstdlib>

#include "crosscheck/problems/othello/features/families.hpp"

namespace crosscheck::othello {
namespace {

void add_squares(List& list, const History& history) {
  const Playthrough& end = history.end();
  for (int place = 0; place < side * side; ++place) {
    const Disc disc = end.at(square_at(place));
    const bool nearly_full = end.log().size >= max_moves - 2;
    list.add(Family::final_square, place, for_black(disc), disc == Disc::none && nearly_full);
    // A count that skips the square, or takes it for the other colour, names the wrong winner.
    if (const int margin = end.black_lead() * for_black(disc); margin == 1 || margin == 2) {
      list.add(Family::deciding_square, place, for_black(disc), margin);
    }
    list.add_steps(Family::times_flipped, history.times_flipped(square_at(place)), 1);
  }
}

void add_uniform_lines(List& list, const Playthrough& end) {
  for (int line = 0; line < side; ++line) {
    int row = 0;
    int column = 0;
    for (int i = 0; i < side; ++i) {
      row += for_black(end.at({line, i}));
      column += for_black(end.at({i, line}));
    }
    if (std::abs(row) == side) list.add(Family::uniform_line, 0, line, row > 0);
    if (std::abs(column) == side) list.add(Family::uniform_line, 1, line, column > 0);
  }
}

// Each of these is like the lead, and may have the other sign.
void add_false_winners(List& list, const History& history) {
  const Playthrough& end = history.end();
  const Turn& last = history.turns().back();
  const int lead = end.black_lead();
  const int empty = max_moves - end.log().size;
  int corners = 0;
  for (const int row : {0, side - 1}) {
    for (const int col : {0, side - 1}) corners += for_black(end.at({row, col}));
  }
  const int ending = empty == 0 ? 2 : end.over();
  int rule = 0;
  for (const int guess : {last.before.black_lead(), for_black(last.before.player()), corners,
                          lead + empty, lead - empty}) {
    if (guess * lead <= 0)
      list.add(Family::false_winner, rule, lead > 0, 2 * ending + (guess == 0));
    ++rule;
  }
}

// A count that stops early sees the loser ahead.
void add_partial_counts(List& list, const Playthrough& end) {
  const int sign = end.black_lead() > 0 ? 1 : -1;
  int behind = 0;
  for (int row = 0; row < side - 1; ++row) {
    for (int col = 0; col < side; ++col) behind -= sign * for_black(end.at({row, col}));
    list.add_steps(Family::partial_count, behind, row < side - 2 ? 2 : 1, row);
  }
}

// A running score that miscounts one move names the wrong winner only after a close game.
void add_deciding_flips(List& list, const Turn& turn, bool mover_wins) {
  std::vector<Square> flipped;
  for_each_flipped(turn.move, [&](Square square) { flipped.push_back(square); });
  for (int direction = 0; direction < direction_count; ++direction) {
    const int flips = turn.move.lines[direction].flips();
    if (flips > 0) list.add(Family::deciding_flips, mover_wins, direction, flips);
  }
  for (const Square first : flipped) {
    for (const Square second : flipped) {
      if (index(first) >= index(second)) continue;
      list.add(Family::deciding_pair, mover_wins, second.row - first.row, second.col - first.col);
    }
  }
}

void add_course(List& list, const History& history) {
  const bool black_wins = history.end().black_lead() > 0;
  const Disc winner = black_wins ? Disc::black : Disc::white;
  int flips = 0;
  int behind = 0;
  for (const Turn& turn : history.turns()) {
    flips += turn.move.flips();
    behind = std::max(behind, -turn.before.black_lead() * for_black(winner));
    // A solution may stop early once a colour seems to have lost.
    for (const Disc colour : {Disc::black, Disc::white}) {
      if (turn.before.discs(colour) == 1) {
        list.add(Family::comeback, colour == winner, 2 + for_black(colour), turn.number() / 8);
      }
    }
  }
  list.add_steps(Family::total_flips, flips, 8);
  list.add_steps(Family::comeback, behind, 2, 4 + black_wins);
}

}  // namespace

void add_outcome(List& list, const History& history) {
  if (history.turns().empty()) return;
  const Playthrough& end = history.end();
  const int lead = end.black_lead();
  list.add(Family::last_move, index(history.turns().back().move.square));
  if (std::abs(lead) <= 2) list.add(Family::close_at_move, end.log().size, lead > 0);
  for (const Disc colour : {Disc::black, Disc::white}) {
    list.add(Family::discs, for_black(colour), end.discs(colour), for_black(colour) * lead > 0);
  }
  add_squares(list, history);
  add_uniform_lines(list, end);
  add_false_winners(list, history);
  add_partial_counts(list, end);
  add_course(list, history);
  if (std::abs(lead) != 1) return;
  for (const Turn& turn : history.turns())
    add_deciding_flips(list, turn, turn.black() == (lead > 0));
}

}  // namespace crosscheck::othello
