// A feature stands for a family of possible bugs. A line counts only if the disc that such a bug
// would get wrong is never flipped again, so that the bug shows in the answer.
#include <algorithm>
#include <cstdlib>

#include "crosscheck/problems/feature_list.hpp"
#include "crosscheck/problems/othello/playthrough.hpp"
#include "crosscheck/problems/othello/traits.hpp"

namespace crosscheck::othello {
namespace {

enum class Kind {
  flip,
  flip_by_player,
  vain_line,
  vain_line_length,
  second_bracket,
  wrapped_bracket,
  direction_pair,
  directions,
  flips,
  length,
  lead,
  close_result,
  deciding_line,
  wipe_out,
  passes,
};
using List = FeatureList<Kind>;

int index(Square square) { return square.row * side + square.col; }

// A move, and the game just before it.
struct Turn {
  Playthrough before;
  Placement move;
};

// For each square, the size of the log before the last move that flips it.
using LastFlips = std::array<int, side * side>;

LastFlips last_flips(const std::vector<Turn>& turns) {
  LastFlips last{};
  for (const auto& [before, move] : turns) {
    for (int direction = 0; direction < direction_count; ++direction) {
      for (int distance = 1; distance <= move.lines[direction].flips(); ++distance) {
        last[index(away(move.square, direction, distance))] = before.log().size;
      }
    }
  }
  return last;
}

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
    const Disc disc = turn.before.at({flat / side, flat % side});
    if (disc != rival(turn.before.player())) return disc == turn.before.player();
  }
}

void add_line(List& list, const Turn& turn, int direction) {
  const Line line = turn.move.lines[direction];
  const int square = index(turn.move.square);
  const int end = static_cast<int>(line.end);
  const bool black = turn.before.player() == Disc::black;
  if (line.end == Line::End::own_disc) {
    list.add(Kind::flip, square, direction, line.length);
    list.add(Kind::flip_by_player, black, direction, line.length);
  } else {
    list.add(Kind::vain_line, square, direction, end);
    list.add(Kind::vain_line_length, 2 * end + black, direction, line.length);
  }
  if (has_own_disc_beyond(turn, direction)) {
    list.add(Kind::second_bracket, end, direction, line.length);
  }
  if (line.end == Line::End::edge && wraps_to_own_disc(turn, direction)) {
    list.add(Kind::wrapped_bracket, black, direction);
  }
}

void add_turn(List& list, const Turn& turn, const LastFlips& last) {
  const Placement& move = turn.move;
  bool all_flips_last = true;
  for (int direction = 0; direction < direction_count; ++direction) {
    const Line line = move.lines[direction];
    if (line.length == 0) continue;
    if (last[index(away(move.square, direction, line.length))] > turn.before.log().size) {
      all_flips_last = all_flips_last && line.flips() == 0;
      continue;
    }
    add_line(list, turn, direction);
    for (int partner = 0; partner < direction_count && line.flips() > 0; ++partner) {
      if (move.lines[partner].flips() > 0) list.add(Kind::direction_pair, direction, partner);
    }
  }
  if (!all_flips_last) return;
  list.add(Kind::directions, move.directions(), turn.before.player() == Disc::black);
  list.add_ladder(Kind::flips, move.flips());
}

// Rows and columns that a count of the discs may not leave out.
void add_deciding_lines(List& list, const Playthrough& end) {
  const int lead = end.black_lead();
  for (int line = 0; line < 2 * side; ++line) {
    int rest = lead;
    for (int i = 0; i < side; ++i) {
      const Disc disc = end.at(line < side ? Square(line, i) : Square(i, line - side));
      rest -= (disc == Disc::black) - (disc == Disc::white);
    }
    if (rest * lead < 0) list.add(Kind::deciding_line, line, lead > 0);
  }
}

void add_result(List& list, const Playthrough& end) {
  const int lead = end.black_lead();
  const int moves = end.log().size;
  list.add(Kind::length, moves);
  list.add_ladder(Kind::lead, std::abs(lead), lead > 0);
  if (std::abs(lead) <= 2) list.add(Kind::close_result, lead + 2, moves / 8, end.over());
  list.add(Kind::passes, end.passes());
  add_deciding_lines(list, end);
  for (const Disc colour : {Disc::black, Disc::white}) {
    if (end.discs(colour) == 0) list.add(Kind::wipe_out, colour == Disc::black, moves / 8);
  }
}

}  // namespace

std::vector<std::uint32_t> features(const Log& log, Rules rules) {
  Playthrough game(rules);
  std::vector<Turn> turns;
  turns.reserve(log.size);
  for (const Square square : log) {
    const Turn turn{game, game.look(square)};
    if (game.play(square)) turns.push_back(turn);
  }
  List list;
  const LastFlips last = last_flips(turns);
  for (const Turn& turn : turns) add_turn(list, turn, last);
  add_result(list, game);
  return std::move(list).finish();
}

}  // namespace crosscheck::othello
