// Single steps on bitboards, in portable code.
#include "crosscheck/engine/othello.hpp"

namespace crosscheck::othello::engine {
namespace {

constexpr Bitboard whole_board = [] {
  Bitboard squares = 0;
  for (int row = 0; row < side; ++row) squares |= bit({row, side}) - bit({row, 0});
  return squares;
}();

// A positive step leads to higher bits.
template <int Step>
constexpr Bitboard shift(Bitboard squares) {
  if constexpr (Step > 0)
    return squares << Step;
  else
    return squares >> -Step;
}

// The unbroken runs of `discs` that begin one step from `origins`. No more than four discs can be
// bracketed, so a run is followed only that far: twice by one disc, then by a pair.
template <int Step>
constexpr Bitboard runs(Bitboard origins, Bitboard discs) {
  Bitboard run = discs & shift<Step>(origins);
  run |= discs & shift<Step>(run);
  return run | (discs & shift<Step>(discs) & shift<2 * Step>(run));
}

template <int... Steps>
struct Directions {
  static constexpr Bitboard beyond_runs(Position position) {
    return (shift<Steps>(runs<Steps>(position.player, position.opponent)) | ...);
  }

  static constexpr Bitboard bracketed_runs(Position position, Bitboard move) {
    return (if_closed<Steps>(runs<Steps>(move, position.opponent), position.player) | ...);
  }

  template <int Step>
  static constexpr Bitboard if_closed(Bitboard run, Bitboard player) {
    return run & -Bitboard{(shift<Step>(run) & player) != 0};
  }
};

using AllDirections =
    Directions<1, stride - 1, stride, stride + 1, -1, -stride + 1, -stride, -stride - 1>;

constexpr Disc other(Disc player) { return player == Disc::black ? Disc::white : Disc::black; }

}  // namespace

Bitboard legal_moves(Position position) {
  return AllDirections::beyond_runs(position) & whole_board &
         ~(position.player | position.opponent);
}

Bitboard flips(Position position, Square square) {
  return AllDirections::bracketed_runs(position, bit(square));
}

std::optional<Position> play(Position position, Square square) {
  if ((position.player | position.opponent) & bit(square)) return std::nullopt;
  const Bitboard turned = flips(position, square);
  if (turned == 0) return std::nullopt;
  return Position{position.opponent ^ turned, position.player | turned | bit(square)};
}

Position from_grid(const Grid& grid, Disc player) {
  Position position{};
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      if (grid[row][col] == player) position.player |= bit({row, col});
      if (grid[row][col] == other(player)) position.opponent |= bit({row, col});
    }
  }
  return position;
}

Grid to_grid(Position position, Disc player) {
  const std::array<Disc, 3> discs = {Disc::none, player, other(player)};
  Grid grid;
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      const int index = index_of({row, col});
      grid[row][col] = discs[(position.player >> index & 1) + 2 * (position.opponent >> index & 1)];
    }
  }
  return grid;
}

Result to_result(const Ending& ending) {
  return {to_grid({ending.black, ending.white}, Disc::black), ending.moves_played, ending.leader,
          ending.foul};
}

}  // namespace crosscheck::othello::engine
