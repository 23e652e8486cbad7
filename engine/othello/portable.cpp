// For any CPU. The compiler maps 16-byte vectors to SSE2, to NEON or to plain words.
#define CROSSCHECK_TARGET
#include "crosscheck/engine/othello/kernels.hpp"
#include "crosscheck/engine/othello/reader.hpp"
#include "crosscheck/engine/othello/sliced.hpp"

namespace crosscheck::othello::engine::portable {
namespace {

Bitboard flips_at(Bitboard player, Bitboard occupied, std::size_t index) {
  return flips({player, occupied ^ player}, square_of(index));
}

}  // namespace

std::size_t read_tidy(std::string_view text, Log& log) {
  return tidy::read_in_window<read_window<16>>(text, log);
}

Ending replay(const Log& log, Rules rules) { return replay_with<flips_at>(log, rules); }

void replay_many(std::span<const Log> logs, Rules rules, Ending* endings) {
  replay_sliced<16, replay>(logs, rules, endings);
}

}  // namespace crosscheck::othello::engine::portable
