// Wins that lie beyond a guessed bound: on the tilts, on the positions or on the room in a queue.
#include <algorithm>

#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/problems/marble/features/families.hpp"
#include "crosscheck/problems/marble/motion.hpp"

namespace crosscheck::marble {
namespace {

// A guess is often a multiple of one of the board's measures.
void add_bounds_for_size(List& list, const Survey& survey) {
  const Board& board = survey.board;
  const int tilts = *survey.fewest;
  const int area = size_of(board).inner_cells();
  const int floor = area - inner_walls(board);
  for (int side = max_side; side >= board.rows; --side) {
    list.add_steps(Family::long_for_side, 4 * tilts, 2 * side, side);
  }
  for (int side = max_side; side >= board.cols; --side) {
    list.add_steps(Family::long_for_side, 4 * tilts, 2 * side, max_side + side);
  }
  list.add_steps(Family::long_for_area, 8 * tilts, area, board.rows < board.cols);
  list.add_steps(Family::long_for_area, 4 * tilts, board.rows + board.cols, 2);
  list.add_steps(Family::long_for_floor, 8 * tilts, floor);
  list.add_steps(Family::crowded_for_size, 2 * survey.searched, board.rows * board.cols);
}

// A level that is cut short loses its last positions, and which those are depends on the order.
void add_places_in_levels(List& list, const Survey& survey) {
  constexpr int positions_a_step = 8;
  int most_before = 0;
  int most_after = 0;
  int most_nearer = 0;
  const auto way_left = [&](const Position& position) {
    return Roll::distance(position.red, survey.board.hole);
  };
  for (const Step step : survey.needed) {
    const auto level = std::ranges::equal_range(survey.positions, survey.positions[step.from].depth,
                                                {}, &Position::depth);
    const auto needed = survey.positions.begin() + step.from;
    most_before = std::max<int>(most_before, needed - level.begin());
    most_after = std::max<int>(most_after, level.end() - needed - 1);
    const auto is_nearer = [&](const Position& other) {
      return way_left(other) < way_left(*needed);
    };
    most_nearer = std::max<int>(most_nearer, std::ranges::count_if(level, is_nearer));
  }
  list.add_steps(Family::place_in_level, most_before, positions_a_step, 0);
  list.add_steps(Family::place_in_level, most_after, positions_a_step, 1);
  list.add_steps(Family::place_in_level, most_nearer, positions_a_step, 2);
}

// A search that marks positions late, or never, queues one for each way that leads there.
void add_walks(List& list, const Survey& survey) {
  constexpr int plenty = 1 << 20;
  std::vector<int> ways(survey.positions.size());
  ways[0] = 1;
  int queued = 0;
  int wins = 0;
  for (int from = 0; from < survey.searched; ++from) {
    queued = std::min(queued + ways[from], plenty);
    for (const Target to : survey.positions[from].targets) {
      if (to == red_drops) wins = std::min(wins + ways[from], plenty);
      if (to >= 0 && survey.positions[to].depth > survey.positions[from].depth) {
        ways[to] = std::min(ways[to] + ways[from], plenty);
      }
    }
  }
  list.add_ladder(Family::walks, queued);
  list.add_ladder(Family::shortest_wins, wins);
}

}  // namespace

void add_extremes(List& list, const Survey& survey) {
  constexpr int positions_a_step = 25;
  if (!survey.wins()) return;
  list.add_steps(Family::late_win, survey.searched, positions_a_step);
  list.add_steps(Family::depth, *survey.fewest, 2, 1);
  add_bounds_for_size(list, survey);
  add_places_in_levels(list, survey);
  add_walks(list, survey);
}

}  // namespace crosscheck::marble
