#include "crosscheck/problems/marble/generate.hpp"

#include <algorithm>

#include "crosscheck/harness/choices/climb.hpp"
#include "crosscheck/problems/marble/events.hpp"
#include "crosscheck/problems/marble/known_cases.hpp"

namespace crosscheck::marble {
namespace {

auto random_edits(Random& random) {
  return [&random](const Board& board) { return randomly_edited(board, random); };
}

Size any_size(Random& random, int least_side = min_side) {
  while (true) {
    const Size size{random.between(least_side, max_side), random.between(least_side, max_side)};
    if (size.holds_pieces()) return size;
  }
}

// Small boards have little play, and bugs at the far edges need the full size.
Size medium_size(Random& random) {
  Size size = any_size(random, 5);
  if (random.percent(35)) size.rows = max_side;
  if (random.percent(35)) size.cols = max_side;
  return size;
}

Board sparse_board(Size size, Random& random) {
  const int wall_percent = random.between(5, 35);
  return random_board(size, wall_percent, random);
}

// In any of the orientations that keep its size.
Board reoriented(const Board& board, Random& random) {
  return turned(board, random.between(0, board.rows == board.cols ? board_symmetries - 1 : 3));
}

// Every position along a shortest win needs one tilt fewer than the one before.
Board played_until(Board board, int tilts_left) {
  if (tilts_needed(board) <= tilts_left) return board;
  const StateGraph graph(board, boj_15653);
  const Position& position = graph.positions[graph.path[*graph.fewest - tilts_left].from];
  board.red = position.red;
  board.blue = position.blue;
  return board;
}

// It may fall short.
Board climb_to_tilts(int tilts, Size size, Random& random) {
  const auto capped = [tilts](const Board& board) { return std::min(tilts_needed(board), tilts); };
  return played_until(climb(sparse_board(size, random), 600, random_edits(random), capped, tilts),
                      tilts);
}

// Drifts away from the stored board first, so that no two results are alike.
Board descend_to_tilts(int tilts, Size size, Random& random) {
  const auto capped = [tilts](const Board& board) { return std::min(tilts_needed(board), tilts); };
  const Board start = reoriented(deepest_board(size), random);
  return played_until(climb(start, 80, random_edits(random), capped), tilts);
}

// Adds events that the answer depends on, and keeps the answer.
Board enriched(const Board& start, Random& random, Question question) {
  const int tilts = tilts_needed(start);
  return climb(start, 60, random_edits(random), [=](const Board& board) {
    return tilts_needed(board) == tilts ? Events(StateGraph(board, question)).count() : -1;
  });
}

Board with_tilts(int tilts, Size size, Random& random, Question question) {
  Board board = climb_to_tilts(tilts, size, random);
  if (tilts_needed(board) != tilts) board = descend_to_tilts(tilts, size, random);
  return random.percent(60) ? enriched(board, random, question) : board;
}

Board aim_anywhere(Size size, Random& random, Question /*question*/) {
  const int wall_percent = random.between(0, 70);
  return random_board(size, wall_percent, random);
}

Board aim_short(Size size, Random& random, Question question) {
  const int tilts = random.between(1, judge_tilt_limit + 2);
  return with_tilts(tilts, size, random, question);
}

Board aim_at_limit(Size size, Random& random, Question question) {
  const int tilts = random.between(judge_tilt_limit, judge_tilt_limit + 1);
  return with_tilts(tilts, size, random, question);
}

Board aim_deep(Size size, Random& random, Question /*question*/) {
  const int most = tilts_needed(deepest_board(size));
  const int tilts = random.percent(40) ? most : random.between((most + 2) / 3, most);
  return descend_to_tilts(tilts, size, random);
}

Board with_farthest_hole(const Board& board) {
  std::vector<Board> moved;
  for (const Cell cell : inner_cells(board))
    moved.push_back(with_piece_at(board, &Board::hole, cell));
  return std::ranges::max(moved, {}, tilts_needed);
}

// A crowded search, with the hole wherever the search comes last, or never.
Board aim_wide(Size size, Random& random, Question question) {
  Board board = reoriented(widest_board(size), random);
  for (int edits = random.between(0, 2); edits > 0; --edits) board = randomly_edited(board, random);
  const bool wins = random.percent(70);
  if (wins) board = with_farthest_hole(board);
  if (wins && question.tilt_limit != no_tilt_limit)
    board = played_until(board, question.tilt_limit);
  return climb(board, 8, random_edits(random), [=](const Board& next) {
    const StateGraph graph(next, question);
    return graph.wins() == wins ? graph.searched : 0;
  });
}

// A crowded search that ends at the limit, so that its order and its queue both matter.
Board aim_wide_at_limit(Size size, Random& random, Question /*question*/) {
  const int tilts = judge_tilt_limit + (random.percent(70) ? 0 : 1);
  const Board start = randomly_edited(reoriented(widest_board(size), random), random);
  Board board = start;
  for (int tries = 40; tries > 0 && tilts_needed(board) != tilts; --tries) {
    const Board walls = randomly_edited(start, random);
    board =
        played_until(with_piece_at(walls, &Board::hole, random.pick(inner_cells(walls))), tilts);
  }
  return board;
}

// No win, but only just: a wrong rule is likely to find one.
Board aim_near_win(Size size, Random& random, Question question) {
  const int tilts = random.between(1, judge_tilt_limit - 2);
  const Board start = climb_to_tilts(tilts, size, random);
  return climb(start, 40, random_edits(random), [=](const Board& board) {
    return tilts_needed(board) == never ? Events(StateGraph(board, question)).count() : -1;
  });
}

// A tilt that drops both marbles, before the win if there is one.
Board aim_both_drop(Size size, Random& random, Question question) {
  const Event wanted = random.percent(60) ? Event::red_then_blue_drop : Event::blue_then_red_drop;
  const auto found = [=](const Board& board) {
    return Events(StateGraph(board, question)).has(wanted);
  };
  return climb(sparse_board(size, random), 100, random_edits(random), found, 1);
}

Size tiny_size(Random& random) {
  const Size size{min_side, random.percent(40) ? 5 : random.between(5, max_side)};
  return random.percent(50) ? size : Size{size.cols, size.rows};
}

// Just large enough for a win at the limit.
Size smallest_size_for_limit(Random& random) {
  const Size size = random.pick(std::array<Size, 4>{{{4, 8}, {5, 6}, {5, 7}, {6, 6}}});
  return random.percent(50) ? size : Size{size.cols, size.rows};
}

Size large_size(Random& random) {
  return random.percent(60) ? Size{max_side, max_side} : any_size(random, 7);
}

struct Aim {
  int limited_share;  // In percent, where the tilts have a limit.
  int unlimited_share;
  Size (*size)(Random&);
  Board (*board)(Size, Random&, Question);
};

constexpr auto uniform_size = [](Random& random) { return any_size(random); };

constexpr std::array<Aim, 11> aims = {{{6, 6, uniform_size, aim_anywhere},
                                       {3, 4, tiny_size, aim_anywhere},
                                       {5, 6, uniform_size, aim_short},
                                       {23, 25, medium_size, aim_short},
                                       {3, 3, smallest_size_for_limit, aim_at_limit},
                                       {24, 9, medium_size, aim_at_limit},
                                       {15, 3, large_size, aim_wide_at_limit},
                                       {4, 22, large_size, aim_deep},
                                       {4, 7, large_size, aim_wide},
                                       {7, 8, medium_size, aim_near_win},
                                       {6, 7, medium_size, aim_both_drop}}};

const Aim& pick_aim(Random& random, Question question) {
  int left = random.between(0, 99);
  return *std::ranges::find_if(aims, [&](const Aim& aim) {
    left -= question.tilt_limit == no_tilt_limit ? aim.unlimited_share : aim.limited_share;
    return left < 0;
  });
}

Board with_rows_changed(const Board& board, Random& random) {
  if (board.rows < max_side && random.percent(50)) {
    const int row = random.between(1, board.rows - 1);
    return with_row(board, row, random.percent(30));
  }
  return without_row(board, random.between(1, board.rows - 2)).value_or(board);
}

}  // namespace

Board generate(Random& random, Question question) {
  const Aim& aim = pick_aim(random, question);
  const Size size = aim.size(random);
  return aim.board(size, random, question);
}

Board generate_uniform(Random& random) {
  const Size size = any_size(random);
  const int wall_percent = random.between(0, 50);
  return random_board(size, wall_percent, random);
}

bool Constraints::is_met_by(const Board& board) const {
  return (!size || size == size_of(board)) && (!tilts || tilts == tilts_needed(board));
}

Board generate_towards(const Constraints& wanted, Random& random, Question question) {
  if (wanted.tilts.value_or(never) == never) {
    const Aim& aim = pick_aim(random, question);
    return aim.board(wanted.size ? *wanted.size : aim.size(random), random, question);
  }
  Size size = wanted.size ? *wanted.size : medium_size(random);
  if (!wanted.size && tilts_needed(deepest_board(size)) < *wanted.tilts)
    size = {max_side, max_side};
  // A short climb from a random board seldom gets this far.
  if (*wanted.tilts > 2 * judge_tilt_limit) return descend_to_tilts(*wanted.tilts, size, random);
  return with_tilts(*wanted.tilts, size, random, question);
}

Board mutate(const Board& board, Random& random) {
  switch (random.between(0, 9)) {
    case 0:
    case 1:
      return turned(board, random.between(1, board_symmetries - 1));
    case 2:
      return with_rows_changed(board, random);
    case 3:
      return transposed(with_rows_changed(transposed(board), random));
    case 4:
      return tilted(board, random.pick(all_tilts)).value_or(board);
    case 5:
      return climb(board, 8, random_edits(random), tilts_needed);
    default:
      return randomly_edited(board, random);
  }
}

}  // namespace crosscheck::marble
