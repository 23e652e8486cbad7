// Where the marbles stand and roll: beside the border, the hole and each other.
#include <algorithm>
#include <bit>

#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/problems/marble/features/families.hpp"
#include "crosscheck/problems/marble/motion.hpp"

namespace crosscheck::marble {
namespace {

// How far `to` lies from `from` in the direction of the tilt. It is negative for a cell behind.
int lead(Cell from, Cell to, Tilt tilt) {
  return (along(to, tilt) - along(from, tilt)) * along(ahead({}, tilt), tilt);
}

int sign(int value) { return (value > 0) - (value < 0); }

// One bit for each tilt.
unsigned open_sides(const Board& board, Cell cell) {
  unsigned sides = 0;
  for (const Tilt tilt : all_tilts) sides = 2 * sides + !board.is_wall(ahead(cell, tilt));
  return sides;
}

// A marble with few ways out, or with the hole down one of them, may be given up for lost.
void add_ways_out(List& list, const Board& board, int marble, Cell stop) {
  const unsigned sides = open_sides(board, stop);
  list.add(Family::stop_sides, marble, static_cast<int>(sides));
  for (const Tilt tilt : all_tilts) {
    Cell cell = stop;
    while (cell != board.hole && !board.is_wall(cell)) cell = ahead(cell, tilt);
    if (cell == board.hole)
      list.add(Family::stop_in_sight, marble, std::popcount(sides), number(tilt));
  }
}

// Input is read row by row, so a bug there can depend on which pieces share a line, and in which
// order they come.
void add_start_layout(List& list, const Board& board) {
  for (int piece = 0; piece < std::ssize(all_pieces); ++piece) {
    const Cell cell = board.*all_pieces[piece];
    const Cell next = board.*all_pieces[(piece + 1) % all_pieces.size()];
    list.add(Family::start_cell, piece, cell.row, cell.col);
    list.add(Family::start_order, piece, sign(next.row - cell.row), sign(next.col - cell.col));
    list.add(Family::start_sides, piece, static_cast<int>(open_sides(board, cell)));
  }
}

// Behind the roll, beside it, or one, two or more cells beyond its end.
int place_of_hole(Cell hole, Roll roll, Tilt tilt) {
  const int from_start = lead(roll.from, hole, tilt);
  if (from_start < 0) return std::max(from_start, -2);
  return std::clamp(lead(roll.to, hole, tilt), 0, 3);
}

void add_roll_geometry(List& list, const Board& board, Tilt tilt, int marble, Roll roll) {
  const int who = 4 * marble + number(tilt);
  const int off_lane = across(board.hole, tilt) - across(roll.from, tilt);
  if (std::abs(off_lane) <= 1) {
    list.add(Family::roll_by_hole, who, 2 * off_lane + (roll.length() > 0),
             place_of_hole(board.hole, roll, tilt));
  }
  if (roll.length() == 0) return;
  list.add(Family::roll_span, who, along(roll.from, tilt), along(roll.to, tilt));
  list.add(Family::stop_cell, marble, roll.to.row, roll.to.col);

  // A bound that is taken from the wrong side of the board.
  const Cell far_corner(board.rows - 1, board.cols - 1);
  const int breadth = across(far_corner, tilt);
  list.add_steps(Family::roll_for_size, std::min(roll.length() - breadth + 3, 5), 1, who);
  const int wall = along(ahead(roll.to, tilt), tilt);
  if (wall == 0 || wall == along(far_corner, tilt)) {
    list.add(Family::roll_to_border, who, along(far_corner, tilt));
  }
}

// A comparison of the wrong two cells, or of a row with a column, goes wrong where they are equal.
void add_same_cells(List& list, const Board& board, Step step, const Motion& motion) {
  const std::array cells = {motion.red.to, motion.blue.to, motion.red.from, motion.blue.from,
                            board.hole,    board.red,      board.blue};
  const int known = step.from == 0 ? 5 : 7;  // At the start, the last two are no news.
  for (int first = 0; first < 4; ++first) {
    const Cell cell = cells[first];
    for (int second = first + 1; second < known; ++second) {
      const int pair = 8 * first + second;
      if (cell == cells[second]) list.add(Family::same_cell, pair, number(step.tilt));
      if (Cell(cell.col, cell.row) == cells[second]) list.add(Family::same_cell, pair, 4);
    }
  }
}

// Cell numbers with too short a row make marbles at opposite sides look close, or equal.
void add_offset(List& list, Tilt tilt, const Motion& motion) {
  const int down = motion.blue.to.row - motion.red.to.row;
  const int right = motion.blue.to.col - motion.red.to.col;
  list.add(Family::offset, down, right);
  const auto [less, more] = std::minmax({std::abs(down), std::abs(right)});
  if (less == 1 && more == max_side - 3)
    list.add(Family::wrapped_offset, down, right, is_sideways(tilt));
}

// The marbles stop so that they and the hole are side by side, in any order.
void add_three_in_a_line(List& list, Cell hole, const Motion& motion) {
  const std::array cells = {hole, motion.red.to, motion.blue.to};
  for (int middle = 0; middle < 3; ++middle) {
    for (const Tilt tilt : all_tilts) {
      if (ahead(cells[middle], tilt) == cells[(middle + 1) % 3] &&
          ahead(cells[middle], opposite(tilt)) == cells[(middle + 2) % 3]) {
        list.add(Family::in_a_line, middle, number(tilt));
      }
    }
  }
}

void add_pair_geometry(List& list, const Board& board, Tilt tilt, const Motion& motion) {
  const Roll& red = motion.red;
  const Roll& blue = motion.blue;
  const int rested = 2 * (red.length() == 0) + (blue.length() == 0);
  int moment = 0;
  for (const auto end : {&Roll::from, &Roll::to}) {
    const int down = (blue.*end).row - (red.*end).row;
    const int right = (blue.*end).col - (red.*end).col;
    if (std::abs(down) <= 1 && std::abs(right) <= 1) {
      list.add(Family::neighbours, 4 * moment + number(tilt), 3 * down + right, rested);
    }
    ++moment;
  }
  const int order = sign(lead(red.from, blue.from, tilt));
  const bool same_lane = across(red.from, tilt) == across(blue.from, tilt);
  list.add(Family::rested, number(tilt), 3 * same_lane + order,
           red.length() == blue.length() ? 3 : rested);
  if (red.to == board.hole) {
    const int off_lane = across(blue.to, tilt) - across(board.hole, tilt);
    const int gap = lead(board.hole, blue.to, tilt);
    if (std::abs(off_lane) <= 1) {
      list.add(Family::winning_blue, number(tilt), 2 * off_lane + (blue.length() > 0),
               std::clamp(gap, -3, 3));
    }
  } else if (motion.collision != Collision::none) {
    list.add(Family::collision_lengths, 4, red.length(), blue.length());
    list.add(Family::collision_lengths, number(tilt), order, std::min(red.length(), blue.length()));
    if (std::min(Roll::distance(red.to, board.hole), Roll::distance(blue.to, board.hole)) == 1) {
      list.add(Family::collision_by_hole, number(tilt), order,
               across(red.to, tilt) == across(board.hole, tilt));
    }
  }
}

}  // namespace

void add_geometry(List& list, const Survey& survey) {
  if (!survey.needed.empty()) add_start_layout(list, survey.board);
  for (const Step step : survey.needed) {
    const Motion motion(survey, step);
    add_roll_geometry(list, survey.board, step.tilt, 0, motion.red);
    add_roll_geometry(list, survey.board, step.tilt, 1, motion.blue);
    add_pair_geometry(list, survey.board, step.tilt, motion);
    add_same_cells(list, survey.board, step, motion);
    if (motion.red.to == survey.board.hole) continue;
    add_ways_out(list, survey.board, 0, motion.red.to);
    add_ways_out(list, survey.board, 1, motion.blue.to);
    add_offset(list, step.tilt, motion);
    add_three_in_a_line(list, survey.board.hole, motion);
  }
}

}  // namespace crosscheck::marble
