// A feature stands for a family of possible bugs. Where it can, it counts only when such a bug
// would change the answer: in a step that every right answer needs, or in a false win that comes
// early.
#include <algorithm>
#include <bitset>

#include "crosscheck/problems/feature_list.hpp"
#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/problems/marble/events.hpp"
#include "crosscheck/problems/marble/motion.hpp"
#include "crosscheck/problems/marble/traits.hpp"

namespace crosscheck::marble {
namespace {

enum class Kind {
  size,
  tilts,
  depth,
  near_limit,
  searched,
  frontier,
  open_floor,
  walled_in,
  start_side_by_side,
  start_line,
  start_corner,
  roll_length,
  stop_line,
  roll_lane,
  stop_corner,
  stop_by_hole,
  start_crossed,
  collision,
  collision_gap,
  collision_line,
  near_miss,
  turn,
  loss_beside,
  winning_tilt,
  winning_line,
  shared_key,
  false_win,
  false_win_line,
  false_win_gap,
  vain_collision,
  blue_drop,
  late_win,
  long_for_size,
};
using List = FeatureList<Kind>;

int number(Tilt tilt) { return static_cast<int>(tilt); }
bool is_sideways(Tilt tilt) { return tilt == Tilt::left || tilt == Tilt::right; }
int along(Cell cell, Tilt tilt) { return is_sideways(tilt) ? cell.col : cell.row; }
int across(Cell cell, Tilt tilt) { return is_sideways(tilt) ? cell.row : cell.col; }

// From 1 to 4, or 0 for any other cell.
int corner(const Board& board, Cell cell) {
  const bool bottom = cell.row == board.rows - 2;
  const bool right = cell.col == board.cols - 2;
  return (bottom || cell.row == 1) && (right || cell.col == 1) ? 1 + 2 * bottom + right : 0;
}

void add_board(List& list, const Survey& survey) {
  const Board& board = survey.board;
  list.add(Kind::size, 0, board.rows, survey.wins());
  list.add(Kind::size, 1, board.cols, survey.wins());
  if (!survey.wins()) return;
  list.add(Kind::size, 2, board.rows - board.cols + max_side);
  int piece = 0;
  for (const Cell cell : {board.hole, board.red, board.blue}) {
    list.add(Kind::start_line, piece, 0, cell.row);
    list.add(Kind::start_line, piece, 1, cell.col);
    list.add(Kind::start_corner, piece++, corner(board, cell),
             board.rows + board.cols == 2 * max_side);
  }
}

// Cramped and empty boards, where a search has nothing to do or nothing to stop it.
void add_start(List& list, const Survey& survey) {
  const Board& board = survey.board;
  if (inner_walls(board) == 0)
    list.add_ladder(Kind::open_floor, size_of(board).inner_cells(), survey.wins());
  for (int piece = 0; piece < std::ssize(all_pieces); ++piece) {
    const Cell cell = board.*all_pieces[piece];
    const Cell next_piece = board.*all_pieces[(piece + 1) % all_pieces.size()];
    int walls = 0;
    for (const Tilt tilt : all_tilts) {
      walls += board.is_wall(ahead(cell, tilt));
      if (ahead(cell, tilt) == next_piece)
        list.add(Kind::start_side_by_side, piece, number(tilt), survey.wins());
    }
    list.add(Kind::walled_in, piece, walls, survey.wins());
  }
}

void add_search(List& list, const Survey& survey) {
  list.add(Kind::tilts, std::min(survey.fewest.value_or(0), 2 * judge_tilt_limit));
  list.add_ladder(Kind::depth, static_cast<int>(survey.path.size()));
  list.add_ladder(Kind::searched, survey.searched, survey.wins());
  int widest = 0;
  for (int last = 0, first = 0; last < survey.searched; ++last) {
    if (survey.positions[last].depth != survey.positions[first].depth) first = last;
    widest = std::max(widest, last - first + 1);
  }
  list.add_ladder(Kind::frontier, widest, survey.wins());
}

// A guessed bound on the positions, or on the tilts for a size, loses the wins beyond it.
void add_bounds(List& list, const Survey& survey) {
  constexpr int positions_a_step = 50;
  if (!survey.wins()) return;
  for (int step = 1; step * positions_a_step <= survey.searched; ++step) {
    list.add(Kind::late_win, step);
  }
  const Board& board = survey.board;
  const int tilts = *survey.fewest;
  if (tilts > std::max(board.rows, board.cols)) {
    list.add(Kind::long_for_size, 0, std::min(board.rows, board.cols));
  }
  if (tilts > board.rows + board.cols - 4)
    list.add(Kind::long_for_size, 1, board.rows + board.cols);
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
  list.add(Kind::near_limit, over, number(path.front().tilt), number(path.back().tilt));
  list.add(Kind::near_limit, 2 + over, place, number(path.back().tilt));
  list.add(Kind::near_limit, 4 + over, place, number(path.front().tilt));
}

void add_roll(List& list, const Board& board, Step step, int marble, Roll roll) {
  const int tilt = number(step.tilt);
  list.add(Kind::roll_length, marble, tilt, roll.length());
  if (roll.length() == 0) return;
  list.add(Kind::stop_line, marble, tilt, along(roll.to, step.tilt));
  list.add(Kind::roll_lane, marble, tilt, across(roll.to, step.tilt));
  list.add(Kind::stop_corner, marble, tilt, corner(board, roll.to));
  if (Roll::distance(roll.to, board.hole) == 1) list.add(Kind::stop_by_hole, marble, tilt);
  if (step.from > 0 && roll.enters(board.red)) list.add(Kind::start_crossed, marble, tilt, 0);
  if (step.from > 0 && roll.enters(board.blue)) list.add(Kind::start_crossed, marble, tilt, 1);
}

void add_meeting(List& list, Step step, const Motion& motion) {
  const int tilt = number(step.tilt);
  const int collision = static_cast<int>(motion.collision);
  if (motion.collision == Collision::none) {
    // The marbles end side by side, or share a line that a wall divides.
    const bool same_lane = across(motion.red.to, step.tilt) == across(motion.blue.to, step.tilt);
    const bool red_first = along(motion.red.from, step.tilt) < along(motion.blue.from, step.tilt);
    if (same_lane || Roll::distance(motion.red.to, motion.blue.to) == 1) {
      list.add(Kind::near_miss, tilt, same_lane, red_first);
    }
    return;
  }
  const int shorter = std::min(motion.red.length(), motion.blue.length());
  list.add(Kind::collision, tilt, collision, std::min(shorter, 2) + 3 * (step.from == 0));
  list.add(Kind::collision_gap, tilt, collision,
           (Roll::distance(motion.red.from, motion.blue.from) + 1) / 2);
  list.add(Kind::collision_gap, tilt, 0, Roll::distance(motion.red.from, motion.blue.from));
  list.add(Kind::collision_line, tilt, 0, along(motion.red.to, step.tilt));
  list.add(Kind::collision_line, tilt, 1, across(motion.red.to, step.tilt));
}

void add_win(List& list, const Board& board, Step step, const Motion& motion) {
  const int tilt = number(step.tilt);
  const bool same_lane = across(motion.blue.from, step.tilt) == across(board.hole, step.tilt);
  const bool blue_first = along(motion.blue.from, step.tilt) < along(board.hole, step.tilt);
  list.add(Kind::winning_tilt, tilt, same_lane ? 1 + blue_first : 0, motion.blue.length() > 0);
  list.add(Kind::winning_line, tilt, 0, along(board.hole, step.tilt));
  list.add(Kind::winning_line, tilt, 1, motion.red.length());
  list.add(Kind::winning_line, tilt, 2, board.is_wall(ahead(board.hole, step.tilt)));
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
    list.add(Kind::turn, before, number(previous), number(step.tilt));
  }
  // A loop over the tilts may end at a loss, where it should go on.
  for (const Tilt other : all_tilts) {
    const Target target = position.after(other);
    if (target < red_drops) list.add(Kind::loss_beside, number(step.tilt), number(other), -target);
  }
}

// Ways to mark a position as visited that confuse it with others.
constexpr std::size_t key_count = 13;
constexpr std::size_t key_range = 1 << 14;
std::array<int, key_count> lossy_keys(const Board& board, const Position& position) {
  const auto [a, b] = position.red;
  const auto [c, d] = position.blue;
  const auto digits = [](int base, int w, int x, int y, int z) {
    return ((w * base + x) * base + y) * base + z;
  };
  const int red = a * max_side + b;
  const int blue = c * max_side + d;
  return {digits(max_side, 0, b, c, d),
          digits(max_side, a, 0, c, d),
          digits(max_side, a, b, 0, d),
          digits(max_side, a, b, c, 0),
          digits(max_side, a, b, 0, 0),
          digits(max_side, 0, 0, c, d),
          std::min(red, blue) * max_side * max_side + std::max(red, blue),
          red + blue,
          red * blue,
          red * max_side + blue,
          red * 64 + blue,
          (a * board.rows + b) * max_side * max_side + c * board.rows + d,
          (b * board.cols + a) * max_side * max_side + d * board.cols + c};
}

void add_shared_keys(List& list, const Survey& survey) {
  std::array<std::bitset<key_range>, key_count> seen;
  int marked = 0;
  for (const Step step : survey.needed) {
    const Position& position = survey.positions[step.from];
    for (; survey.positions[marked].depth < position.depth; ++marked) {
      const auto keys = lossy_keys(survey.board, survey.positions[marked]);
      for (std::size_t i = 0; i < key_count; ++i) seen[i][keys[i]] = true;
    }
    const auto keys = lossy_keys(survey.board, position);
    for (std::size_t i = 0; i < key_count; ++i) {
      if (seen[i][keys[i]]) list.add(Kind::shared_key, static_cast<int>(i), number(step.tilt));
    }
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
    list.add(Kind::false_win, tilt, red_first,
             2 * when + board.is_wall(ahead(board.hole, step.tilt)));
    list.add(Kind::false_win_gap, tilt, red_first,
             std::min(Roll::distance(position.red, position.blue), 3));
    list.add(Kind::false_win_gap, 4, red_first, Roll::distance(position.red, position.blue));
    list.add(Kind::false_win_line, tilt, Roll::distance(position.blue, board.hole));
  } else if (target == blue_drops) {
    list.add(Kind::blue_drop, tilt, survey.wins(), board.is_wall(ahead(board.hole, step.tilt)));
  } else if (!survey.wins() && target > step.from) {
    list.add(Kind::vain_collision, tilt, static_cast<int>(Motion(survey, step).collision));
  }
}

}  // namespace

std::vector<std::uint32_t> features(const Board& board, Question question) {
  const Survey survey(board, question);
  List list;
  add_board(list, survey);
  add_start(list, survey);
  add_search(list, survey);
  add_bounds(list, survey);
  add_limit(list, survey, question);
  add_shared_keys(list, survey);
  for (const Step step : survey.needed) add_needed_step(list, survey, step);
  for (int from = 0; from < survey.tempting; ++from) {
    for (const Tilt tilt : all_tilts) add_temptation(list, survey, {from, tilt});
  }
  return std::move(list).finish();
}

}  // namespace crosscheck::marble
