// Plays one log. For CROSSCHECK_TARGET see lanes.hpp.
#pragma once

#include <bit>

#include "crosscheck/engine/lanes.hpp"
#include "crosscheck/engine/othello.hpp"

namespace crosscheck::othello::engine {

// Why `square` is no legal move, or nothing if the player has to pass and may.
inline std::optional<Foul> foul_at(Position position, Square square, Rules rules) {
  if (legal_moves(position) != 0) {
    return (position.player | position.opponent) & bit(square) ? Foul::occupied
                                                               : Foul::flips_nothing;
  }
  if (legal_moves(pass(position)) == 0) return Foul::game_over;
  if (rules == Rules::judge) return Foul::pass;
  return std::nullopt;
}

namespace {

// `foul` is the one that stopped the game, if any.
CROSSCHECK_TARGET inline Ending conclude(Bitboard black, Bitboard white, int moves_played,
                                         std::optional<Foul> foul, Rules rules) {
  static constexpr std::array<Disc, 3> leaders = {Disc::white, Disc::none, Disc::black};
  const int lead = std::popcount(black) - std::popcount(white);
  if (lead == 0 && rules == Rules::judge && !foul) foul = Foul::tie;
  return {black, white, moves_played, leaders[(lead >= 0) + (lead > 0)], foul};
}

// A move that is legal shows that nobody had to pass, so legal moves are listed only after one that
// is not. Flips(player's discs, all discs, square's index) may give anything for an occupied
// square. It takes all discs, not the opponent's, because those are known before the last move's
// flips are.
template <auto Flips>
CROSSCHECK_TARGET Ending replay_with(const Log& log, Rules rules) {
  Bitboard player = start().player;
  Bitboard occupied = start().player | start().opponent;
  std::optional<Foul> foul;
  int passes = 0;
  const Square* const end = log.end();
  const Square* next = log.begin();
  for (;; ++passes) {
    for (; next != end; ++next) {
      const std::size_t index = next->row * std::ptrdiff_t{stride} + next->col;
      const Bitboard turned = Flips(player, occupied, index);
      if (turned == 0 || (occupied >> index & 1) != 0) [[unlikely]]
        break;
      player = (occupied - player) ^ turned;
      occupied |= Bitboard{1} << index;
    }
    if (next == end) break;
    foul = foul_at({player, occupied ^ player}, *next, rules);
    if (foul) break;
    player ^= occupied;
  }
  const int played = next - log.begin();
  const Bitboard black = (played + passes) % 2 == 0 ? player : occupied ^ player;
  return conclude(black, occupied ^ black, played, foul, rules);
}

}  // namespace
}  // namespace crosscheck::othello::engine
