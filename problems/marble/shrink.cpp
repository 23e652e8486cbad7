#include <algorithm>
#include <tuple>

#include "crosscheck/problems/marble/description.hpp"
#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/problems/marble/stop_table.hpp"

namespace crosscheck::marble {
namespace {

using Boards = std::vector<Board>;

// Pairs of steps that try every cell are too many for a slow program until the board is this small.
constexpr int few_cells = 30;

auto complexity(const Board& board) {
  int spread = 0;
  for (const Cell cell : inner_cells(board)) {
    if (board.is_wall(cell) || holds_piece(board, cell)) spread += StopTable::place_of(cell);
  }
  return std::tuple(size_of(board).inner_cells(), inner_walls(board), board.rows, spread,
                    StopTable::place_of(board.red), StopTable::place_of(board.blue));
}

Boards without_a_line(const Board& board) {
  Boards boards;
  for (int row = 1; row < board.rows - 1; ++row) {
    if (const auto cut = without_row(board, row)) boards.push_back(*cut);
  }
  const Board on_its_side = transposed(board);
  for (int col = 1; col < board.cols - 1; ++col) {
    if (const auto cut = without_row(on_its_side, col)) boards.push_back(transposed(*cut));
  }
  return boards;
}

Boards without_a_wall(const Board& board) {
  Boards boards;
  for (const Cell cell : inner_cells(board)) {
    if (board.is_wall(cell)) boards.push_back(with_wall_toggled(board, cell));
  }
  return boards;
}

Boards after_a_tilt(const Board& board) {
  Boards boards;
  for (const Tilt tilt : all_tilts) {
    if (const auto next = tilted(board, tilt)) boards.push_back(*next);
  }
  return boards;
}

Boards with_a_wall_toggled(const Board& board) {
  Boards boards;
  for (const Cell cell : inner_cells(board)) {
    if (!holds_piece(board, cell)) boards.push_back(with_wall_toggled(board, cell));
  }
  return boards;
}

Boards with_a_piece_moved(const Board& board) {
  Boards boards;
  for (const auto piece : all_pieces) {
    for (const Cell cell : inner_cells(board)) boards.push_back(with_piece_at(board, piece, cell));
  }
  return boards;
}

Boards other_orientations(const Board& board) {
  Boards boards;
  for (int symmetry = 1; symmetry < board_symmetries; ++symmetry) {
    boards.push_back(turned(board, symmetry));
  }
  return boards;
}

// The twelve boards that have no free cell.
Boards smallest_boards() {
  Boards boards;
  std::string row = "BOR";
  do {
    const std::string text = "3 5\n#####\n#" + row + "#\n#####\n";
    Scanner in(text);
    const Board board = read_board(in);
    boards.insert(boards.end(), {board, transposed(board)});
  } while (std::ranges::next_permutation(row).found);
  return boards;
}

}  // namespace

std::vector<Board> shrink_steps(const Board& board) {
  Boards steps;
  const auto offer = [&steps, limit = complexity(board)](const Boards& boards) {
    for (const Board& next : boards) {
      if (complexity(next) < limit) steps.push_back(next);
    }
  };
  const auto offer_both = [&](Boards (*first)(const Board&), Boards (*second)(const Board&)) {
    for (const Board& half_way : first(board)) offer(second(half_way));
  };

  offer(smallest_boards());
  offer(without_a_line(board));
  offer(without_a_wall(board));
  // The marbles' first cells often hold a line in place that the failure does not need.
  offer_both(after_a_tilt, without_a_line);
  offer(other_orientations(board));
  offer(with_a_piece_moved(board));
  offer_both(without_a_line, without_a_line);
  if (size_of(board).inner_cells() <= few_cells) {
    offer_both(without_a_line, with_a_wall_toggled);
    offer_both(without_a_wall, with_a_wall_toggled);
    offer_both(without_a_line, with_a_piece_moved);
  }
  return steps;
}

}  // namespace crosscheck::marble
