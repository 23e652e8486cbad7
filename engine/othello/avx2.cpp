#ifdef __x86_64__

#include <immintrin.h>

#define CROSSCHECK_TARGET CROSSCHECK_AVX2
#include "crosscheck/engine/othello/kernels.hpp"
#include "crosscheck/engine/othello/lines.hpp"
#include "crosscheck/engine/othello/reader.hpp"
#include "crosscheck/engine/othello/sliced.hpp"

namespace crosscheck::othello::engine::avx2 {
namespace {

// PEXT packs a line into a table's index, and PDEP spreads the entry over the board again.
CROSSCHECK_TARGET Bitboard flips_on(const Line& line, Bitboard player, Bitboard raised) {
  const std::uint8_t* by_player = line.flips + _pext_u64(raised, line.raised_inner);
  return _pdep_u64(by_player[_pext_u64(player, line.squares)], line.inner);
}

// A row is packed already, which spares the one unit that runs those two instructions. The lines
// share no square, and mixing + with | keeps the compiler from joining them one after another.
CROSSCHECK_TARGET inline Bitboard flips_at(Bitboard player, Bitboard occupied, std::size_t index) {
  const Crossing& lines = crossings[index];
  const Bitboard raised = occupied << side;
  const std::uint8_t* by_player = lines.row_flips + (raised >> lines.row_inner & occupied_bits);
  const Bitboard row = by_player[player >> lines.row_first & player_bits];
  return (row << lines.row_inner | flips_on(lines.column, player, raised)) +
         (flips_on(lines.falling, player, raised) | flips_on(lines.rising, player, raised));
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
