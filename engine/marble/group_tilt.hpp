// Tilts a vector of positions at a time, each on its own board of a group. For CROSSCHECK_TARGET
// see lanes.hpp.
#pragma once

#include <algorithm>

#include "crosscheck/engine/marble/stops.hpp"

namespace crosscheck::marble::engine {
namespace {

// A marble is 12 bits: the axis of its next tilt, its board, and its spot. A position has red in
// its high half and blue in its low half.
using Position = std::uint32_t;

// With more boards than this, the search outgrows the first-level cache.
inline constexpr std::size_t most_boards = 24;
inline constexpr std::uint32_t place_numbers = 32;
inline constexpr std::int16_t along_columns = place_numbers * spot_count;

constexpr Position position_of(Marbles marbles, std::size_t board, std::size_t axis) {
  const Position first = axis * along_columns + board * spot_count;
  return (first + marbles.red) << 16 | (first + marbles.blue);
}

inline constexpr Position other_axis = position_of({}, 0, 1);

template <std::size_t VectorBytes>
class GroupTilt {
 public:
  // Three views of the same positions.
  using Positions = lanes::Vector<Position, VectorBytes>;
  using Halves = lanes::Vector<std::int16_t, VectorBytes>;
  using Bytes = lanes::Vector<std::uint8_t, VectorBytes>;

  static constexpr std::size_t width = VectorBytes / sizeof(Position);

  struct Parents {
    Positions from;
    Halves stops;
  };

  struct Children {
    Positions to;       // With the axis of the tilt that comes next.
    Positions dropped;  // The top bit is set where a marble has dropped, and `to` means nothing.
  };

  CROSSCHECK_TARGET static Positions load(const Position* first) {
    Positions positions;
    std::memcpy(&positions, first, sizeof positions);
    return positions;
  }

  CROSSCHECK_TARGET void prepare(std::size_t number, const Board& board) {
    find_stops_along_rows(board, &stops_[number * spot_count]);
    find_stops_along_columns(board, &stops_[number * spot_count + along_columns]);
  }

  // Also calls visit(red, blue) for each position.
  CROSSCHECK_TARGET Parents look_up(const Position* first, auto visit) const {
    Halves stops{};  // Left undefined, it would wait for the vector that had its register before.
    std::array<Position, width> positions;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < width; ++i) {
      positions[i] = first[i];
      stops[2 * i] = stops_[positions[i] & 0xFFFF];
      stops[2 * i + 1] = stops_[positions[i] >> 16];
    }
    const Parents parents = {load(first), stops};
    // A load may have to wait for the address of every earlier store, so the visits come last.
#pragma GCC unroll 8
    for (const Position position : positions) visit(position >> 16, position & 0xFFFF);
    return parents;
  }

  // `drops` in the byte of each tilt that wins, as in Stops.
  CROSSCHECK_TARGET static Positions wins(const Parents& parents) {
    return Positions(parents.stops) >> 16 & ~Positions(parents.stops) & drops * both_bytes;
  }

  // After the tilt towards spot 0, and after the opposite one: a byte each, as in Stops. Of two
  // marbles with one stop, the one that is behind takes a step back.
  CROSSCHECK_TARGET static std::array<Children, 2> children(const Parents& parents) {
    constexpr std::int16_t back_in_row = 1 - (1 << 8);
    constexpr std::int16_t back_in_column = inner_side - (inner_side << 8);
    const auto from = Halves(parents.from);
    const Halves step_back =
        ((from >= along_columns) & (back_in_row ^ back_in_column)) ^ back_in_row;
    const Halves is_behind = (from > partners(from)) ^ ~0xFF;
    const auto meet = Halves(Bytes(parents.stops) == Bytes(partners(parents.stops)));
    const auto spots = Positions(Bytes(parents.stops) + Bytes(meet & is_behind & step_back));
    const auto first = Positions(Halves(parents.from ^ other_axis) & -spot_count);
    const auto either = Positions(parents.stops | partners(parents.stops));
    return {
        {{first | (spots & 0x00FF00FF), either << 8}, {first | (spots >> 8 & 0x00FF00FF), either}}};
  }

 private:
  CROSSCHECK_TARGET static Halves partners(Halves marbles) {
    return Halves(Positions(marbles) << 16 | Positions(marbles) >> 16);
  }

  alignas(64) std::array<std::uint16_t, 2 * along_columns> stops_;  // By marble.
};

template <std::size_t VectorBytes>
CROSSCHECK_TARGET void tilt_in_vectors(const Board& board, Tilt direction,
                                       std::span<const Marbles> from, Marbles* to) {
  using Group = GroupTilt<VectorBytes>;
  const auto way = static_cast<std::size_t>(direction);
  const std::size_t number = spot_of(board.hole) % most_boards;  // So that each gets its turn.
  const Position first = position_of({}, number, way / 2) ^ other_axis;
  Group group;
  group.prepare(number, board);
  for (std::size_t done = 0; done < from.size(); done += Group::width) {
    std::array<Position, Group::width> positions;
    for (std::size_t i = 0; i < Group::width; ++i)
      positions[i] = position_of(from[std::min(done + i, from.size() - 1)], number, way / 2);
    const auto parents = group.look_up(positions.data(), [](auto, auto) {});
    const auto wins = Group::wins(parents) >> way % 2 * 8 & drops;
    const auto [landed, dropped] = Group::children(parents)[way % 2];
    const auto unless_won = dropped >> 31 != 0 ? position_of(lost, 0, 0) : landed - first;
    const auto spots = wins != 0 ? position_of(won, 0, 0) : unless_won;
    for (std::size_t i = 0; i < Group::width && done + i < from.size(); ++i)
      to[done + i] = {Spot(spots[i] >> 16), Spot(spots[i])};
  }
}

}  // namespace
}  // namespace crosscheck::marble::engine
