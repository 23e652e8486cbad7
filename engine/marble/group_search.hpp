// Searches a group of boards breadth first, all through one queue and level by level.
//
// One board's levels are a few positions wide, so a search of its own spends its time on
// mispredicted branches. A group's levels are long enough to tilt a vector of positions at a time,
// and no branch depends on a single position.
//
// Two tilts along one axis leave the marbles where the second alone would, so a shortest path
// changes axis with every tilt, and a position has two children. For CROSSCHECK_TARGET see
// lanes.hpp.
#pragma once

#include <algorithm>

#include "crosscheck/engine/marble/stops.hpp"

namespace crosscheck::marble::engine {
namespace {

// A marble is 12 bits: the axis of its next tilt, its board, and its spot. A position has red in
// its high half and blue in its low half.
using Position = std::uint32_t;

// Pack(out, positions, unwanted) writes the positions in whose lanes `unwanted` has no top bit, and
// gives their end. It may overwrite a whole vector's length.
template <std::size_t VectorBytes, auto Pack>
class GroupSearch {
 public:
  static constexpr std::size_t most_boards = 32;

  // Sets counts[i] for boards[i]. False if a level outgrew the queue.
  CROSSCHECK_TARGET bool run(std::span<const Board> boards, int tilt_limit, int* counts) {
    std::size_t size = start(boards);
    std::array<int, most_boards> found;
    found.fill(no_win);
    for (int tilts = 1; size > 0; ++tilts) {
      if (size > widest_level) return false;
      const std::uint32_t won = look_up_stops(size);
      for (std::size_t i = 0; i < most_boards; ++i) found[i] = won & 1U << i ? tilts : found[i];
      if (tilts == tilt_limit) break;
      size = queue_children(size, won);
      // Early levels repeat little, and the last has no children: looking would cost more.
      if (tilts > 2 && tilts < tilt_limit - 1) size = drop_seen(size);
    }
    std::copy_n(found.begin(), boards.size(), counts);
    return true;
  }

 private:
  // Two views of the same positions.
  using Positions = lanes::Vector<Position, VectorBytes>;
  using Marbles = lanes::Vector<std::int16_t, VectorBytes>;

  static constexpr std::size_t width = VectorBytes / sizeof(Position);
  static constexpr std::int16_t along_columns = most_boards * spot_count;
  static constexpr std::size_t widest_level = 32 * most_boards;
  static constexpr std::size_t capacity = 2 * widest_level + width;

  CROSSCHECK_TARGET static Positions load(const Position* first) {
    Positions positions;
    std::memcpy(&positions, first, sizeof positions);
    return positions;
  }

  CROSSCHECK_TARGET static Positions boards_of(Positions positions) {
    return positions / spot_count % std::uint32_t{most_boards};
  }

  CROSSCHECK_TARGET static Marbles partners(Marbles marbles) {
    return Marbles(Positions(marbles) << 16 | Positions(marbles) >> 16);
  }

  CROSSCHECK_TARGET std::size_t start(std::span<const Board> boards) {
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const Position first = i * spot_count;
      find_stops_along_rows(boards[i], &stops_[first]);
      find_stops_along_columns(boards[i], &stops_[first + along_columns]);
      queue_[2 * i] = (first + spot_of(boards[i].red)) << 16 | (first + spot_of(boards[i].blue));
      queue_[2 * i + 1] = queue_[2 * i] | along_columns << 16 | along_columns;
    }
    std::fill_n(seen_.begin(), boards.size() * spot_count, 0);
    return 2 * boards.size();
  }

  // Fills the last vector with a position that the level has already, which changes no result.
  CROSSCHECK_TARGET void pad(std::size_t size) {
    const Positions copies = Positions{} + queue_[0];
    std::memcpy(&queue_[size], &copies, sizeof copies);
  }

  // Moves the queue to `level_`. Gives a bit for each board on which the next tilt can win.
  CROSSCHECK_TARGET std::uint32_t look_up_stops(std::size_t size) {
    pad(size);
    Positions won{};
    for (std::size_t at = 0; at < size; at += width) {
      Marbles stops;
#pragma GCC unroll 16
      for (std::size_t i = 0; i < 2 * width; ++i) {
        std::uint16_t marble = 0;
        std::memcpy(&marble, reinterpret_cast<const char*>(&queue_[at]) + i * sizeof marble,
                    sizeof marble);
        stops[i] = stops_[marble];
      }
      level_[at / width].stops = stops;
      const Positions from = level_[at / width].from = load(&queue_[at]);
      const Positions only_red_drops =
          Positions(stops) >> 16 & ~Positions(stops) & drops * both_bytes;
      won |= (Positions(only_red_drops != 0) & 1) << boards_of(from);
    }
    std::uint32_t boards = 0;
    for (std::size_t i = 0; i < width; ++i) boards |= won[i];
    return boards;
  }

  // Writes the children of one tilt, unless nothing moves or a marble drops. Of two marbles with
  // one stop, the one that is behind takes its `step_back`; the other's is 0.
  CROSSCHECK_TARGET static Position* land(Position* out, Positions from, Marbles stop,
                                          Marbles step_back, Positions unwanted) {
    const Marbles to =
        (Marbles(from) & -spot_count) + stop + ((stop == partners(stop)) & step_back);
    unwanted |= Positions((Positions(to) == from) | (Positions(stop & drops) != 0));
    return Pack(out, Positions(to ^ along_columns), unwanted);
  }

  // A load may have to wait until the address of every earlier store is known, and where Pack
  // stores depends on the data. So the loops that call it load one vector ahead.
  CROSSCHECK_TARGET std::size_t queue_children(std::size_t size, std::uint32_t won) {
    Positions lanes_left;  // Negative in the padding.
    for (std::size_t i = 0; i < width; ++i) lanes_left[i] = size - 1 - i;
    Position* out = queue_.data();
    Parents next = level_[0];
    for (std::size_t at = 0; at < size; at += width, lanes_left -= width) {
      const auto [from, stops] = next;
      next = level_[at / width + 1];
      const Positions unwanted = (Positions{} + won) >> boards_of(from) << 31 | lanes_left;
      const Marbles step = ((Marbles(from) >= along_columns) & (inner_side - 1)) + 1;
      const Marbles is_higher = Marbles(from) > partners(Marbles(from));
      out = land(out, from, stops & 0xFF, is_higher & step, unwanted);
      out = land(out, from, stops >> 8 & 0xFF, ~is_higher & -step, unwanted);
    }
    return out - queue_.data();
  }

  CROSSCHECK_TARGET std::size_t drop_seen(std::size_t size) {
    pad(size);
    for (std::size_t at = 0; at < size; at += width) {
      std::array<Position, width> positions;
#pragma GCC unroll 8
      for (std::size_t i = 0; i < width; ++i) positions[i] = queue_[at + i];
#pragma GCC unroll 8
      for (std::size_t i = 0; i < width; ++i) {
        std::uint64_t& seen = seen_[(positions[i] >> 16) % along_columns];
        const std::uint64_t blues = seen;
        seen = blues | std::uint64_t{1} << positions[i] % spot_count;
        was_seen_[at + i] = blues >> positions[i] % spot_count;
      }
    }
    Position* out = queue_.data();
    Positions next = load(was_seen_.data());
    for (std::size_t at = 0; at < size; at += width) {
      const Positions unwanted = next << 31;
      next = load(&was_seen_[at + width]);
      out = Pack(out, load(&queue_[at]), unwanted);
    }
    return out - queue_.data();
  }

  struct Parents {
    Positions from;
    Marbles stops;
  };

  alignas(64) std::array<std::uint16_t, 2 * along_columns> stops_;  // By marble.
  std::array<std::uint64_t, along_columns>
      seen_;  // By red's board and spot, a bit for blue's spot.
  std::array<Parents, widest_level / width + 1> level_;
  std::array<Position, capacity> queue_;
  std::array<std::uint32_t, capacity> was_seen_;  // In the lowest bit.
};

template <std::size_t VectorBytes, auto Pack>
CROSSCHECK_TARGET void count_in_groups(std::span<const Board> boards, int tilt_limit, int* counts) {
  GroupSearch<VectorBytes, Pack> search;
  for (std::size_t done = 0; done < boards.size(); done += search.most_boards) {
    const auto group = boards.subspan(done, std::min(search.most_boards, boards.size() - done));
    if (search.run(group, tilt_limit, counts + done)) continue;
    for (std::size_t i = 0; i < group.size(); ++i) {
      counts[done + i] = fewest_tilts(group[i], tilt_limit).value_or(no_win);
    }
  }
}

}  // namespace
}  // namespace crosscheck::marble::engine
