// The spaces of `sweep --cells N` and `sweep --tilts`.
#pragma once

#include <memory>

#include "crosscheck/harness/sweep/space.hpp"
#include "crosscheck/problems/marble/lockstep.hpp"

namespace crosscheck::marble {

// Every valid board whose interior has at most so many cells, shape by shape, the smallest first.
class BoardNumbering {
 public:
  // Throws an Error if there are no such boards, or too many to count.
  explicit BoardNumbering(std::uint64_t most_cells);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] Board board(std::uint64_t number) const;

 private:
  struct Shape {
    Board frame;  // Only the border.
    std::vector<Cell> interior;
    std::uint64_t first_number;
  };

  void add_shape(int inner_rows, int inner_cols);

  std::vector<Shape> shapes_;
  std::uint64_t size_ = 0;
};

// `kernels` must outlive the result.
std::shared_ptr<const Sweeps> sweeps(Question question, Kernels kernels = engine::kernels());

// The space of `sweep --tilts`: on the largest board, every place of the hole and the marbles, each
// direction, and every filling of the lines along which the marbles then roll. The other
// cells are filled with noise. For each of four directions, the marbles lie on one line in
// 64*7*(6*2^5 + 56*2^6) situations, and on two in 64*56*(14*2^13 + 48*2^14).
// `problem` and `kernels` must outlive the result.
std::unique_ptr<Space> tilt_space(const Problem& problem, Kernels kernels);

}  // namespace crosscheck::marble
