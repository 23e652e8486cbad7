#include "crosscheck/problems/marble/encoding.hpp"

#include <algorithm>

#include "crosscheck/problems/marble/edit.hpp"

namespace crosscheck::marble {
namespace {

constexpr int border = 2;
constexpr int max_inside = max_side - border;

enum Offset { rows_at, cols_at, hole_at, red_at, blue_at, walls_at };
using Layout = std::array<std::uint8_t, walls_at + max_inside>;

Cell next_inside(const Board& board, Cell cell) {
  if (cell.col < board.cols - border) return {cell.row, cell.col + 1};
  return {cell.row % (board.rows - border) + 1, 1};
}

// Pieces that are not placed yet sit in the corner, where they are in nobody's way.
Cell free_cell(const Board& board, std::uint8_t byte) {
  Cell cell(1 + byte / max_inside % max_inside % (board.rows - border),
            1 + byte % max_inside % (board.cols - border));
  while (cell == board.hole || cell == board.red) cell = next_inside(board, cell);
  return cell;
}

std::uint8_t byte_of(Cell cell) { return (cell.row - 1) * max_inside + cell.col - 1; }

unsigned inside_columns(const Board& board) { return (1U << (board.cols - border)) - 1; }

}  // namespace

Board decode(std::span<const std::uint8_t> bytes) {
  Layout layout{};
  std::copy_n(bytes.begin(), std::min(bytes.size(), layout.size()), layout.begin());

  Size size{min_side + layout[rows_at] % max_inside, min_side + layout[cols_at] % max_inside};
  if (!size.holds_pieces()) size.cols = border + all_pieces.size();
  Board board = empty_board(size);
  board.hole = free_cell(board, layout[hole_at]);
  board.red = free_cell(board, layout[red_at]);
  board.blue = free_cell(board, layout[blue_at]);
  for (int row = 1; row < board.rows - 1; ++row) {
    board.walls[row] |= (layout[walls_at + row - 1] & inside_columns(board)) << 1;
  }
  for (const Cell piece : {board.hole, board.red, board.blue}) board.remove_wall(piece);
  return board;
}

std::vector<std::uint8_t> encode(const Board& board) {
  std::vector<std::uint8_t> bytes = {static_cast<std::uint8_t>(board.rows - min_side),
                                     static_cast<std::uint8_t>(board.cols - min_side),
                                     byte_of(board.hole), byte_of(board.red), byte_of(board.blue)};
  for (int row = 1; row < board.rows - 1; ++row) {
    bytes.push_back(board.walls[row] >> 1 & inside_columns(board));
  }
  return bytes;
}

}  // namespace crosscheck::marble
