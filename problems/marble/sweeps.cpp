#include "crosscheck/problems/marble/sweeps.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/problems/marble/edit.hpp"

namespace crosscheck::marble {
namespace {

constexpr int pieces = 3;  // The hole and the marbles.
constexpr int max_inner_side = max_side - 2;
constexpr std::uint64_t max_boards = std::numeric_limits<std::int64_t>::max();

class Cells : public Space {
 public:
  Cells(const Problem& problem, Question question, Kernels kernels, std::uint64_t most_cells)
      : problem_(problem), question_(question), kernels_(kernels), numbering_(most_cells) {}

  [[nodiscard]] Facts facts() const override {
    // Not a multiple of any vector's width, so every block ends in a part of one.
    return {"boards", numbering_.size(), 2001, names_of(kernels_)};
  }

  // The first tilts are enough: any position that the marbles reach is a board of the space too.
  [[nodiscard]] Tally check(Block block, const std::atomic<bool>&) const override {
    std::vector<Board> boards;
    boards.reserve(block.last - block.first);
    for (std::uint64_t number = block.first; number < block.last; ++number) {
      boards.push_back(numbering_.board(number));
      if (auto difference = compare_first_tilts(boards.back())) {
        return {boards.size(), shrunk(boards.back(), *difference)};
      }
    }
    if (auto mismatch = compare_answers(boards, question_.tilt_limit, kernels_)) {
      return {mismatch->index + 1, shrunk(boards[mismatch->index], mismatch->difference)};
    }
    return {boards.size(), std::nullopt};
  }

 private:
  [[nodiscard]] SweepFinding shrunk(const Board& board, const std::string& difference) const {
    return shrunk_finding(problem_, print_board(board), difference, [this](std::string_view input) {
      Scanner in(input);
      return compare_steps(read_board(in), question_, kernels_);
    });
  }

  const Problem& problem_;
  Question question_;
  Kernels kernels_;
  BoardNumbering numbering_;
};

}  // namespace

BoardNumbering::BoardNumbering(std::uint64_t most_cells) {
  if (most_cells < pieces) {
    throw Error(fmt::format("--cells needs at least {}, for the hole and the marbles", pieces));
  }
  const auto largest = std::min<std::uint64_t>(most_cells, max_inner_side * max_inner_side);
  for (int cells = pieces; cells <= static_cast<int>(largest); ++cells) {
    for (int rows = 1; rows <= max_inner_side; ++rows) {
      if (cells % rows == 0 && cells / rows <= max_inner_side) add_shape(rows, cells / rows);
    }
  }
}

void BoardNumbering::add_shape(int inner_rows, int inner_cols) {
  const Board frame = empty_board({inner_rows + 2, inner_cols + 2});
  Shape shape{frame, inner_cells(frame), size_};
  const std::uint64_t cells = shape.interior.size();
  const std::uint64_t placings = cells * (cells - 1) * (cells - 2);
  if (placings > (max_boards - size_) >> (cells - pieces)) {
    throw Error(fmt::format(
        "the space is too large to count: there are over 2^63 boards of up to {} cells", cells));
  }
  size_ += placings << (cells - pieces);
  shapes_.push_back(std::move(shape));
}

// The digits of the number place the hole, red and blue. The bits that remain are the walls.
Board BoardNumbering::board(std::uint64_t number) const {
  const Shape& shape = *--std::ranges::upper_bound(shapes_, number, {}, &Shape::first_number);
  std::array<Cell, std::size_t{max_inner_side} * max_inner_side> free;
  std::ranges::copy(shape.interior, free.begin());
  std::size_t free_count = shape.interior.size();

  Board board = shape.frame;
  std::uint64_t digits = number - shape.first_number;
  for (Cell* piece : {&board.hole, &board.red, &board.blue}) {
    const std::size_t chosen = digits % free_count;
    digits /= free_count;
    *piece = free[chosen];
    free[chosen] = free[--free_count];
  }
  for (std::size_t i = 0; i < free_count; ++i) {
    if ((digits >> i & 1) != 0) board.add_wall(free[i]);
  }
  return board;
}

std::shared_ptr<const Sweeps> sweeps(Question question, Kernels kernels) {
  const auto cells = [=](const Problem& problem, std::uint64_t most) {
    return std::make_unique<Cells>(problem, question, kernels, most);
  };
  const auto tilts = [=](const Problem& problem, auto) { return tilt_space(problem, kernels); };
  return std::make_shared<Sweeps>(std::vector<SpaceOption>{
      {"cells", "Marble Escape: every board whose interior has at most N cells", 9, cells},
      {"tilts", "Marble Escape: each tilt, with every filling of the marbles' lines", {}, tilts}});
}

}  // namespace crosscheck::marble
