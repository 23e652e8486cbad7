#include "crosscheck/harness/choices/styled_chooser.hpp"

#include <array>
#include <bit>
#include <numeric>

namespace crosscheck {
namespace {

// Sums and differences of any two values fit.
__extension__ using Wide = __int128;

constexpr long long choices_of_the_largest = 6'000'000;
constexpr long long most_loop_turns = 1000;
constexpr long long longest_short_case = 20;
constexpr long long shortest_long_case = 1000;

// Shares in percent, of cases, of fields and of values. Changing one changes what each seed gives.
constexpr int all_tiny_short_cases = 30;
constexpr int all_tiny_other_cases = 10;
constexpr int cases_with_one_style = 20;
constexpr int fields_without_pattern = 55;
constexpr int exact_repeats = 70;
constexpr int values_that_extend_a_run = 80;
constexpr int letters_among_first_two = 60;

enum class CountStyle { most, small, least, uniform, like_the_last };

// Each table has the styles' shares in percent, in the order of the enum.
CountStyle count_style(long long length, int percentile) {
  // One count at its limit beside a small one makes a large case that a reference can still afford.
  constexpr std::array shares_if_largest = {55, 30, 0, 8, 7};
  constexpr std::array shares_if_long = {25, 20, 0, 48, 7};
  constexpr std::array shares_otherwise = {25, 0, 10, 58, 7};
  auto shares = length >= shortest_long_case ? shares_if_long : shares_otherwise;
  if (length == any_length) shares = shares_if_largest;
  std::size_t style = 0;
  while (percentile >= shares[style]) percentile -= shares[style++];
  return static_cast<CountStyle>(style);
}

long long within(const Range& range, Wide value) {
  return static_cast<long long>(std::clamp<Wide>(value, range.least, range.most));
}

Range part_of(Range range, Wide least, Wide most) {
  std::tie(range.least, range.most) = std::pair(within(range, least), within(range, most));
  return range;
}

Wide span_of(const Range& range) { return Wide{range.most} - range.least; }

template <class Enum>
Enum any_of(Random& random) {
  return static_cast<Enum>(random.below(static_cast<int>(Enum::count)));
}

}  // namespace

StyledChooser::StyledChooser(const Growth& growth, Random& random, long long length)
    : growth_(growth),
      random_(random),
      bits_(random.bits()),
      length_(length),
      all_tiny_(random.percent(length <= longest_short_case ? all_tiny_short_cases
                                                            : all_tiny_other_cases)),
      shape_(any_of<Shape>(random)),
      stride_(random.percent(50) ? 1 : random.between(2, 1 << 20)),
      flip_percent_(random.pick(std::array{0, 0, 50, 100})) {
  if (random.percent(cases_with_one_style)) shared_style_ = new_style();
}

StyledChooser::Style StyledChooser::new_style() {
  using enum Magnitude;
  constexpr std::array magnitudes = {tiny,    tiny, tiny, lowest, highest, highest,     extreme,
                                     extreme, full, full, digits, mixed,   power_of_two};
  Style style{};
  style.magnitude = all_tiny_ ? tiny : random_.pick(magnitudes);
  style.pattern =
      random_.percent(fields_without_pattern) ? Pattern::free : any_of<Pattern>(random_);
  if (style.magnitude == tiny) {
    style.reach = random_.pick(std::array{1LL, 2LL, 3LL, 5LL, 10LL, 20LL, last_count_});
  } else {
    style.reach = random_.pick(std::array{0, 0, 1, 3, 10});
  }
  if (style.magnitude == digits) style.reach = random_.between(0, 1000);
  style.repeat_percent = random_.pick(std::array{0, 0, 0, 30, 90});
  style.outlier_percent = all_tiny_ ? 0 : random_.pick(std::array{0, 0, 0, 1, 15});
  style.period = random_.between(2, 4);
  return style;
}

StyledChooser::State& StyledChooser::state_of(Field field) {
  return states_.at(field, [&] {
    return State{shared_style_ ? *shared_style_ : new_style(), states_.size(),
                 growth_.counts.contains(field), growth_.loops.contains(field)};
  });
}

bool StyledChooser::is_full() const {
  return taken_ > std::min<Wide>(choices_of_the_largest, Wide{length_} * 8 + 256);
}

long long StyledChooser::suggest(const Range& range, long long /*unsteered*/) {
  State& state = state_of(range.field);
  if (state.is_count) return count_in(range, state);
  if (state.is_loop) {
    // A loop gets about as long as a list would. The cap keeps a recursive reader within its stack.
    const bool stops = state.taken > std::min(length_, most_loop_turns / 2) * 2;
    if (stops) return range.simplest();
    const bool goes_on = span_of(range) == 1 && random_.below(std::min(length_, 100LL) + 1) != 0;
    return goes_on ? range.most : random_.between(range.least, range.most);
  }
  switch (range.kind) {
    case Range::Kind::letter:
      return letter_in(range, state);
    case Range::Kind::edge_start:
      return edge_start_in(range);
    case Range::Kind::edge_end:
      return within(range, edge_end_);
    case Range::Kind::number:
      break;
  }
  return number_in(range, state);
}

void StyledChooser::take(const Range& range, long long value) {
  constexpr std::size_t most_earlier = 4096;
  State& state = state_of(range.field);
  if (++taken_ > 4 * choices_of_the_largest) throw InputError({}, "the case has too many choices");
  ++state.taken;
  state.last = value;
  if (state.is_count) {
    last_count_ = std::max(1LL, value);
    edges_ = 0;
  }
  if (range.kind == Range::Kind::letter) return;
  if (earlier_.size() < most_earlier) earlier_.push_back(value);
}

long long StyledChooser::count_in(const Range& range, State& state) {
  if (is_full()) return range.least;
  const Wide reach =
      length_ == any_length ? span_of(range) : std::min<Wide>(span_of(range), length_);
  const Range allowed = part_of(range, range.least, range.least + reach);
  // A field keeps its style, so that the many tests of one case can all be short or all be long.
  if (!state.percentile) state.percentile = random_.between(0, 99);
  const int percentile = *state.percentile;
  switch (count_style(length_, percentile)) {
    case CountStyle::most:
      return allowed.most;
    case CountStyle::small:
      return of_magnitude(allowed, Magnitude::lowest,
                          std::array{0, 2, 10, 30, 100}[percentile % 5]);
    case CountStyle::least:
      return of_magnitude(allowed, Magnitude::lowest, percentile % 3);
    case CountStyle::like_the_last:
      return within(allowed, last_count_ + random_.between(-1, 1));
    default:
      return of_magnitude(
          part_of(allowed, allowed.least, range.least + 2 * reach / range.group_size),
          Magnitude::full, 0);
  }
}

long long StyledChooser::number_in(Range range, State& state) {
  const Style& style = state.style;
  // A range of very few values is treated like an alphabet, so each case favours other values.
  if (span_of(range) < 4 && !all_tiny_ && style.outlier_percent == 0 && style.reach > 0) {
    return letter_in(range, state);
  }
  if (!earlier_.empty() && random_.percent(style.repeat_percent)) {
    const Wide earlier = random_.percent(50) ? random_.pick(earlier_) : earlier_.back();
    const Wide value =
        earlier + (random_.percent(exact_repeats) ? 0 : random_.pick(std::array{-1, 1, -2, 3}));
    if (value == within(range, value)) return within(range, value);
  }
  if (random_.percent(style.outlier_percent)) {
    return of_magnitude(range, any_of<Magnitude>(random_), 1);
  }
  // Values that share a range, as sorted ones do, each take a slice, or the first would use it up.
  if (range.group_size > 1 && style.magnitude != Magnitude::tiny && style.reach != 1) {
    range = part_of(range, range.least, range.least + 2 * span_of(range) / range.group_size + 1);
  } else if (range.group_size > 1 && style.magnitude == Magnitude::tiny && range.least > 0) {
    return of_magnitude(range, Magnitude::lowest, style.reach);
  }
  return patterned(range, state);
}

long long StyledChooser::patterned(const Range& range, State& state) {
  const Style& style = state.style;
  const auto fresh = [&] { return of_magnitude(range, style.magnitude, style.reach); };
  const auto pooled = [&](std::size_t place) {
    while (state.pool.size() <= place) state.pool.push_back(fresh());
    return within(range, state.pool[place]);
  };
  const auto place = [&] { return state.taken % last_count_; };
  switch (style.pattern) {
    case Pattern::few:
      return pooled(random_.below(style.period));
    case Pattern::constant:
      return pooled(0);
    case Pattern::periodic:
      return pooled(state.taken % style.period);
    case Pattern::runs:
      return place() > 0 && random_.percent(values_that_extend_a_run) ? within(range, state.last)
                                                                      : fresh();
    case Pattern::stepping:
      // Two fields that step one apart make a path.
      return within(range, range.least + (state.taken + state.ordinal % 2) % (span_of(range) + 1));
    case Pattern::rising:
    case Pattern::falling: {
      const Wide step =
          style.magnitude == Magnitude::full ? 2 * span_of(range) / last_count_ + 1 : 1;
      const int sign = style.pattern == Pattern::rising ? 1 : -1;
      const Wide change = step == 1 ? 1 : random_.between(0LL, within({0, any_length}, step));
      if (place() > 0) return within(range, state.last + sign * change);
      if (step > 1) return sign > 0 ? range.least : range.most;
      return within(range, Wide{fresh()} + (sign > 0 ? 0 : last_count_));
    }
    default:
      return fresh();
  }
}

long long StyledChooser::of_magnitude(const Range& range, Magnitude magnitude, long long reach) {
  const auto in = [&](Wide least, Wide most) {
    const Range part = part_of(range, least, most);
    return random_.between(part.least, part.most);
  };
  const Wide origin = range.simplest();
  const int bits = std::bit_width(static_cast<std::uint64_t>(span_of(range)));
  switch (magnitude) {
    case Magnitude::tiny:
      return in(origin - reach, origin + reach);
    case Magnitude::lowest:
      return in(range.least, Wide{range.least} + reach);
    case Magnitude::highest:
      return in(Wide{range.most} - reach, range.most);
    case Magnitude::extreme:
      return of_magnitude(range, random_.percent(50) ? Magnitude::lowest : Magnitude::highest,
                          reach);
    case Magnitude::digits:
    case Magnitude::mixed: {
      const int width = magnitude == Magnitude::mixed ? random_.between(0, bits)
                                                      : 1 + static_cast<int>(reach * bits / 1001);
      return in(origin - (Wide{1} << width), origin + (Wide{1} << width));
    }
    case Magnitude::power_of_two: {
      const Wide power = (Wide{1} << random_.between(0, bits)) + random_.between(-1, 1);
      return within(range, range.least < 0 && random_.percent(50) ? -power : power);
    }
    default:
      return in(range.least, range.most);
  }
}

long long StyledChooser::letter_in(const Range& range, State& state) {
  const Style& style = state.style;
  const auto any = [&] { return random_.between(range.least, range.most); };
  // The first two letters are favoured, since in a grid they tend to be the floor and the wall.
  while (state.pool.size() < 4) {
    state.pool.push_back(
        random_.percent(letters_among_first_two) ? range.least + random_.between(0, 1) : any());
  }
  const auto pooled = [&](std::size_t place) { return within(range, state.pool[place]); };
  if (random_.percent(style.outlier_percent)) return any();
  switch (style.pattern) {
    case Pattern::constant:
      return pooled(0);
    case Pattern::few:
      return pooled(random_.below(style.period));
    case Pattern::periodic:
    case Pattern::stepping:
      return within(
          range, range.least + (state.pool[0] + state.taken % style.period) % (span_of(range) + 1));
    case Pattern::runs:
      return state.taken > 0 && random_.percent(values_that_extend_a_run)
                 ? within(range, state.last)
                 : any();
    case Pattern::rising:
    case Pattern::falling: {
      const long long row = state.taken / range.group_size;
      const long long column = state.taken % range.group_size;
      // Every other row is a wall with a gap at one end, which makes one long winding way.
      const bool is_wall = row % 2 == 1 && column != (row % 4 == 1 ? range.group_size - 1 : 0);
      return within(range, range.least + (is_wall == (style.pattern == Pattern::rising) ? 1 : 0));
    }
    default:
      return random_.percent(style.reach % 4 * 30) ? pooled(0) : any();
  }
}

// Chooses both ends of an edge, and keeps the second for the next choice. The first edges make a
// spanning tree of the case's shape, and the rest are random.
long long StyledChooser::edge_start_in(const Range& range) {
  const long long vertices = within({1, 1LL << 40}, span_of(range) + 1);
  long long child = ++edges_;
  long long parent = child - 1;
  if (shape_ == Shape::star) parent = 0;
  if (shape_ == Shape::broom) parent = std::min(parent, vertices / 2);
  if (shape_ == Shape::binary) parent /= 2;
  if (shape_ == Shape::deep) parent = random_.between(std::max(0LL, child - 3), parent);
  if (shape_ == Shape::any) parent = random_.between(0LL, parent);
  if (child >= vertices + (shape_ == Shape::cycle ? 1 : 0) || (stride_ % 3 == 0)) {
    parent = random_.between(0LL, vertices - 1);
    child = random_.between(0LL, vertices - 1);
  }
  if (random_.percent(flip_percent_)) std::swap(parent, child);
  auto& [known_for, stride] = coprime_stride_;
  if (std::exchange(known_for, vertices) != vertices) {
    for (stride = stride_; std::gcd(stride, vertices) != 1;) ++stride;
  }
  edge_end_ = range.least + child * stride % vertices;
  return range.least + parent * stride % vertices;
}

}  // namespace crosscheck
