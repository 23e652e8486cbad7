#include "crosscheck/problems/marble/known_cases.hpp"

#include <algorithm>

#include "crosscheck/problems/embedded.hpp"

namespace crosscheck::marble {
namespace {

std::vector<Board> stored(std::string_view path) {
  return read_stored(embedded_file(path), read_board);
}

const std::vector<Board>& deepest_boards() {
  static const std::vector<Board> boards = stored("corpus/hard/deepest.in");
  return boards;
}

const std::vector<Board>& widest_boards() {
  static const std::vector<Board> boards = stored("corpus/hard/widest.in");
  return boards;
}

// Only sizes with no more rows than columns are stored.
Board of_size(const std::vector<Board>& boards, Size size) {
  if (size.rows <= size.cols) return *std::ranges::find(boards, size, size_of);
  return transposed(of_size(boards, {size.cols, size.rows}));
}

}  // namespace

Board deepest_board(Size size) { return of_size(deepest_boards(), size); }
Board widest_board(Size size) { return of_size(widest_boards(), size); }

std::vector<Board> hard_cases() {
  std::vector<Board> boards = deepest_boards();
  boards.insert(boards.end(), widest_boards().begin(), widest_boards().end());
  return boards;
}

std::vector<Board> starters(Question question) {
  if (question.tilt_limit == no_tilt_limit) return stored("corpus/starters/15653.in");
  if (question.format == Question::Format::can_win) return stored("corpus/starters/13459.in");
  if (question.format == Question::Format::count) return stored("corpus/starters/13460.in");
  return stored("corpus/starters/15644.in");
}

}  // namespace crosscheck::marble
