#ifdef __x86_64__

#include <immintrin.h>

#define CROSSCHECK_TARGET CROSSCHECK_AVX512
#include "crosscheck/engine/marble/all_paths.hpp"
#include "crosscheck/engine/marble/kernels.hpp"

namespace crosscheck::marble::engine::avx512 {

void count_tilts(std::span<const Board> boards, int tilt_limit, int* counts) {
  if (tilt_limit != judge_tilt_limit) return avx2::count_tilts(boards, tilt_limit, counts);
  for (const Board& board : boards) *counts++ = try_all_paths(board);
}

}  // namespace crosscheck::marble::engine::avx512

#endif
