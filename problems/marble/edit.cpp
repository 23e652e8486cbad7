#include "crosscheck/problems/marble/edit.hpp"

#include <algorithm>
#include <bit>

#include "crosscheck/problems/marble/stop_table.hpp"

namespace crosscheck::marble {
namespace {

std::uint16_t wall_row(int cols) { return (1 << cols) - 1; }
std::uint16_t floor_row(int cols) { return 1 | 1 << (cols - 1); }

bool is_free(const Board& board, Cell cell) {
  return !board.is_wall(cell) && !holds_piece(board, cell);
}

Cell random_inner_cell(const Board& board, Random& random) {
  const int row = random.between(1, board.rows - 2);
  const int col = random.between(1, board.cols - 2);
  return {row, col};
}

// A neighbour inside the border, or the cell itself.
Cell random_neighbour(const Board& board, Cell cell, Random& random) {
  const int row = cell.row + random.between(-1, 1);
  const int col = cell.col + random.between(-1, 1);
  return {std::clamp(row, 1, board.rows - 2), std::clamp(col, 1, board.cols - 2)};
}

}  // namespace

std::vector<Cell> inner_cells(const Board& board) {
  std::vector<Cell> cells;
  cells.reserve(size_of(board).inner_cells());
  for (int row = 1; row < board.rows - 1; ++row) {
    for (int col = 1; col < board.cols - 1; ++col) cells.emplace_back(row, col);
  }
  return cells;
}

int inner_walls(const Board& board) {
  int walls = 0;
  for (int row = 1; row < board.rows - 1; ++row) walls += std::popcount(board.walls[row]) - 2;
  return walls;
}

Board empty_board(Size size) {
  Board board{.rows = size.rows, .cols = size.cols};
  std::fill_n(board.walls.begin(), size.rows, floor_row(size.cols));
  board.walls[0] = board.walls[size.rows - 1] = wall_row(size.cols);
  return board;
}

Board random_board(Size size, int wall_percent, Random& random) {
  Board board = empty_board(size);
  std::vector<Cell> cells = inner_cells(board);
  for (const auto piece : all_pieces) {
    std::swap(cells[random.below(cells.size())], cells.back());
    board.*piece = cells.back();
    cells.pop_back();
  }
  for (const Cell cell : cells) {
    if (random.percent(wall_percent)) board.add_wall(cell);
  }
  return board;
}

Board turned(const Board& board, int symmetry) {
  const bool transpose = (symmetry & 4) != 0;
  const auto image = [&](Cell cell) {
    const int row = (symmetry & 1) != 0 ? board.rows - 1 - cell.row : cell.row;
    const int col = (symmetry & 2) != 0 ? board.cols - 1 - cell.col : cell.col;
    return transpose ? Cell(col, row) : Cell(row, col);
  };
  Board result{.rows = board.rows, .cols = board.cols};
  if (transpose) std::swap(result.rows, result.cols);
  for (int row = 0; row < board.rows; ++row) {
    for (int col = 0; col < board.cols; ++col) {
      if (board.is_wall({row, col})) result.add_wall(image({row, col}));
    }
  }
  for (const auto piece : all_pieces) result.*piece = image(board.*piece);
  return result;
}

Board transposed(const Board& board) { return turned(board, 4); }

Board with_wall_toggled(Board board, Cell cell) {
  if (board.is_wall(cell)) {
    board.remove_wall(cell);
  } else {
    board.add_wall(cell);
  }
  return board;
}

Board with_piece_at(Board board, Cell Board::* piece, Cell cell) {
  for (const auto other : all_pieces) {
    if (board.*other == cell) board.*other = board.*piece;
  }
  board.*piece = cell;
  board.remove_wall(cell);
  return board;
}

std::optional<Board> tilted(Board board, Tilt tilt) {
  const Landing landing = StopTable(board).tilt(board.red, board.blue, tilt);
  if (!landing.red || !landing.blue) return std::nullopt;
  board.red = *landing.red;
  board.blue = *landing.blue;
  return board;
}

std::optional<Board> without_row(Board board, int row) {
  for (const auto piece : all_pieces) {
    if ((board.*piece).row != row) continue;
    const auto col = (board.*piece).col;
    const std::array<Cell, 6> neighbours = {{{row - 1, col},
                                             {row + 1, col},
                                             {row - 1, col - 1},
                                             {row - 1, col + 1},
                                             {row + 1, col - 1},
                                             {row + 1, col + 1}}};
    const auto* neighbour =
        std::ranges::find_if(neighbours, [&](Cell cell) { return is_free(board, cell); });
    if (neighbour == neighbours.end()) return std::nullopt;
    board.*piece = *neighbour;
  }
  for (const auto piece : all_pieces) {
    if ((board.*piece).row > row) --(board.*piece).row;
  }
  std::shift_left(board.walls.begin() + row, board.walls.end(), 1);
  board.walls.back() = 0;
  --board.rows;
  return board;
}

Board with_row(Board board, int row, bool wall) {
  for (const auto piece : all_pieces) {
    if ((board.*piece).row >= row) ++(board.*piece).row;
  }
  std::shift_right(board.walls.begin() + row, board.walls.end(), 1);
  board.walls[row] = wall ? wall_row(board.cols) : floor_row(board.cols);
  ++board.rows;
  return board;
}

Board randomly_edited(const Board& board, Random& random) {
  const Cell cell = random_inner_cell(board, random);
  const int choice = random.between(0, 9);
  if (choice < 3) return with_piece_at(board, all_pieces[choice], cell);
  if (holds_piece(board, cell)) return with_piece_at(board, random.pick(all_pieces), cell);

  const Board toggled = with_wall_toggled(board, cell);
  if (choice < 7) return toggled;
  // Two toggles side by side often slide a wall along, which keeps more of the board's play.
  const Cell next = random_neighbour(board, cell, random);
  return next == cell || holds_piece(board, next) ? toggled : with_wall_toggled(toggled, next);
}

}  // namespace crosscheck::marble
