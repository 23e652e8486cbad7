#include "crosscheck/engine/marble/kernels.hpp"

#include <algorithm>
#include <bit>

#include "crosscheck/engine/cpu.hpp"

namespace crosscheck::marble::engine {
namespace {

constexpr std::array by_level = {
    Kernel{cpu::level_names[cpu::portable], portable::read_tidy, portable::count_tilts,
           portable::tilt_each},
#ifdef __x86_64__
    Kernel{cpu::level_names[cpu::avx2], avx2::read_tidy, avx2::count_tilts, avx2::tilt_each},
    Kernel{cpu::level_names[cpu::avx512], avx2::read_tidy, avx512::count_tilts, avx512::tilt_each},
#endif
};

void count_as_suits(std::span<const Board> boards, int tilt_limit, int* counts) {
  kernels().last(2)[suit_all_paths(boards) ? 1 : 0].count_tilts(boards, tilt_limit, counts);
}

Kernel select_kernel() {
  Kernel kernel = by_level[cpu::selected_level()];
  if (cpu::selected_level() == cpu::avx512) kernel.count_tilts = count_as_suits;
  return kernel;
}

}  // namespace

bool suit_all_paths(std::span<const Board> boards) {
  constexpr std::size_t sample_size = 8;
  const auto is_maze = [](const Board& board) {
    const int inner_cells = (board.rows - 2) * (board.cols - 2);
    int walls = inner_cells - board.rows * board.cols;
    for (const unsigned row : board.walls) walls += std::popcount(row);
    return inner_cells >= 49 && 8 * walls >= inner_cells && 3 * walls <= inner_cells;
  };
  const auto sample = boards.first(std::min(sample_size, boards.size()));
  return 2 * std::ranges::count_if(sample, is_maze) > std::ssize(sample);
}

std::span<const Kernel> kernels() { return {by_level.data(), cpu::best_level() + 1}; }

const Kernel& selected_kernel() {
  static const Kernel kernel = select_kernel();
  return kernel;
}

}  // namespace crosscheck::marble::engine
