// Wins that a look at the board before the search would lose: one that gives up early, or takes a
// symmetry for granted.
#include <algorithm>

#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/problems/marble/features/families.hpp"
#include "crosscheck/problems/marble/motion.hpp"
#include "crosscheck/problems/marble/terrain.hpp"

namespace crosscheck::marble {
namespace {

void add_symmetries(List& list, const Survey& survey) {
  const Board& board = survey.board;
  if (survey.needed.empty() || survey.needed.front().from != 0) return;
  // A first tilt that is left out could be made up for on coming back to the start.
  const auto leads_back = [](const Position& from) {
    return std::ranges::count(from.targets, 0) > 0;
  };
  if (std::ranges::any_of(survey.positions, leads_back)) return;
  for (int symmetry = 1; symmetry < board_symmetries; ++symmetry) {
    if (!keeps_walls(board, symmetry)) continue;
    const Board image = turned(board, symmetry);
    const int tilt = number(survey.path.front().tilt);
    list.add(Family::symmetric_walls, tilt, symmetry);
    if (image.hole == board.hole) list.add(Family::symmetric_maze, symmetry, tilt);
    list.add_steps(Family::symmetric_walls, *survey.fewest, 3, board_symmetries + symmetry);
    if (image.red == board.blue) list.add(Family::symmetric_marbles, symmetry);
  }
}

void add_lone_marbles(List& list, const Survey& survey) {
  const Board& board = survey.board;
  const LoneTilts alone(board);
  const int red = alone.from(board.red);
  const int blue = alone.from(board.blue);
  if (red == LoneTilts::out_of_reach) {
    list.add(Family::lone_marble, 0, 3);
  } else {
    list.add_ladder(Family::lone_marble, red - *survey.fewest, 0);
    list.add_ladder(Family::lone_marble, *survey.fewest - red, 1);
    list.add_ladder(Family::lone_marble, red - blue, 2);
  }
}

// How often a scan of the cells, forwards and backwards by turns, passes before it has spread from
// red to the hole. The two are joined.
int scans_to_hole(const Board& board) {
  std::vector<Cell> cells = inner_cells(board);
  std::array<std::array<bool, max_side>, max_side> marks{};
  const auto reached = [&marks](Cell cell) -> bool& { return marks[cell.row][cell.col]; };
  reached(board.red) = true;
  int scans = 0;
  for (; !reached(board.hole); ++scans, std::ranges::reverse(cells)) {
    for (const Cell cell : cells) {
      const auto is_reached = [&](Tilt tilt) { return reached(ahead(cell, tilt)); };
      if (!board.is_wall(cell) && std::ranges::any_of(all_tilts, is_reached)) reached(cell) = true;
    }
  }
  return scans;
}

}  // namespace

void add_shortcuts(List& list, const Survey& survey) {
  if (!survey.wins()) return;
  const Board& board = survey.board;
  add_symmetries(list, survey);
  add_lone_marbles(list, survey);
  list.add_steps(Family::winding, scans_to_hole(board), 1);
  list.add_steps(Family::wall_count, inner_walls(board), 8, 0);
  if (inner_walls(board) <= 1) {
    list.add_steps(Family::wall_count, *survey.fewest, 1, 1 + inner_walls(board));
  }
}

}  // namespace crosscheck::marble
