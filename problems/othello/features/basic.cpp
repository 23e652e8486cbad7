// The features that are cheap enough for the fuzzer.
#include <cstdlib>

#include "crosscheck/problems/othello/features/families.hpp"
#include "crosscheck/problems/othello/traits.hpp"

namespace crosscheck::othello {
namespace {

// Whether a search that overran the line's end would find one more of the player's discs.
bool has_own_disc_beyond(const Turn& turn, int direction) {
  for (int distance = turn.move.lines[direction].length + 2;; ++distance) {
    const Square square = away(turn.move.square, direction, distance);
    if (!on_board(square)) return false;
    if (turn.before.at(square) == turn.before.player()) return true;
  }
}

// The same for a line that leaves the board by its side, in a grid that is stored row after row.
bool wraps_to_own_disc(const Turn& turn, int direction) {
  for (int distance = turn.move.lines[direction].length + 1;; ++distance) {
    const int flat = index(away(turn.move.square, direction, distance));
    if (flat < 0 || flat >= side * side) return false;
    const Disc disc = turn.before.at(square_at(flat));
    if (disc != rival(turn.before.player())) return disc == turn.before.player();
  }
}

void add_line(List& list, const Turn& turn, int direction) {
  const Line line = turn.move.lines[direction];
  const int square = index(turn.move.square);
  const int end = static_cast<int>(line.end);
  const bool black = turn.black();
  if (line.end == Line::End::own_disc) {
    list.add(Family::flip, square, direction, line.length);
    list.add(Family::flip_by_player, black, direction, line.length);
  } else {
    list.add(Family::vain_line, square, direction, end);
    list.add(Family::vain_line_length, 2 * end + black, direction, line.length);
  }
  if (has_own_disc_beyond(turn, direction)) {
    list.add(Family::second_bracket, end, direction, line.length);
  }
  if (line.end == Line::End::edge && wraps_to_own_disc(turn, direction)) {
    list.add(Family::wrapped_bracket, black, direction);
  }
}

void add_turn(List& list, const History& history, const Turn& turn) {
  const Placement& move = turn.move;
  bool all_flips_last = true;
  for (int direction = 0; direction < direction_count; ++direction) {
    const Line line = move.lines[direction];
    if (line.length == 0) continue;
    if (!history.settles(turn, away(move.square, direction, line.length))) {
      all_flips_last = all_flips_last && line.flips() == 0;
      continue;
    }
    add_line(list, turn, direction);
    for (int partner = 0; partner < direction_count && line.flips() > 0; ++partner) {
      if (move.lines[partner].flips() > 0) list.add(Family::direction_pair, direction, partner);
    }
  }
  if (!all_flips_last) return;
  list.add(Family::directions, move.directions(), turn.black());
  list.add_ladder(Family::flips, move.flips());
}

// Rows and columns that a count of the discs may not leave out.
void add_deciding_lines(List& list, const Playthrough& end) {
  const int lead = end.black_lead();
  for (int line = 0; line < 2 * side; ++line) {
    int rest = lead;
    for (int i = 0; i < side; ++i) {
      const Disc disc = end.at(line < side ? Square(line, i) : Square(i, line - side));
      rest -= for_black(disc);
    }
    if (rest * lead < 0) list.add(Family::deciding_line, line, lead > 0);
  }
}

void add_result(List& list, const Playthrough& end) {
  const int lead = end.black_lead();
  const int moves = end.log().size;
  list.add(Family::length, moves);
  list.add_ladder(Family::lead, std::abs(lead), lead > 0);
  if (std::abs(lead) <= 2) list.add(Family::close_result, lead + 2, moves / 8, end.over());
  list.add(Family::passes, end.passes());
  add_deciding_lines(list, end);
  for (const Disc colour : {Disc::black, Disc::white}) {
    if (end.discs(colour) == 0) list.add(Family::wipe_out, colour == Disc::black, moves / 8);
  }
}

}  // namespace

std::vector<std::uint32_t> features(const Log& log, Rules rules) {
  const History history(log, rules);
  List list;
  for (const Turn& turn : history.turns()) add_turn(list, history, turn);
  add_result(list, history.end());
  return std::move(list).finish();
}

}  // namespace crosscheck::othello
