// Searches a group of boards breadth first, all through one queue and level by level.
//
// One board's levels are a few positions wide, so a search of its own spends its time on
// mispredicted branches. A group's levels are long enough to tilt a vector of positions at a time,
// and no branch depends on a single position. A board that is finished gives its place in the group
// to the next one at once, which keeps the levels long.
//
// Two tilts along one axis leave the marbles where the second alone would, so a shortest path
// changes axis with every tilt, and a position has two children. For CROSSCHECK_TARGET see
// lanes.hpp.
#pragma once

#include <algorithm>
#include <bit>

#include "crosscheck/engine/marble/group_tilt.hpp"

namespace crosscheck::marble::engine {
namespace {

// Pack(out, positions, unwanted) writes the positions in whose lanes `unwanted` has no top bit, and
// gives their end. It may overwrite a whole vector's length.
template <std::size_t VectorBytes, auto Pack>
class GroupSearch {
 public:
  // Sets counts[i] for boards[i].
  CROSSCHECK_TARGET void run(std::span<const Board> boards, int tilt_limit, int* counts) {
    std::array<std::size_t, most_boards> numbers;  // Of the board in each place.
    std::size_t next = 0;
    Places taken = 0;
    for (; next < std::min(most_boards, boards.size()); ++next) {
      admit(boards[next], numbers[next] = next);
      taken |= Places{1} << next;
    }
    for (std::size_t old = 0; taken != 0;) {
      // An empty queue finishes all boards, and they are then searched one by one.
      const bool is_too_wide = size_ > widest_level;
      if (is_too_wide) old = size_ = 0;
      const auto [queued, winning] = look_up_stops(old);
      const Places done = taken & (winning | count_tilt(tilt_limit) | ~queued);
      queue_children(done);
      old = size_;
      for (Places left = done; left != 0; left &= left - 1) {
        const int place = std::countr_zero(left);
        int& count = counts[numbers[place]];
        count = (winning >> place & 1) != 0 ? tilts_[place] : no_win;
        if (is_too_wide) count = fewest_tilts(boards[numbers[place]], tilt_limit).value_or(no_win);
        if (next == boards.size()) {
          taken ^= Places{1} << place;
        } else {
          admit(boards[next], place);
          numbers[place] = next++;
        }
      }
    }
  }

 private:
  using Group = GroupTilt<VectorBytes>;
  using Positions = Group::Positions;
  using Places = std::uint32_t;  // A bit for each board of the group.

  static constexpr std::size_t width = Group::width;
  static constexpr std::size_t widest_level = 1024;

  CROSSCHECK_TARGET static Positions places_of(Positions positions) {
    return positions / spot_count % place_numbers;
  }

  CROSSCHECK_TARGET void admit(const Board& board, std::size_t place) {
    group_.prepare(place, board);
    std::fill_n(&seen_[place * spot_count], spot_count, 0);
    tilts_[place] = 0;
    const Position start = position_of({spot_of(board.red), spot_of(board.blue)}, place, 0);
    queue_[size_] = start;
    queue_[size_ + 1] = start ^ other_axis;
    size_ += 2;
  }

  // Gives the boards that have reached the limit.
  CROSSCHECK_TARGET Places count_tilt(int tilt_limit) {
    Places at_limit = 0;
    for (std::size_t i = 0; i < most_boards; ++i) {
      at_limit |= Places{++tilts_[i] == static_cast<unsigned>(tilt_limit)} << i;
    }
    return at_limit;
  }

  // Moves the queue to `level_`. Gives the boards that have a position in it, and those on which
  // the next tilt can win. After the `old` positions come the starts of new boards, which are not
  // taken for repeats although each is there once for each axis.
  CROSSCHECK_TARGET std::array<Places, 2> look_up_stops(std::size_t old) {
    // The last vector is filled with repeats.
    const Positions copies = Positions{} + queue_[0];
    std::memcpy(&queue_[size_], &copies, sizeof copies);
    Positions queued{};
    Positions winning{};
    const auto look_up = [&](std::size_t at, auto visit) CROSSCHECK_TARGET {
      const auto parents = level_[at / width] = group_.look_up(&queue_[at], visit);
      const Positions place = (Positions{} + 1) << places_of(parents.from);
      queued |= place;
      winning |= Positions(Group::wins(parents) != 0) & place;
    };
    std::size_t at = 0;
    for (const std::size_t end = old < size_ ? old / width * width : old; at < end; at += width) {
      std::uint32_t* is_repeat = &is_repeat_[at];
      look_up(at, [&](std::size_t red, std::size_t blue) {
        std::uint64_t& seen = seen_[red % along_columns];
        const std::uint64_t before = seen;
        *is_repeat++ = before >> blue % spot_count;
        seen = before | std::uint64_t{1} << blue % spot_count;
      });
    }
    for (const std::size_t end = size_; at < end; at += width) {
      std::fill_n(&is_repeat_[at], width, 0);
      look_up(at, [](auto, auto) {});
    }
    std::fill_n(&is_repeat_[size_], width, 1);
    std::array<Places, 2> found{};
    for (std::size_t i = 0; i < width; ++i) found = {found[0] | queued[i], found[1] | winning[i]};
    return found;
  }

  // Leaves out the boards that are `done`, repeats, and tilts in which nothing moves or a marble
  // drops.
  //
  // A load may have to wait until the address of every earlier store is known, and where Pack
  // stores depends on the data. So the loop loads one vector ahead.
  CROSSCHECK_TARGET void queue_children(Places done) {
    Position* out = queue_.data();
    auto next = level_[0];
    Positions next_repeats = Group::load(is_repeat_.data());
    for (std::size_t at = 0, end = size_; at < end; at += width) {
      const auto parents = next;
      const Positions unwanted = (next_repeats | (Positions{} + done) >> places_of(next.from))
                                 << 31;
      next = level_[at / width + 1];
      next_repeats = Group::load(&is_repeat_[at + width]);
#pragma GCC unroll 2
      for (const auto& [to, dropped] : Group::children(parents)) {
        out = Pack(out, to, unwanted | dropped | Positions(to == (parents.from ^ other_axis)));
      }
    }
    size_ = out - queue_.data();
  }

  Group group_;
  // By red's board and spot, a bit for blue's spot.
  std::array<std::uint64_t, most_boards * spot_count> seen_;
  std::array<unsigned, most_boards> tilts_{};
  std::array<typename Group::Parents, widest_level / width + 1> level_;
  alignas(64) std::array<std::uint32_t, widest_level + width> is_repeat_;  // In the lowest bit.
  alignas(64) std::array<Position, 2 * (widest_level + most_boards) + width> queue_;
  std::size_t size_ = 0;
};

template <std::size_t VectorBytes, auto Pack>
CROSSCHECK_TARGET void count_in_groups(std::span<const Board> boards, int tilt_limit, int* counts) {
  GroupSearch<VectorBytes, Pack> search;
  search.run(boards, tilt_limit, counts);
}

}  // namespace
}  // namespace crosscheck::marble::engine
