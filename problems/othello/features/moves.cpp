// What a move flips from each square, and what it would flip under a rule that is slightly wrong.
#include <algorithm>
#include <cstdlib>
#include <optional>

#include "crosscheck/problems/othello/features/families.hpp"

namespace crosscheck::othello {
namespace {

bool is_corner(Square square) {
  return square.row % (side - 1) == 0 && square.col % (side - 1) == 0;
}

// The square that a solution reads when it asks for one that may be off the board.
using Lookup = std::optional<Square> (*)(Square);

std::optional<Square> bounded(Square square) {
  return on_board(square) ? std::optional(square) : std::nullopt;
}

std::optional<Square> row_after_row(Square square) {
  const int flat = index(square);
  return flat >= 0 && flat < side * side ? std::optional(square_at(flat)) : std::nullopt;
}

std::optional<Square> round_the_back(Square square) {
  if (std::max(std::abs(square.row), std::abs(square.col)) >= 2 * side) return std::nullopt;
  return Square((square.row + 2 * side) % side, (square.col + 2 * side) % side);
}

// Whether the discs from `distance` on are a line of the rival's that the player closes, and whose
// last disc is never flipped again.
bool is_lasting_bracket(const History& history, const Turn& turn, Square from, int direction,
                        int distance, Lookup lookup = bounded) {
  for (std::optional<Square> last;; ++distance) {
    const std::optional<Square> square = lookup(away(from, direction, distance));
    if (!square || turn.before.at(*square) == Disc::none) return false;
    if (turn.before.at(*square) == turn.before.player())
      return last && history.settles(turn, *last);
    last = square;
  }
}

// A walk that does not stop where it should: at the edge, at a gap or at the player's own disc.
void add_overruns(List& list, const History& history, const Turn& turn, int direction) {
  const Square from = turn.move.square;
  const Line line = turn.move.lines[direction];
  if (line.end == Line::End::edge) {
    int way = 0;
    for (const Lookup lookup : {row_after_row, round_the_back}) {
      if (is_lasting_bracket(history, turn, from, direction, 1, lookup)) {
        list.add(Family::bracket_off_board, index(from), direction, way);
      }
      ++way;
    }
  } else if (is_lasting_bracket(history, turn, from, direction, line.length + 2)) {
    list.add(Family::bracket_beyond, direction, static_cast<int>(line.end), line.length);
  }
}

// Flipped discs that bracket further lines.
void add_chains(List& list, const History& history, const Turn& turn, int direction) {
  for (int distance = 1; distance <= turn.move.lines[direction].flips(); ++distance) {
    const Square flipped = away(turn.move.square, direction, distance);
    for (int onward = 0; onward < direction_count; ++onward) {
      if (onward % 4 != direction % 4 && is_lasting_bracket(history, turn, flipped, onward, 1)) {
        list.add(Family::chain, direction, onward);
      }
    }
  }
}

// Who holds the two ends of the whole row, column or diagonal, which may make it look settled.
void add_line_ends(List& list, const Turn& turn, int direction) {
  const auto end_towards = [&](int way) {
    Square end = turn.move.square;
    while (on_board(away(end, way, 1))) end = away(end, way, 1);
    return end;
  };
  int holders = 0;
  int corners = 0;
  for (const Square end :
       {end_towards(direction), end_towards((direction + 4) % direction_count)}) {
    const Disc disc = turn.before.at(end);
    holders = 3 * holders + (disc == Disc::none ? 0 : 1 + (disc == turn.before.player()));
    corners += is_corner(end);
  }
  list.add(Family::line_ends, direction, holders, corners == 2);
}

// False if the line flips a disc that is flipped again later.
bool add_line_shape(List& list, const History& history, const Turn& turn, int direction) {
  const Placement& move = turn.move;
  const Line line = move.lines[direction];
  if (line.length == 0) return true;
  if (!history.settles(turn, away(move.square, direction, line.length))) return line.flips() == 0;
  if (line.flips() > 0) {
    list.add(Family::flip_from_square, index(move.square), direction, turn.black());
    add_line_ends(list, turn, direction);
  } else {
    list.add(Family::vain_line_shape, index(move.square), direction,
             2 * line.length + (line.end == Line::End::edge));
  }
  const Line opposite = move.lines[(direction + 4) % direction_count];
  if (opposite.length > 0) {
    list.add(Family::opposite_lines, direction, 2 * line.length + (line.flips() > 0),
             2 * opposite.length + (opposite.flips() > 0));
  }
  return true;
}

}  // namespace

void add_moves(List& list, const History& history) {
  for (const Turn& turn : history.turns()) {
    bool all_flips_last = true;
    int flipping = 0;
    for (int direction = 0; direction < direction_count; ++direction) {
      add_overruns(list, history, turn, direction);
      add_chains(list, history, turn, direction);
      if (!add_line_shape(list, history, turn, direction)) all_flips_last = false;
      flipping = 2 * flipping + (turn.move.lines[direction].flips() > 0);
    }
    if (!all_flips_last) continue;
    list.add(Family::direction_set, flipping);
    if (is_corner(turn.move.square)) {
      list.add(Family::corner_directions, index(turn.move.square), flipping);
    }
    list.add_steps(Family::flips_from_square, turn.move.flips(), 3, index(turn.move.square));
    list.add_steps(Family::flips_by_player, turn.move.flips(), 1, turn.black());
  }
}

}  // namespace crosscheck::othello
