// Ways to make one valid board of another.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "crosscheck/harness/random.hpp"
#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

struct Size {
  friend constexpr bool operator==(Size, Size) = default;

  [[nodiscard]] constexpr int inner_cells() const { return (rows - 2) * (cols - 2); }
  [[nodiscard]] constexpr bool holds_pieces() const { return inner_cells() >= 3; }

  int rows;
  int cols;
};

inline constexpr std::array<Cell Board::*, 3> all_pieces = {&Board::hole, &Board::red,
                                                            &Board::blue};
inline constexpr int board_symmetries = 8;

constexpr Size size_of(const Board& board) { return {board.rows, board.cols}; }

constexpr bool holds_piece(const Board& board, Cell cell) {
  return cell == board.hole || cell == board.red || cell == board.blue;
}

constexpr Cell ahead(Cell cell, Tilt tilt) {
  constexpr std::array<Cell, 4> offsets = {{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  const Cell offset = offsets[static_cast<std::size_t>(tilt)];
  return {cell.row + offset.row, cell.col + offset.col};
}

constexpr Tilt opposite(Tilt tilt) { return static_cast<Tilt>(static_cast<int>(tilt) ^ 1); }

// In reading order.
std::vector<Cell> inner_cells(const Board& board);
int inner_walls(const Board& board);

// Only the border. The pieces are still to be placed.
Board empty_board(Size size);

// `size` holds the pieces.
Board random_board(Size size, int wall_percent, Random& random);

// Symmetry 0 changes nothing, and 0 to 3 keep the size.
Board turned(const Board& board, int symmetry);
Board transposed(const Board& board);

// `cell` is inside the border and holds no piece.
Board with_wall_toggled(Board board, Cell cell);

// `cell` is inside the border. A wall there goes, and a piece there trades places.
Board with_piece_at(Board board, Cell Board::* piece, Cell cell);

// The board after one tilt, unless a marble drops.
std::optional<Board> tilted(Board board, Tilt tilt);

// A piece in that inner row moves to a free cell that touches it from above or below, if there is
// one.
std::optional<Board> without_row(Board board, int row);

// With a row of floor, or of wall, before `row`. The board has fewer than max_side rows.
Board with_row(Board board, int row, bool wall);

// One small random change that keeps the size.
Board randomly_edited(const Board& board, Random& random);

}  // namespace crosscheck::marble
