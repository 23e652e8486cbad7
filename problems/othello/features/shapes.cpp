// The shape of the discs: how it grows, where it is thin, and which discs look safe.
#include <algorithm>
#include <bitset>

#include "crosscheck/problems/othello/features/families.hpp"

namespace crosscheck::othello {
namespace {

// A disc among its own kind may be taken for one that can no longer flip.
void add_shelter(List& list, const Turn& turn, Square flipped) {
  const Disc colour = turn.before.at(flipped);
  int friends = 0;
  int sheltered_corners = 0;
  int run = 0;
  for (int direction = 0; direction <= direction_count; ++direction) {
    const Square next = away(flipped, direction % direction_count, 1);
    const bool is_friend = on_board(next) && turn.before.at(next) == colour;
    friends += is_friend && direction < direction_count;
    run = is_friend ? run + 1 : 0;
    if (run >= 3 && direction % 2 == 0) sheltered_corners |= 1 << direction / 2;
  }
  list.add_steps(Family::shelter, friends, 1, turn.black());
  for (int corner = 1; corner <= 4; ++corner) {
    if ((sheltered_corners >> corner & 1) != 0) list.add(Family::sheltered, index(flipped), corner);
  }
}

// The smallest rectangle round the discs, to which a solution may keep its loops.
struct Extent {
  // One bit for each side that has to give way.
  int grow(Square square) {
    const int sides = (square.row < top) + 2 * (square.row > bottom) + 4 * (square.col < left) +
                      8 * (square.col > right);
    top = std::min<int>(top, square.row);
    bottom = std::max<int>(bottom, square.row);
    left = std::min<int>(left, square.col);
    right = std::max<int>(right, square.col);
    return sides;
  }

  int top = side / 2 - 1;
  int bottom = side / 2;
  int left = side / 2 - 1;
  int right = side / 2;
};

// Lines that end on a disc which stands alone on the outside of the others.
void add_outposts(List& list, const History& history) {
  Extent extent;
  std::array<int, side * side> pushed{};
  for (const Turn& turn : history.turns()) {
    const Square square = turn.move.square;
    for (int direction = 0; direction < direction_count; ++direction) {
      const int flips = turn.move.lines[direction].flips();
      if (flips == 0 || !history.settles(turn, away(square, direction, flips))) continue;
      const int anchor = index(away(square, direction, flips + 1));
      if (pushed[anchor] != 0) list.add(Family::outpost, anchor, pushed[anchor]);
    }
    for (int place = 0; place < side * side; ++place) {
      const Square other = square_at(place);
      if (other.row == square.row || other.col == square.col) pushed[place] = 0;
    }
    pushed[index(square)] = extent.grow(square);
  }
}

// Discs that touch the others only at a corner.
void add_islands(List& list, const Playthrough& end) {
  std::bitset<side * side> reached;
  int lead = 0;
  for (std::vector<Square> open{{side / 2, side / 2}}; !open.empty();) {
    const Square square = open.back();
    open.pop_back();
    if (!on_board(square) || reached[index(square)] || end.at(square) == Disc::none) continue;
    reached.set(index(square));
    lead += for_black(end.at(square));
    for (int direction = 0; direction < direction_count; direction += 2) {
      open.push_back(away(square, direction, 1));
    }
  }
  const int discs = end.discs(Disc::black) + end.discs(Disc::white);
  list.add_steps(Family::islands, discs - static_cast<int>(reached.count()), 1);
  if (lead * end.black_lead() <= 0)
    list.add(Family::islands, 0, 1 + (lead == 0), end.black_lead() > 0);
}

}  // namespace

void add_shapes(List& list, const History& history) {
  for (const Turn& turn : history.turns()) {
    for_each_flipped(turn.move, [&](Square flipped) {
      if (history.settles(turn, flipped)) add_shelter(list, turn, flipped);
    });
  }
  add_outposts(list, history);
  add_islands(list, history.end());
}

}  // namespace crosscheck::othello
