#include "crosscheck/harness/choices/corner_chooser.hpp"

#include <bit>
#include <cmath>

namespace crosscheck {
namespace {

constexpr std::size_t levels = 7;
constexpr int least_power = 4;

// Counts compete for a case's size, so each block of seven rows shares it out in another way. The
// entries are for the first count, the second, and the rest.
enum class Share { most, least, root, even };
constexpr std::array<std::array<Share, 3>, levels> shares_by_block = {{
    {Share::most, Share::most, Share::most},    // With a sum: one huge test, and many tiny ones.
    {Share::least, Share::most, Share::most},   // One test, or one row.
    {Share::most, Share::least, Share::least},  // Many tiny tests, one column, or a sparse graph.
    {Share::root, Share::even, Share::even},    // A square, or a dense graph.
    {Share::most, Share::most, Share::most},
    {Share::least, Share::most, Share::least},
    {Share::least, Share::least, Share::most},
}};

std::size_t rows_of(const Growth& growth) {
  return growth.value_fields > 1 || growth.counts.size() > 1 ? levels * levels : levels;
}

int top_power(const Growth& growth) {
  constexpr long long largest_size_worth_making = 1 << 20;
  return std::bit_width<std::uint64_t>(std::min(growth.largest_count, largest_size_worth_making)) -
         1;
}

}  // namespace

std::size_t CornerChooser::count(const Growth& growth) {
  return rows_of(growth) +
         (growth.counts.empty() ? 0 : 1 + 3 * std::max(0, top_power(growth) - least_power + 1));
}

CornerChooser::CornerChooser(const Growth& growth, std::size_t number, Random& random,
                             long long length)
    : growth_(growth), random_(random), styled_(growth, random, length), length_(length) {
  // After the rows in which all fields are alike, the sizes take turns with the other rows.
  const std::size_t later_rows = rows_of(growth) - levels;
  const std::size_t sizes = count(growth) - rows_of(growth);
  const std::size_t paired = 2 * std::min(later_rows, sizes);
  if (number >= levels) {
    const std::size_t later = number - levels;
    const std::size_t own = later < paired ? later / 2 : later - paired / 2;
    const bool is_size = later < paired ? later % 2 == 0 : sizes > later_rows;
    // The rows go through all the blocks once before any block comes again.
    number = is_size ? own : levels * (1 + own % (levels - 1)) + own % levels;
    const auto step = static_cast<int>(own) - 1;
    if (is_size)
      size_ =
          own == 0 ? -1 : (1LL << (top_power(growth) - step / 3)) + std::array{0, 1, -1}[step % 3];
  }
  first_level_ = number % levels;
  level_step_ = number / levels;
}

CornerChooser::State& CornerChooser::state_of(const Range& range) {
  return states_.at(range.field, [&] {
    State::Role role =
        growth_.counts.contains(range.field) ? State::Role::count : State::Role::value;
    if (growth_.loops.contains(range.field) || range.kind == Range::Kind::edge_end)
      role = State::Role::loop;
    return State{role, fields_[static_cast<int>(role)]++, random_.bits()};
  });
}

long long CornerChooser::count_in(const Range& range, std::size_t ordinal) const {
  if (styled_.is_full()) return range.least;
  const long long most = length_ < range.most - range.least ? range.least + length_ : range.most;
  if (size_ != 0 && ordinal == 0 && growth_.has_tests) return range.least;
  if (size_ != 0) return std::clamp(size_ < 0 ? most - 1 : size_, range.least, most);
  if (growth_.counts.size() == 1) return most;
  switch (shares_by_block[level_step_][std::min<std::size_t>(ordinal, 2)]) {
    case Share::least:
      return range.least;
    case Share::root:
      return std::clamp<long long>(std::llround(std::sqrt(2.0 * most)), range.least, most);
    case Share::even:
      return range.least + (most - range.least) / range.group_size;
    default:
      return most;
  }
}

// A low bound would leave no room for a large case. So it is at its highest, or in every other
// block just high enough for a dense graph.
long long CornerChooser::bound_in(const Range& range) const {
  const bool is_dense = size_ == 0 && level_step_ % 2 == 1;
  const long long longest = std::min(length_, growth_.largest_count);
  long long wanted = is_dense ? std::llround(std::sqrt(2.0 * longest)) + 1 : range.most;
  // Below the largest size, a tree of the whole graph must still fit into the case.
  if (length_ < growth_.largest_count) wanted = std::min(wanted, length_ + 1);
  return std::clamp(wanted, range.least, range.most);
}

long long CornerChooser::value_in(const Range& range, Level level, std::uint64_t bits) {
  const std::uint64_t span = static_cast<std::uint64_t>(range.most) - range.least;
  const auto above_least = [&](std::uint64_t offset) {
    return static_cast<long long>(range.least + std::min(offset, span));
  };
  if (level == Level::lowest) return range.least;
  if (level == Level::highest) return range.most;
  if (level == Level::zero && range.least < 0) return range.simplest();
  // Values that share a range, as sorted ones do, each take their part of it.
  const bool is_shared = range.kind == Range::Kind::number && range.group_size > 1;
  if (is_shared)
    return above_least(level == Level::any
                           ? bits % 2 + random_.below(2 * (span / range.group_size) + 1)
                           : span / range.group_size);
  if (level == Level::zero) return above_least(span < 2 ? span : 1 + bits % (span - 1));
  if (level == Level::any) return random_.between(range.least, range.most);
  if (level == Level::alternating) return range.place % 2 == 0 ? range.least : range.most;
  if (range.length < 2) return above_least(level == Level::rising ? 1 : span - 1);
  const long long place = level == Level::rising ? range.place : range.length - 1 - range.place;
  return above_least(
      static_cast<std::uint64_t>((span + 1.0L) * std::max(0LL, place) / range.length));
}

// The first edges make a spanning tree, and the rest are random.
long long CornerChooser::edge_start_in(const Range& range, Level level) {
  const long long last = range.most - std::max(range.least, range.most - (1LL << 40));
  long long child = range.place + 1;
  long long parent = child - 1;
  if (level == Level::lowest) parent = 0;                                // A star.
  if (level == Level::zero) parent -= parent % 2;                        // A caterpillar.
  if (level == Level::rising) parent /= 2;                               // A binary tree.
  if (level == Level::alternating) parent = std::min(parent, last / 2);  // A broom.
  if (level == Level::any) parent = random_.between(0LL, parent);
  if (child > last) {
    parent = random_.between(0LL, last);
    child = random_.between(0LL, last);
  }
  // This one is the path again, from its other end.
  if (level == Level::falling) std::tie(parent, child) = std::pair(last - parent, last - child);
  edge_end_ = range.least + child;
  return range.least + parent;
}

long long CornerChooser::suggest(const Range& range, long long unsteered) {
  const State& state = state_of(range);
  if (state.role == State::Role::count) return count_in(range, state.ordinal);
  if (growth_.bounds.contains(range.field)) return bound_in(range);
  if (size_ != 0) return styled_.suggest(range, unsteered);
  if (range.kind == Range::Kind::edge_end) return std::clamp(edge_end_, range.least, range.most);
  if (state.role == State::Role::loop) return styled_.suggest(range, unsteered);
  const auto level = static_cast<Level>((first_level_ + level_step_ * state.ordinal) % levels);
  Range placed = range;
  // A reader that was written by hand does not say where its lists begin.
  if (range.length == 0)
    std::tie(placed.place, placed.length) = std::pair(state.taken % last_count_, last_count_);
  return range.kind >= Range::Kind::edge_start ? edge_start_in(placed, level)
                                               : value_in(placed, level, state.bits);
}

void CornerChooser::take(const Range& range, long long value) {
  styled_.take(range, value);
  State& state = state_of(range);
  ++state.taken;
  if (state.role == State::Role::count) last_count_ = std::max(1LL, value);
}

}  // namespace crosscheck
