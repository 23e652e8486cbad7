#ifdef __x86_64__

#include <immintrin.h>

#define CROSSCHECK_TARGET CROSSCHECK_AVX2
#include "crosscheck/engine/othello/kernels.hpp"
#include "crosscheck/engine/othello/lines.hpp"
#include "crosscheck/engine/othello/reader.hpp"
#include "crosscheck/engine/othello/sliced.hpp"

namespace crosscheck::othello::engine::avx2 {
namespace {

// PEXT packs each line into a table's index, and PDEP spreads the entry over the board again.
CROSSCHECK_TARGET inline Bitboard flips_at(Bitboard player, Bitboard occupied, std::size_t index) {
  Bitboard turned = 0;
#pragma GCC unroll 4
  for (const Line& line : lines_through[index]) {
    const auto& by_player = (*line.flips)[_pext_u64(occupied, line.inner)];
    turned |= _pdep_u64(by_player[_pext_u64(player, line.squares)], line.inner);
  }
  return turned;
}

}  // namespace

std::size_t read_tidy(std::string_view text, Log& log) {
  return tidy::read_in_window<read_window<32>>(text, log);
}

Bitboard flips(Position position, Square square) {
  return flips_at(position.player, position.player | position.opponent, index_of(square));
}

Ending replay(const Log& log, Rules rules) { return replay_with<flips_at>(log, rules); }

void replay_many(std::span<const Log> logs, Rules rules, Ending* endings) {
  replay_sliced<32, replay>(logs, rules, endings);
}

}  // namespace crosscheck::othello::engine::avx2

#endif
