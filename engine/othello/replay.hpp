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
// is not. Flips(player's discs, all discs, index of the square) may give anything for an occupied
// square. All discs are known without waiting for the last move's flips.
template <auto Flips>
CROSSCHECK_TARGET Ending replay_with(const Log& log, Rules rules) {
  Bitboard player = start().player;
  Bitboard occupied = start().player | start().opponent;
  std::optional<Foul> foul;
  int passes = 0;
  const Square* next = log.begin();
  while (next != log.end()) {
    const std::size_t index = index_of(*next);
    const Bitboard turned = Flips(player, occupied, index);
    const Bitboard opponent = occupied ^ player;
    if (turned != 0 && (occupied >> index & 1) == 0) [[likely]] {
      player = opponent ^ turned;
      occupied |= Bitboard{1} << index;
      ++next;
    } else {
      foul = foul_at({player, opponent}, *next, rules);
      if (foul) break;
      player = opponent;
      ++passes;
    }
  }
  const int played = next - log.begin();
  const Bitboard black = (played + passes) % 2 == 0 ? player : occupied ^ player;
  return conclude(black, occupied ^ black, played, foul, rules);
}

}  // namespace
}  // namespace crosscheck::othello::engine
