// The features that are cheap enough for the fuzzer: one or two facts of a board or a tilt each.
#include <algorithm>

#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/problems/marble/events.hpp"
#include "crosscheck/problems/marble/features/families.hpp"
#include "crosscheck/problems/marble/motion.hpp"
#include "crosscheck/problems/marble/traits.hpp"

namespace crosscheck::marble {
namespace {

// From 1 to 4, or 0 for any other cell.
int corner(const Board& board, Cell cell) {
  const bool bottom = cell.row == board.rows - 2;
  const bool right = cell.col == board.cols - 2;
  return (bottom || cell.row == 1) && (right || cell.col == 1) ? 1 + 2 * bottom + right : 0;
}

void add_board(List& list, const Survey& survey) {
  const Board& board = survey.board;
  list.add(Family::size, 0, board.rows, survey.wins());
  list.add(Family::size, 1, board.cols, survey.wins());
  if (!survey.wins()) return;
  list.add(Family::size, 2, board.rows - board.cols + max_side);
  int piece = 0;
  for (const Cell cell : {board.hole, board.red, board.blue}) {
    list.add(Family::start_line, piece, 0, cell.row);
    list.add(Family::start_line, piece, 1, cell.col);
    list.add(Family::start_corner, piece++, corner(board, cell),
             board.rows + board.cols == 2 * max_side);
  }
}

// Cramped and empty boards, where a search has nothing to do or nothing to stop it.
void add_start(List& list, const Survey& survey) {
  const Board& board = survey.board;
  if (inner_walls(board) == 0)
    list.add_ladder(Family::open_floor, size_of(board).inner_cells(), survey.wins());
  for (int piece = 0; piece < std::ssize(all_pieces); ++piece) {
    const Cell cell = board.*all_pieces[piece];
    const Cell next_piece = board.*all_pieces[(piece + 1) % all_pieces.size()];
    int walls = 0;
    for (const Tilt tilt : all_tilts) {
      walls += board.is_wall(ahead(cell, tilt));
      if (ahead(cell, tilt) == next_piece)
        list.add(Family::start_side_by_side, piece, number(tilt), survey.wins());
    }
    list.add(Family::walled_in, piece, walls, survey.wins());
  }
}

void add_search(List& list, const Survey& survey) {
  list.add(Family::tilts, std::min(survey.fewest.value_or(0), 2 * judge_tilt_limit));
  list.add_ladder(Family::depth, static_cast<int>(survey.path.size()));
  list.add_ladder(Family::searched, survey.searched, survey.wins());
  int widest = 0;
  for (int last = 0, first = 0; last < survey.searched; ++last) {
    if (survey.positions[last].depth != survey.positions[first].depth) first = last;
    widest = std::max(widest, last - first + 1);
  }
  list.add_ladder(Family::frontier, widest, survey.wins());
}

// Whether a limit is off by one can depend on the order of the search, and so on the way that the
// win starts and ends, and on whether it is found early or late among its depth's positions.
void add_limit(List& list, const Survey& survey, Question question) {
  if (question.tilt_limit == no_tilt_limit || !survey.fewest) return;
  const int over = *survey.fewest - question.tilt_limit;
  if (over != 0 && over != 1) return;
  const std::vector<Step> path = over == 0 ? survey.path : Survey(survey.board, boj_15653).path;
  const int last = path.back().from;
  const auto is_as_deep = [&](int other) {
    return other < std::ssize(survey.positions) &&
           survey.positions[other].depth == survey.positions[last].depth;
  };
  const int place = 2 * is_as_deep(last - 1) + is_as_deep(last + 1);
  list.add(Family::limit_by_ends, over, number(path.front().tilt), number(path.back().tilt));
  list.add(Family::limit_by_last, over, place, number(path.back().tilt));
  list.add(Family::limit_by_first, over, place, number(path.front().tilt));
}

void add_roll(List& list, const Board& board, Step step, int marble, Roll roll) {
  const int tilt = number(step.tilt);
  list.add(Family::roll_length, marble, tilt, roll.length());
  if (roll.length() == 0) return;
  list.add(Family::stop_line, marble, tilt, along(roll.to, step.tilt));
  list.add(Family::roll_lane, marble, tilt, across(roll.to, step.tilt));
  list.add(Family::stop_corner, marble, tilt, corner(board, roll.to));
  if (Roll::distance(roll.to, board.hole) == 1) list.add(Family::stop_by_hole, marble, tilt);
  if (step.from > 0 && roll.enters(board.red)) list.add(Family::start_crossed, marble, tilt, 0);
  if (step.from > 0 && roll.enters(board.blue)) list.add(Family::start_crossed, marble, tilt, 1);
}

void add_meeting(List& list, Step step, const Motion& motion) {
  const int tilt = number(step.tilt);
  const int collision = static_cast<int>(motion.collision);
  if (motion.collision == Collision::none) {
    // The marbles end side by side, or share a line that a wall divides.
    const bool same_lane = across(motion.red.to, step.tilt) == across(motion.blue.to, step.tilt);
    const bool red_first = along(motion.red.from, step.tilt) < along(motion.blue.from, step.tilt);
    if (same_lane || Roll::distance(motion.red.to, motion.blue.to) == 1) {
      list.add(Family::near_miss, tilt, same_lane, red_first);
    }
    return;
  }
  const int shorter = std::min(motion.red.length(), motion.blue.length());
  list.add(Family::collision, tilt, collision, std::min(shorter, 2) + 3 * (step.from == 0));
  list.add(Family::collision_gap, tilt, collision,
           (Roll::distance(motion.red.from, motion.blue.from) + 1) / 2);
  list.add(Family::collision_gap, tilt, 0, Roll::distance(motion.red.from, motion.blue.from));
  list.add(Family::collision_line, tilt, 0, along(motion.red.to, step.tilt));
  list.add(Family::collision_line, tilt, 1, across(motion.red.to, step.tilt));
}

void add_win(List& list, const Board& board, Step step, const Motion& motion) {
  const int tilt = number(step.tilt);
  const bool same_lane = across(motion.blue.from, step.tilt) == across(board.hole, step.tilt);
  const bool blue_first = along(motion.blue.from, step.tilt) < along(board.hole, step.tilt);
  list.add(Family::winning_tilt, tilt, same_lane ? 1 + blue_first : 0, motion.blue.length() > 0);
  list.add(Family::winning_line, tilt, 0, along(board.hole, step.tilt));
  list.add(Family::winning_line, tilt, 1, motion.red.length());
  list.add(Family::winning_line, tilt, 2, board.is_wall(ahead(board.hole, step.tilt)));
}

void add_needed_step(List& list, const Survey& survey, Step step) {
  const Position& position = survey.positions[step.from];
  const Motion motion(survey, step);
  add_roll(list, survey.board, step, 0, motion.red);
  add_roll(list, survey.board, step, 1, motion.blue);
  if (position.after(step.tilt) == red_drops) {
    add_win(list, survey.board, step, motion);
  } else {
    add_meeting(list, step, motion);
  }
  if (position.depth > 0) {
    const Tilt previous = survey.path[position.depth - 1].tilt;
    // Pruning by earlier tilts goes wrong on a path that turns back, or goes round.
    const int before = position.depth > 1 ? 1 + number(survey.path[position.depth - 2].tilt) : 0;
    list.add(Family::turn, before, number(previous), number(step.tilt));
  }
  // A loop over the tilts may end at a loss, where it should go on.
  for (const Tilt other : all_tilts) {
    const Target target = position.after(other);
    if (target < red_drops)
      list.add(Family::loss_beside, number(step.tilt), number(other), -target);
  }
}

void add_temptation(List& list, const Survey& survey, Step step) {
  const Board& board = survey.board;
  const Position& position = survey.positions[step.from];
  const Target target = position.after(step.tilt);
  const int tilt = number(step.tilt);
  if (target == both_drop) {
    const bool red_first = red_drops_first(board, position);
    const int when = step.from == 0 ? 0 : 1 + (position.depth >= judge_tilt_limit - 1);
    list.add(Family::false_win, tilt, red_first,
             2 * when + board.is_wall(ahead(board.hole, step.tilt)));
    list.add(Family::false_win_gap, tilt, red_first,
             std::min(Roll::distance(position.red, position.blue), 3));
    list.add(Family::false_win_gap, 4, red_first, Roll::distance(position.red, position.blue));
    list.add(Family::false_win_line, tilt, Roll::distance(position.blue, board.hole));
  } else if (target == blue_drops) {
    list.add(Family::blue_drop, tilt, survey.wins(), board.is_wall(ahead(board.hole, step.tilt)));
  } else if (!survey.wins() && target > step.from) {
    list.add(Family::vain_collision, tilt, static_cast<int>(Motion(survey, step).collision));
  }
}

}  // namespace

std::vector<std::uint32_t> features(const Board& board, Question question) {
  const Survey survey(board, question);
  List list;
  add_board(list, survey);
  add_start(list, survey);
  add_search(list, survey);
  add_limit(list, survey, question);
  for (const Step step : survey.needed) add_needed_step(list, survey, step);
  for (int from = 0; from < survey.tempting; ++from) {
    for (const Tilt tilt : all_tilts) add_temptation(list, survey, {from, tilt});
  }
  return std::move(list).finish();
}

}  // namespace crosscheck::marble
