#include "crosscheck/reference/marble.hpp"

#include <cstddef>
#include <vector>

namespace crosscheck::marble::reference {
namespace {

Cell neighbour(Cell cell, Tilt direction) {
  if (direction == Tilt::left) return {cell.row, cell.col - 1};
  if (direction == Tilt::right) return {cell.row, cell.col + 1};
  if (direction == Tilt::up) return {cell.row - 1, cell.col};
  return {cell.row + 1, cell.col};
}

// Rolls a marble one cell on, and tells whether it could. A marble in the hole has no cell.
bool roll_one_cell(const Board& board, std::optional<Cell>& marble, std::optional<Cell> other,
                   Tilt direction) {
  if (!marble) return false;
  const Cell next = neighbour(*marble, direction);
  if (board.is_wall(next) || next == other) return false;
  marble = next;
  if (next == board.hole) marble.reset();
  return true;
}

// A depth-first search that remembers the positions from which it failed.
class Search {
 public:
  explicit Search(const Board& board)
      : board_(board), cells_(board.rows * board.cols), failed_with_(cells_ * cells_) {}

  // The first path that wins from this position with at most `tilts` tilts.
  std::optional<Path> win(Cell red, Cell blue, int tilts) {
    int& failed_with = failed_with_[number(red) * cells_ + number(blue)];
    if (tilts <= failed_with) return std::nullopt;

    for (const Tilt direction : all_tilts) {
      const Landing landing = tilt(board_, red, blue, direction);
      if (!landing.blue) continue;
      if (!landing.red) return Path{direction};
      if (std::optional<Path> path = win(*landing.red, *landing.blue, tilts - 1)) {
        path->insert(path->begin(), direction);
        return path;
      }
    }

    if (failed_with == 0) ++positions_tried_;
    failed_with = tilts;
    return std::nullopt;
  }

  [[nodiscard]] int positions_tried() const { return positions_tried_; }

 private:
  [[nodiscard]] int number(Cell cell) const { return cell.row * board_.cols + cell.col; }

  Board board_;
  std::size_t cells_;
  // For each position, the most tilts that are known not to be enough. None never are.
  std::vector<int> failed_with_;
  int positions_tried_ = 0;
};

}  // namespace

Landing tilt(const Board& board, Cell red, Cell blue, Tilt direction) {
  Landing now{red, blue};
  while (true) {
    const bool red_moved = roll_one_cell(board, now.red, now.blue, direction);
    const bool blue_moved = roll_one_cell(board, now.blue, now.red, direction);
    if (!red_moved && !blue_moved) return now;
  }
}

std::optional<Path> shortest_path(const Board& board, int tilt_limit) {
  Search search(board);
  for (int tilts = 1; tilts <= tilt_limit; ++tilts) {
    const int tried_before = search.positions_tried();
    if (std::optional<Path> path = search.win(board.red, board.blue, tilts)) return path;
    // This round tried every position up to `tilts - 1` tilts away. If none of them was new, then
    // none lies exactly that far away, and so none lies farther.
    if (search.positions_tried() == tried_before) break;
  }
  return std::nullopt;
}

}  // namespace crosscheck::marble::reference
