#include "crosscheck/problems/marble/exported/mistaken_tilt.hpp"

#include <cstddef>

namespace crosscheck::marble::mistaken {
namespace {

constexpr int no_cell = -1;
constexpr std::array<int, 4> step_of_tilt = {-1, 1, -max_side, max_side};

int number_of(Cell cell) { return cell.row * max_side + cell.col; }

}  // namespace

Maze::Maze(const Board& board, MistakeId mistake, const Parameters& parameters)
    : mistake_(mistake),
      parameters_(parameters),
      start_{number_of(board.red), number_of(board.blue)},
      hole_(number_of(board.hole)) {
  const bool swapped = mistake == MistakeId::rows_and_columns_swapped;
  for (int row = 0; row < board.rows; ++row) {
    for (int col = 0; col < board.cols; ++col) {
      const bool out_of_bounds = swapped && (row >= board.cols || col >= board.rows);
      blocked_[number_of({row, col})] = out_of_bounds || board.is_wall({row, col});
    }
  }
  if (mistake == MistakeId::stale_marbles) blocked_[start_.red] = blocked_[start_.blue] = true;
}

Tilted Maze::tilt(Position from, Tilt direction) const {
  const int step = step_of_tilt[static_cast<std::size_t>(direction)];
  Position to = roll_both(from, step);
  // Of use only if the marbles are in one line.
  const bool red_in_front = (from.red - from.blue) * step > 0;

  const Outcome outcome = outcome_of(to, red_in_front);
  if (outcome == Outcome::goes_on && to.red == to.blue &&
      mistake_ != MistakeId::marbles_pass_through) {
    (sets_back_blue(red_in_front, direction) ? to.blue : to.red) -= step;
  }
  return {outcome, to};
}

int Maze::roll(int cell, int step, int hole, int obstacle) const {
  int cells_left = mistake_ == MistakeId::short_roll ? parameters_.longest_roll : max_side;
  while (cells_left-- > 0 && !blocked_[cell + step] && cell + step != obstacle) {
    cell += step;
    if (cell == hole) break;
  }
  return cell;
}

Position Maze::roll_both(Position from, int step) const {
  const int red_hole = mistake_ == MistakeId::hole_only_at_rest ? no_cell : hole_;
  const int blue_hole = mistake_ == MistakeId::blue_rolls_over_hole ? no_cell : red_hole;
  const int red_obstacle = mistake_ == MistakeId::red_rolls_first ? from.blue : no_cell;
  return {roll(from.red, step, red_hole, red_obstacle), roll(from.blue, step, blue_hole, no_cell)};
}

Outcome Maze::outcome_of(Position rolled, bool red_in_front) const {
  const bool blue_drops = rolled.blue == hole_ && mistake_ != MistakeId::blue_rolls_over_hole;
  if (rolled.red != hole_) return blue_drops ? Outcome::lost : Outcome::goes_on;
  const bool wins = !blue_drops || mistake_ == MistakeId::both_drop_wins ||
                    (mistake_ == MistakeId::win_before_blue_stops && red_in_front);
  return wins ? Outcome::won : Outcome::lost;
}

bool Maze::sets_back_blue(bool red_in_front, Tilt direction) const {
  if (mistake_ == MistakeId::blue_always_set_back) return true;
  const bool confused =
      mistake_ == MistakeId::wrong_marble_set_back ||
      (mistake_ == MistakeId::wrong_set_back_downward && direction == parameters_.confusing);
  return red_in_front != confused;
}

}  // namespace crosscheck::marble::mistaken
