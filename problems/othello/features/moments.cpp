// Positions in mid-game at which a solution may wrongly pass, or take the game for over.
#include <algorithm>
#include <bit>

#include "crosscheck/problems/othello/features/families.hpp"

namespace crosscheck::othello {
namespace {

// If all legal moves have something in common, a test for a pass that overlooks it finds none.
void add_narrow_choice(List& list, const Turn& turn) {
  unsigned rows = 0;
  unsigned cols = 0;
  unsigned directions = 0;
  int shortest = side;
  for (const Placement& move : turn.before.legal_moves()) {
    rows |= 1U << move.square.row;
    cols |= 1U << move.square.col;
    for (int direction = 0; direction < direction_count; ++direction) {
      if (move.lines[direction].flips() == 0) continue;
      directions |= 1U << direction;
      shortest = std::min(shortest, move.lines[direction].flips());
    }
  }
  int aspect = 0;
  for (const unsigned options : {rows, cols, directions}) {
    if (std::has_single_bit(options)) {
      list.add(Family::narrow_choice, aspect, std::countr_zero(options), turn.black());
    }
    ++aspect;
  }
  list.add_steps(Family::narrow_choice, shortest, 1, 8 + turn.black());
}

// Holdings that look decisive, and whether they were.
void add_holdings(List& list, const Turn& turn, int final_lead) {
  for (const Disc colour : {Disc::black, Disc::white}) {
    const bool black = colour == Disc::black;
    const int fate = 2 * black + (black == (final_lead > 0));
    int corners = 0;
    std::array<int, 4> edges{};
    for (int i = 0; i < side; ++i) {
      const std::array<Square, 4> squares = {
          {{0, i}, {i, side - 1}, {side - 1, side - 1 - i}, {side - 1 - i, 0}}};
      for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        const bool held = turn.before.at(squares[edge]) == colour;
        edges[edge] += held;
        corners += held && i == 0;
      }
    }
    list.add_steps(Family::corners_held, corners, 1, fate);
    list.add_steps(Family::edges_held, std::ranges::count(edges, side), 1, fate);
    if (const int discs = turn.before.discs(colour); 2 * discs >= side * side) {
      list.add(Family::discs_held, discs, fate);
    }
  }
}

// A move that looks like the one before it, or that has nowhere empty beside it.
void add_setting(List& list, const Turn& turn) {
  const Square square = turn.move.square;
  int beside = 0;
  int rivals = 0;
  int gaps = 0;
  for (const Line line : turn.move.lines) {
    beside += line.length > 0 || line.end != Line::End::edge;
    rivals += line.length > 0;
    gaps += line.length == 0 && line.end == Line::End::gap;
  }
  list.add(Family::setting, 0, beside, rivals);
  list.add(Family::setting, 1, beside, gaps);
  if (turn.number() == 0) return;
  const Square last = turn.before.log().moves[turn.number() - 1];
  for (int symmetry = 1; symmetry < log_symmetries; ++symmetry) {
    if (turned(last, symmetry) == square) list.add(Family::setting, 2, symmetry);
  }
}

}  // namespace

void add_moments(List& list, const History& history) {
  for (const Turn& turn : history.turns()) {
    add_narrow_choice(list, turn);
    add_holdings(list, turn, history.end().black_lead());
    add_setting(list, turn);
  }
}

}  // namespace crosscheck::othello
