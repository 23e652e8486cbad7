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
#include <bit>

#include "crosscheck/engine/marble/stops.hpp"

namespace crosscheck::marble::engine {
namespace {

template <std::size_t VectorBytes>
class GroupSearch {
 public:
  static constexpr std::size_t most_boards = 32;

  // Sets counts[i] for boards[i]. False if a level outgrew the queue, which leaves them unfinished.
  CROSSCHECK_TARGET bool run(std::span<const Board> boards, int tilt_limit, int* counts) {
    start(boards);
    std::fill_n(counts, boards.size(), no_win);
    for (int tilts = 1; size_ > 0; ++tilts) {
      if (size_ > widest_level) return false;
      for (std::uint32_t won = tilt_level(); won != 0; won &= won - 1) {
        const int board = std::countr_zero(won);
        counts[board] = tilts;
        fill_seen(board, ~std::uint64_t{0});  // None of its children joins the queue.
      }
      if (tilts == tilt_limit) break;
      queue_new_children();
    }
    return true;
  }

 private:
  // A marble is its index in `stops_`: the axis of its next tilt, its board, and its spot.
  using Marble = std::uint16_t;
  static constexpr Marble board_bits = (most_boards - 1) * spot_count;
  static constexpr Marble along_columns = most_boards * spot_count;

  struct Position {
    Marble red;
    Marble blue;
  };

  // Two views of the same positions.
  using Marbles = lanes::Vector<std::int16_t, VectorBytes>;
  using Pairs = lanes::Vector<std::uint32_t, VectorBytes>;
  static constexpr std::size_t width = VectorBytes / sizeof(Position);
  static constexpr std::size_t widest_level = 32 * most_boards;

  CROSSCHECK_TARGET void fill_seen(std::size_t board, std::uint64_t blues) {
    const auto vector = lanes::Vector<std::uint64_t, VectorBytes>{} + blues;
#pragma GCC unroll 32
    for (std::size_t red = 0; red < spot_count; red += sizeof vector / sizeof blues) {
      std::memcpy(&seen_[board * spot_count + red], &vector, sizeof vector);
    }
  }

  CROSSCHECK_TARGET void start(std::span<const Board> boards) {
    size_ = 0;
    for (std::size_t i = 0; i < boards.size(); ++i) {
      find_stops_along_rows(boards[i], stops_[i]);
      find_stops_along_columns(boards[i], stops_[most_boards + i]);
      const Marble red = i * spot_count + spot_of(boards[i].red);
      const Marble blue = i * spot_count + spot_of(boards[i].blue);
      fill_seen(i, 0);
      seen_[red] = std::uint64_t{1} << blue % spot_count;
      queue_[size_++] = {red, blue};
      queue_[size_++] = {Marble(red + along_columns), Marble(blue + along_columns)};
    }
  }

  CROSSCHECK_TARGET static Marbles partners(Marbles marbles) {
    return Marbles(Pairs(marbles) << 16 | Pairs(marbles) >> 16);
  }

  // Of two marbles with one stop, the one that is behind takes its `step_back`; the other's is 0. A
  // position in which a marble dropped is replaced by its parent, which has been seen.
  CROSSCHECK_TARGET static Marbles land(Marbles from, Marbles stop, Marbles step_back) {
    const Marbles turned = (from & -spot_count) ^ along_columns;
    const Marbles to = turned + stop + ((stop == partners(stop)) & step_back);
    return Marbles(Pairs(stop & drops) == 0) ? to : from;
  }

  // Fills `children_`, and gives a bit for each board on which a child wins.
  CROSSCHECK_TARGET std::uint32_t tilt_level() {
    std::fill_n(&queue_[size_], width, queue_[0]);  // A repeated position does no harm.
    Pairs won{};
    for (std::size_t at = 0; at < size_; at += width) {
      Marbles from;
      Marbles stops;
      std::memcpy(&from, &queue_[at], sizeof from);
#pragma GCC unroll 16
      for (std::size_t i = 0; i < width; ++i) {
        const Position& position = queue_[at + i];
        stops[2 * i] = stops_[position.red / spot_count][position.red % spot_count];
        stops[2 * i + 1] = stops_[position.blue / spot_count][position.blue % spot_count];
      }
      const Marbles step = ((from >= along_columns) & (inner_side - 1)) + 1;
      const Marbles is_higher = from > partners(from);
      const Marbles lower = land(from, stops & 0xFF, is_higher & step);
      const Marbles higher = land(from, stops >> 8 & 0xFF, ~is_higher & -step);
      std::memcpy(&children_[2 * at], &lower, sizeof lower);
      std::memcpy(&children_[2 * at + width], &higher, sizeof higher);

      const Pairs only_red_drops = Pairs(stops) & ~(Pairs(stops) >> 16) & (drops * both_bytes);
      won |= (Pairs(only_red_drops != 0) & 1) << (Pairs(from) & board_bits) / spot_count;
    }
    std::uint32_t boards = 0;
    for (std::size_t i = 0; i < width; ++i) boards |= won[i];
    return boards;
  }

  CROSSCHECK_TARGET void queue_new_children() {
    std::size_t size = 0;
    for (std::size_t at = 0; at < size_; at += width) {
#pragma GCC unroll 16
      for (std::size_t i = 0; i < 2 * width; ++i) {
        const Position child = children_[2 * at + i];
        std::uint64_t& seen = seen_[child.red % along_columns];
        const std::uint64_t before = seen;
        const std::uint64_t after = before | std::uint64_t{1} << child.blue % spot_count;
        seen = after;
        queue_[size] = child;
        size += before < after;
      }
    }
    size_ = size;
  }

  alignas(64) std::array<Stops, 2 * most_boards> stops_;
  std::array<std::uint64_t, most_boards * spot_count> seen_;  // A bit for blue, by red.
  std::array<Position, 2 * widest_level> children_;
  std::array<Position, 2 * widest_level + 1> queue_;
  std::size_t size_;
};

template <std::size_t VectorBytes>
CROSSCHECK_TARGET void count_in_groups(std::span<const Board> boards, int tilt_limit, int* counts) {
  GroupSearch<VectorBytes> search;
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
