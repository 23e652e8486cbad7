#include "crosscheck/harness/choices/choice_shrinker.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace crosscheck {

ChoiceShrinker::ChoiceShrinker(Maker make, Recording start, std::function<void()> check_time,
                               std::function<bool(const Made&)> accept)
    : make_(std::move(make)),
      best_(std::move(start)),
      check_time_(std::move(check_time)),
      accept_(std::move(accept)) {}

void ChoiceShrinker::run() {
  constexpr std::array usual = {cut_boldly,
                                delete_turns,
                                delete_items,
                                delete_balanced_pairs,
                                delete_items_by_value,
                                simplify_fields,
                                close_gaps_between_values,
                                lower_equal_values,
                                lower_each_value};
  constexpr std::array when_stuck = {
      join_lists,  lower_values_together,     move_amounts_back,    sort_items,
      swap_values, delete_items_and_renumber, delete_matched_pairs, delete_any_span,
      swap_turns,  try_small_values};
  // A stored recording holds only the choices. Replaying it gives their lists back.
  if (std::optional<Made> made = replay(make_, best_, best_.size()); made && made->exact) {
    structure_.declare(std::move(made->lists));
  }
  while (true) {
    const std::size_t before = successes_;
    was_cut_short_ = false;
    structure_.forget_counts();
    for (const auto pass : usual) pass(*this);
    // Two values that must stay close come down only a little in each round, and so never look
    // stuck. They need to be lowered together.
    if (successes_ != before) lower_values_together(*this);
    for (const auto pass : when_stuck) {
      if (successes_ == before) pass(*this);
    }
    if (successes_ != before) continue;
    if (!was_cut_short_) return;
    most_misses_ *= 4;
  }
}

bool ChoiceShrinker::attempt(const Recording& edited, Fit fit) {
  check_time_();
  // Passes repeat each other's edits, and a replay costs far more than a hash.
  auto hash = static_cast<std::uint64_t>(fit);
  for (const Choice& choice : edited) {
    hash = (std::rotl(hash, 23) + static_cast<std::uint64_t>(choice.value)) * 0x9E3779B97F4A7C15 +
           choice.field;
  }
  if (!missed_.insert(hash).second) return false;
  std::optional<Made> made = replay(make_, edited, best_.size());
  if (!made || (fit == Fit::exact && !made->exact)) return false;
  if (!is_simpler(made->choices, best_) || !accept_(*made)) return false;
  best_ = std::move(made->choices);
  structure_.declare(std::move(made->lists));
  ++successes_;
  missed_.clear();
  return true;
}

std::vector<Field> ChoiceShrinker::fields() const {
  std::vector<Field> fields;
  Fields seen;
  for (const Choice& choice : best_) {
    if (seen.insert(choice.field).second) fields.push_back(choice.field);
  }
  return fields;
}

std::vector<std::size_t> ChoiceShrinker::places_of(Field field) const {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < best_.size(); ++at) {
    if (best_[at].field == field) places.push_back(at);
  }
  return places;
}

bool ChoiceShrinker::tolerates(std::size_t misses) {
  was_cut_short_ = was_cut_short_ || misses >= most_misses_;
  return misses < most_misses_;
}

bool ChoiceShrinker::postpones(std::size_t things, std::size_t all) {
  constexpr std::size_t long_recording = 2000;
  constexpr std::size_t misses_of_the_last_resort = 512;
  const bool waits = best_.size() > long_recording && most_misses_ < misses_of_the_last_resort &&
                     (things + 1) * most_misses_ < all;
  was_cut_short_ = was_cut_short_ || waits;
  return waits;
}

void ChoiceShrinker::in_chunks(const std::function<long long()>& size,
                               const std::function<Try(long long, long long)>& offer,
                               Finest finest) {
  constexpr long long small_gains_in_whole = 64;
  for (long long chunk = size(); chunk > 0; chunk = std::min(chunk - chunk / 2, chunk - 1)) {
    if (finest == Finest::quarters && chunk < size() / 4) return;
    if (postpones(2 * chunk, size())) return;
    std::size_t misses = 0;
    for (long long last = size(); last > 0;) {
      const long long first = std::max(0LL, last - chunk);
      const Try result = offer(first, last);
      // A small gain counts as a miss, so that a pass that may gain more gets its turn.
      const bool is_small_gain = result == Try::hit && chunk * small_gains_in_whole < size();
      if ((result == Try::miss || is_small_gain) && !tolerates(++misses)) break;
      last = std::min(first, size());
    }
  }
}

}  // namespace crosscheck
