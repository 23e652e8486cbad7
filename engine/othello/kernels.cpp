#include "crosscheck/engine/othello/kernels.hpp"

#include "crosscheck/engine/cpu.hpp"

namespace crosscheck::othello::engine {
namespace {

constexpr std::array by_level = {
    Kernel{cpu::level_names[cpu::portable], portable::read_tidy, flips, portable::replay,
           portable::replay_many},
#ifdef __x86_64__
    Kernel{cpu::level_names[cpu::avx2], avx2::read_tidy, avx2::flips, avx2::replay,
           avx2::replay_many},
    Kernel{cpu::level_names[cpu::avx512], avx2::read_tidy, avx2::flips, avx2::replay,
           avx512::replay_many},
#endif
};

}  // namespace

std::span<const Kernel> kernels() { return {by_level.data(), cpu::best_level() + 1}; }

const Kernel& selected_kernel() {
  static const Kernel& kernel = by_level[cpu::selected_level()];
  return kernel;
}

Result replay(const Log& log, Rules rules) {
  return to_result(selected_kernel().replay(log, rules));
}

}  // namespace crosscheck::othello::engine
