#include "crosscheck/harness/hunt/lanes.hpp"

#include <algorithm>
#include <array>

namespace crosscheck::hunt {
namespace {

// The large lane has every other turn at first, and then one in eight.
constexpr std::uint64_t even_turns = 400;
constexpr std::uint64_t turns_of_a_round = 8;

// Either lane may be so far ahead of the other.
constexpr double slack_seconds = 1;

// The first so many of the large lane are worth a longer search.
constexpr std::uint64_t key_cases = 160;

// So many generated cases must pass for a verdict, however slow the program is.
constexpr std::uint64_t least_for_a_verdict = 20;

// Lists of about a hundred values, and of a thousand, which a quadratic reference still answers.
constexpr Size longest_small_size = 4;
constexpr Size medium_size = 5;

}  // namespace

Lanes::Lanes(const Domain& domain, const Constants& constants, CaseSource series, Settings settings)
    : domain_(domain),
      constants_(constants),
      series_(std::move(series)),
      settings_(settings),
      corners_(domain.corner_count()) {}

CaseSource Lanes::source() {
  const auto note_time = [this](std::uint64_t index, double seconds) {
    if (!settings_.heeds_time || index < settings_.unshared) return;
    const bool is_large = place_of(index - settings_.unshared).has_value();
    const std::scoped_lock lock(mutex_);
    // A small case that takes long has mostly waited for something to start.
    (is_large ? large_seconds_ : small_seconds_) +=
        is_large ? seconds : std::min(seconds, slack_seconds / 3);
  };
  const auto has_key_cases_left = [this] {
    const std::scoped_lock lock(mutex_);
    return large_indices_.size() < key_cases;
  };
  return {.at = std::bind_front(&Lanes::at, this),
          .stored = settings_.unshared,
          .strongest = settings_.unshared + least_for_a_verdict,
          .note_time = note_time,
          .has_key_cases_left = has_key_cases_left};
}

void Lanes::vary(const Case& parent) {
  const std::scoped_lock lock(mutex_);
  parents_.push_back(parent);
}

Case Lanes::at(std::uint64_t index) {
  if (index < settings_.unshared) return series_.at(index);
  index -= settings_.unshared;
  const std::optional<std::uint64_t> number = place_of(index);
  return number ? large(*number) : small(index);
}

std::optional<std::uint64_t> Lanes::place_of(std::uint64_t index) {
  const std::scoped_lock lock(mutex_);
  for (; placed_ <= index; ++placed_) {
    if (is_large_next()) large_indices_.push_back(placed_);
  }
  const auto found = std::ranges::lower_bound(large_indices_, index);
  if (found == large_indices_.end() || *found != index) return std::nullopt;
  return found - large_indices_.begin();
}

bool Lanes::is_large_next() const {
  if (large_seconds_ > slack_seconds + small_seconds_) return false;
  if (small_seconds_ > slack_seconds + large_seconds_) return true;
  if (placed_ < settings_.small_first) return false;
  return placed_ % (placed_ < settings_.small_first + even_turns ? 2 : turns_of_a_round) == 0;
}

// Every other one is of the series. Between them comes each corner, at the largest size and at a
// medium one, and now and then a case with the constants.
Case Lanes::large(std::uint64_t number) const {
  const std::uint64_t corner_number = number / 6;
  Random random(~settings_.seed, 2 * number + 1);
  if ((number % 6 == 0 || number % 6 == 2) && corner_number < corners_) {
    const Size size = number % 6 == 0 ? largest_size : medium_size;
    if (std::optional<Case> corner = domain_.corner(corner_number, random, size)) return *corner;
  }
  const Domain::Abilities& abilities = domain_.abilities();
  if (!abilities.is_systematic || !abilities.takes_size) {
    return series_.at(settings_.unshared + number);
  }
  if (number % 2 == 1) return series_.at(settings_.unshared + number / 2);
  constexpr std::array sizes = {3,           4,           4,           4, 4,
                                medium_size, medium_size, medium_size, 6, largest_size};
  return domain_.generate_with(constants_, random, random.pick(sizes));
}

Case Lanes::small(std::uint64_t index) {
  // Up to a hundred values, a run costs hardly more than starting the program.
  constexpr std::uint64_t earliest = 30;
  constexpr std::array sizes = {1, 1, 2, 2, 2, 2, 3, 3, 3, longest_small_size};
  Random random(~settings_.seed, 2 * index);
  if (std::unique_lock lock(mutex_); !parents_.empty() && random.percent(50)) {
    const Case parent = random.pick(parents_);
    lock.unlock();
    return domain_.mutate(parent, random);
  }
  const Domain::Abilities& abilities = domain_.abilities();
  if (!abilities.is_systematic || !abilities.takes_size) return domain_.generate_small(random);

  Size size = index < earliest ? static_cast<Size>(index % 3) : random.pick(sizes);
  Case input = of_size(index, random, size);
  const auto is_repeat = [&] {
    const std::scoped_lock lock(mutex_);
    return small_cases_.is_repeat(input);
  };
  // Where short cases are few, as short trees are, the turn of a repeat goes to a longer one.
  while (settings_.heeds_time && is_repeat() && index >= earliest && size < longest_small_size) {
    input = domain_.generate_sized(random, ++size);
  }
  return input;
}

Case Lanes::of_size(std::uint64_t index, Random& random, Size size) const {
  if (index % 4 == 3) return domain_.generate_with(constants_, random, size);
  if (index % 8 == 1 && index / 8 < 3 * corners_) {
    if (std::optional<Case> corner = domain_.corner(index / 8 % corners_, random, size)) {
      return *corner;
    }
  }
  return domain_.generate_sized(random, size);
}

}  // namespace crosscheck::hunt
