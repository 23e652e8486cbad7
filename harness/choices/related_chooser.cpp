#include "crosscheck/harness/choices/related_chooser.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t longest_copy = 1 << 18;

// What programs take for infinity, for a modulus, or for the size of a table.
const std::vector<long long>& usual_constants() {
  static const std::vector<long long> all = [] {
    std::vector<long long> found = {1'000'000'007, 1'000'000'009, 998'244'353, 10'007,
                                    1'000'003,     0x3F3F3F3F,    0x7F7F7F7F,  0x3F3F3F3F3F3F3F3F,
                                    987'654'321,   46'341};
    for (long long power = 10; power <= 100'000'000'000'000'000; power *= 10)
      found.push_back(power * 10);
    for (const int bits : {7, 8, 10, 15, 16, 20, 24, 30, 31, 32, 53}) found.push_back(1LL << bits);
    return found;
  }();
  return all;
}

// Where a piece lies in a whole that is longer by `spare`: at either end, or anywhere.
long long offset_within(long long spare, Random& random) {
  return random.pick(
      std::array{0LL, spare, random.between(std::min(0LL, spare), std::max(0LL, spare))});
}

}  // namespace

RelatedChooser::RelatedChooser(const Growth& growth, const Constants& constants, Random& random,
                               long long length)
    : growth_(growth),
      constants_(constants),
      random_(random),
      length_(length),
      styled_(growth, random, length) {
  styled_.avoid_fixed_shapes();
}

// A few of them, so that they meet each other within a case.
std::vector<long long> RelatedChooser::constants_within(const Range& range, bool is_count) {
  const long long most =
      is_count && length_ < range.most - range.least ? range.least + length_ : range.most;
  std::vector<long long> fitting;
  const auto offer = [&](long long value) {
    // One just outside the range is often a bound plus one, which the bound itself meets.
    if (value >= range.least && value <= most) fitting.push_back(value);
    if (value > 0 && -value >= range.least && -value <= most) fitting.push_back(-value);
  };
  for (const long long each : constants_.numbers) offer(each);
  for (const std::string& word : constants_.words) {
    if (is_count) offer(std::ssize(word));
  }
  if (fitting.empty() || random_.percent(25)) std::ranges::for_each(usual_constants(), offer);
  std::vector<long long> pool;
  for (int left = random_.between(1, 3); left > 0 && !fitting.empty(); --left) {
    const long long value = random_.pick(fitting);
    const int step = random_.pick(std::array{0, 0, 0, 0, -1, 1});
    const bool has_room = step < 0 ? value > range.least : value < most;
    pool.push_back(has_room ? value + step : value);
  }
  return pool;
}

RelatedChooser::State& RelatedChooser::state_of(const Range& range) {
  return states_.at(range.field, [&] {
    using enum Relation;
    const bool is_count = growth_.counts.contains(range.field);
    const bool has_constants = !constants_.numbers.empty() || !constants_.words.empty();
    State state = {
        random_.pick(std::array{none, constants, constants, copy, copy, periodic, mirrored}),
        is_count, random_.pick(std::array{10, 50, 100, 100})};
    if (has_constants && random_.percent(50)) state.relation = constants;
    if (is_count && state.relation != constants) state.relation = none;
    if (growth_.loops.contains(range.field) || range.kind > Range::Kind::letter)
      state.relation = none;
    if (state.relation == constants && range.kind == Range::Kind::number)
      state.pool = constants_within(range, is_count);
    if (!is_count) fields_.push_back(range.field);
    return state;
  });
}

void RelatedChooser::start_sequence(const Range& range, State& state) {
  const long long length = std::max(1LL, range.length);
  state.source.clear();
  state.start = 0;
  state.period =
      random_.between(1LL, std::min<long long>(length, random_.pick(std::array{2, 3, 8, 1000})));
  state.changed =
      random_.pick(std::array{-1LL, -1LL, 0LL, length - 1, random_.between(0LL, length - 1)});
  if (state.relation == Relation::copy) {
    // The source may be this field's last word, so one word of a list is a piece of another.
    for (int tries = 0; tries < 4 && state.source.size() < 2; ++tries) {
      const Sequence& whole = states_.at(random_.pick(fields_), [] { return State(); }).own;
      // Only what fits is copied, since a case may have thousands of short lists.
      const long long size = std::min<long long>(
          std::ssize(whole), range.length > 0 ? std::max(2LL, range.length) : any_length);
      const auto first = whole.begin() + offset_within(std::ssize(whole) - size, random_);
      state.source.assign(first, first + size);
    }
    if (random_.percent(20)) std::ranges::reverse(state.source);
    if (range.kind == Range::Kind::number && random_.percent(30)) random_.shuffle(state.source);
  } else if (state.relation == Relation::constants && range.kind == Range::Kind::letter &&
             !constants_.words.empty()) {
    const std::string word = random_.pick(constants_.words);
    state.source.assign(word.begin(), word.end());
    state.changed = -1;
  }
  state.start = offset_within(length - std::ssize(state.source), random_);
  state.own.clear();
}

std::optional<long long> RelatedChooser::related(const Range& range, const State& state) {
  const long long place = range.length > 0 ? range.place : std::ssize(state.own);
  const auto at = [](const Sequence& sequence, long long index) {
    return index >= 0 && index < std::ssize(sequence) ? std::optional(sequence[index])
                                                      : std::nullopt;
  };
  std::optional<long long> value = at(state.source, place - state.start);
  if (state.relation == Relation::periodic) value = at(state.own, place % state.period);
  if (state.relation == Relation::mirrored) value = at(state.own, range.length - 1 - place);
  if (value && !range.letters.empty()) value = range.letters.find(static_cast<char>(*value));
  if (!value || *value < range.least || *value > range.most) return std::nullopt;
  if (place != state.changed) return value;
  return *value < range.most ? *value + 1 : std::max(range.least, *value - 1);
}

long long RelatedChooser::suggest(const Range& range, long long unsteered) {
  State& state = state_of(range);
  if (range.length > 0 ? range.place == 0 : state.own.empty()) start_sequence(range, state);
  // A count inside a long case must stay within the budget that the styles keep.
  const bool may_differ = !state.is_count || !styled_.is_full();
  if (!state.pool.empty() && random_.percent(state.percent)) {
    const long long value = random_.pick(state.pool);
    if (may_differ && value >= range.least && value <= range.most) return value;
  } else if (may_differ && state.relation != Relation::none) {
    if (const std::optional<long long> value = related(range, state)) return *value;
  }
  return styled_.suggest(range, unsteered);
}

void RelatedChooser::take(const Range& range, long long value) {
  styled_.take(range, value);
  Sequence& own = state_of(range).own;
  if (own.size() < longest_copy)
    own.push_back(range.letters.empty() ? value : range.letters[value]);
}

}  // namespace crosscheck
