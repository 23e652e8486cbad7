#ifdef __x86_64__

#include <immintrin.h>

#define CROSSCHECK_TARGET CROSSCHECK_AVX2
#include "crosscheck/engine/marble/group_search.hpp"
#include "crosscheck/engine/marble/kernels.hpp"
#include "crosscheck/engine/marble/reader.hpp"

namespace crosscheck::marble::engine::avx2 {
namespace {

CROSSCHECK_TARGET std::uint64_t find_in_32(const char* text, char symbol) {
  const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text));
  return static_cast<std::uint32_t>(
      _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(symbol))));
}

CROSSCHECK_TARGET std::uint64_t find(const char* text, char symbol) {
  return find_in_32(text, symbol) | find_in_32(text + 32, symbol) << 32;
}

}  // namespace

std::size_t read_tidy(std::string_view text, Board& board) {
  return tidy::read_in_window<read_window<find>>(text, board);
}

void count_tilts(std::span<const Board> boards, int tilt_limit, int* counts) {
  count_in_groups<32>(boards, tilt_limit, counts);
}

}  // namespace crosscheck::marble::engine::avx2

#endif
