// The passes that make values simpler.
#include <algorithm>
#include <cmath>
#include <map>

#include "crosscheck/harness/choices/choice_shrinker.hpp"

namespace crosscheck {
namespace {

using Places = std::vector<std::size_t>;
using Amount = std::uint64_t;

// Up to this distance from the simplest value, every value is tried.
constexpr Amount few_steps = 4;
// The passes over pairs pair each choice with so many of the next.
constexpr std::size_t most_partners = 6;

Amount excess_of(const Choice& choice) {
  const auto [low, high] = std::minmax({choice.value, choice.simplest()});
  return static_cast<Amount>(high) - static_cast<Amount>(low);
}

// Modulo 2^64, since two values may be further apart than the largest one is from 0.
long long moved_by(long long value, Amount amount, bool up) {
  const Amount moved = static_cast<Amount>(value) + (up ? amount : 0 - amount);
  return static_cast<long long>(moved);
}

void lower_by(Choice& choice, Amount amount) {
  choice.value = moved_by(choice.value, amount, choice.value < choice.simplest());
}

// Looks for the least amount below `amount` that `keeps` the failure. A value that can come down by
// neither a half, one nor two is taken to be stuck, which saves a whole search for each such value.
void search_below(Amount amount, const std::function<bool(Amount)>& keeps) {
  for (Amount left = 0; left < (amount <= few_steps ? amount : 2); ++left) {
    if (keeps(left)) return;
  }
  if (amount <= few_steps) return;
  Amount stride = 1;
  Amount low = amount / 2;
  if (keeps(low)) {
    amount = std::exchange(low, 1);
  } else if (keeps(amount - 1) || keeps(amount - ++stride)) {
    amount -= stride;
  } else {
    return;
  }
  while (amount - low > stride) {
    // While the two are far apart, the geometric mean finds the number of digits first.
    const auto mean = static_cast<Amount>(std::sqrt(1.0L * low * amount));
    Amount middle = amount / 4 > low ? mean : low + (amount - low) / 2;
    middle = std::max(middle, low + 1);
    middle += (amount - middle) % stride;
    if (middle == amount) return;
    (keeps(middle) ? amount : low) = middle;
  }
}

// Lowers all the choices by one amount.
bool lower_all(ChoiceShrinker& shrinker, const Places& places) {
  const Recording start = shrinker.best();
  const std::size_t before = shrinker.successes();
  Amount excess = ~Amount{0};
  for (const std::size_t at : places) {
    excess = at < start.size() ? std::min(excess, excess_of(start[at])) : 0;
  }
  search_below(excess, [&](Amount left) {
    Recording edited = start;
    for (const std::size_t at : places) lower_by(edited[at], excess - left);
    return shrinker.attempt(edited);
  });
  return shrinker.successes() != before;
}

bool set_all(ChoiceShrinker& shrinker, const Places& places, long long value) {
  Recording edited = shrinker.best();
  for (const std::size_t at : places) {
    if (at >= edited.size() || value < edited[at].least || value > edited[at].most) return false;
    edited[at].value = value;
  }
  return shrinker.attempt(edited);
}

// Lowers choices that all have the same value, and then tries the other sign.
bool lower_as_one(ChoiceShrinker& shrinker, const Places& places) {
  if (places.back() >= shrinker.best().size()) return false;
  const bool lowered = lower_all(shrinker, places);
  if (places.back() >= shrinker.best().size()) return lowered;
  const long long value = shrinker.best()[places.front()].value;
  if (value < 0 && value != std::numeric_limits<long long>::min()) {
    return set_all(shrinker, places, -value) || lowered;
  }
  const bool is_small = value > 1 && std::cmp_less_equal(value, few_steps);
  return (is_small && set_all(shrinker, places, 1 - value)) || lowered;
}

bool is_count(ChoiceShrinker& shrinker, const Choice& choice) {
  return !shrinker.counted_by(choice.field).empty();
}

// Counts are left to the passes that delete.
Places unsimple_values(ChoiceShrinker& shrinker) {
  Places places;
  for (std::size_t at = 0; at < shrinker.best().size(); ++at) {
    const Choice& choice = shrinker.best()[at];
    if (!choice.is_simplest() && !is_count(shrinker, choice)) places.push_back(at);
  }
  return places;
}

// Those same places, grouped by their choices' value or field.
template <class Key>
std::map<Key, Places> unsimple_values_by(ChoiceShrinker& shrinker, Key Choice::* key) {
  std::map<Key, Places> groups;
  for (const std::size_t at : unsimple_values(shrinker))
    groups[shrinker.best()[at].*key].push_back(at);
  return groups;
}

// Calls visit(a, b) for each place and the next few.
void for_each_pair(ChoiceShrinker& shrinker, const Places& places,
                   const std::function<bool(std::size_t, std::size_t)>& visit) {
  if (shrinker.postpones(2, places.size())) return;
  std::size_t misses = 0;
  for (std::size_t i = 0; i < places.size(); ++i) {
    for (std::size_t j = i + 1; j < std::min(places.size(), i + 1 + most_partners); ++j) {
      if (places[j] >= shrinker.best().size()) return;
      if (!visit(places[i], places[j]) && !shrinker.tolerates(++misses / most_partners)) return;
    }
  }
}

// The value wraps around at its bounds, as a sum that overflows does.
void add_within_bounds(Choice& choice, Amount amount, bool up) {
  const Amount size = static_cast<Amount>(choice.most) - static_cast<Amount>(choice.least) + 1;
  const Amount room = up ? static_cast<Amount>(choice.most) - static_cast<Amount>(choice.value)
                         : static_cast<Amount>(choice.value) - static_cast<Amount>(choice.least);
  choice.value = moved_by(choice.value, amount > room ? amount - size : amount, up);
}

}  // namespace

// Sets whole runs of a field to their simplest value.
void simplify_fields(ChoiceShrinker& shrinker) {
  for (const Field field : shrinker.fields()) {
    if (!shrinker.counted_by(field).empty()) continue;
    Places places = shrinker.places_of(field);
    std::erase_if(places, [&](std::size_t at) { return shrinker.best()[at].is_simplest(); });
    const auto offer = [&](long long first, long long last) {
      Recording edited = shrinker.best();
      for (long long i = first; i < last && places[i] < edited.size(); ++i) {
        edited[places[i]].value = 0;
      }
      if (!shrinker.attempt(edited)) return ChoiceShrinker::Try::miss;
      places.erase(places.begin() + first, places.begin() + last);
      return ChoiceShrinker::Try::hit;
    };
    shrinker.in_chunks([&] { return std::ssize(places); }, offer);
  }
}

// Often only the order of the values matters, or only their proportions.
void close_gaps_between_values(ChoiceShrinker& shrinker) {
  constexpr long long small = 9;
  const Places places = unsimple_values(shrinker);
  std::map<long long, long long> ranks;
  for (const std::size_t at : places) ranks[shrinker.best()[at].value];
  if (ranks.size() < 2 || (ranks.begin()->first >= -small && ranks.rbegin()->first <= small))
    return;

  long long next = -std::distance(ranks.begin(), ranks.lower_bound(0));
  for (auto& [value, rank] : ranks) {
    // 1 is the simplest value of many fields, and those that have it are not among the places.
    if (value > 0) next = std::max(next, std::min(value, 2LL));
    rank = next++;
  }
  const auto attempt_with = [&](const std::function<long long(long long)>& change) {
    Recording edited = shrinker.best();
    for (const std::size_t at : places) {
      if (at < edited.size()) edited[at].value = change(edited[at].value);
    }
    return shrinker.attempt(edited);
  };
  if (attempt_with([&](long long value) { return ranks[value]; })) return;
  while (attempt_with([](long long value) { return value / 8; })) continue;
}

void lower_equal_values(ChoiceShrinker& shrinker) {
  std::size_t misses = 0;
  for (const auto& [value, places] : unsimple_values_by(shrinker, &Choice::value)) {
    if (places.size() < 2 || shrinker.postpones(places.size(), shrinker.best().size())) continue;
    if (!lower_as_one(shrinker, places) && !shrinker.tolerates(++misses)) return;
  }
}

void lower_each_value(ChoiceShrinker& shrinker) {
  std::map<Field, std::size_t> sizes;
  for (const Choice& choice : shrinker.best()) ++sizes[choice.field];
  std::size_t tried = 0;
  for (std::size_t at = 0; at < shrinker.best().size(); ++at) {
    const Choice& choice = shrinker.best()[at];
    if (choice.is_simplest() || shrinker.postpones(1, sizes[choice.field])) continue;
    lower_as_one(shrinker, {at});
    // Hits count too: a value that has come down may let many items go.
    if (!shrinker.tolerates(++tried / 4)) return;
  }
}

// Lowers several values by one amount, which keeps their differences: all, each field, each pair.
void lower_values_together(ChoiceShrinker& shrinker) {
  if (const Places all = unsimple_values(shrinker); all.size() > 2) lower_all(shrinker, all);
  for (const auto& [field, own] : unsimple_values_by(shrinker, &Choice::field)) {
    if (own.size() > 2) lower_all(shrinker, own);
  }
  for_each_pair(shrinker, unsimple_values(shrinker),
                [&](std::size_t a, std::size_t b) { return lower_all(shrinker, {a, b}); });
}

// Moves an amount from one value to a later one, which keeps their sum.
void move_amounts_back(ChoiceShrinker& shrinker) {
  for_each_pair(shrinker, unsimple_values(shrinker), [&](std::size_t from, std::size_t to) {
    const Recording start = shrinker.best();
    if (start[from].most != start[to].most && start[from].field != start[to].field) return false;
    const std::size_t before = shrinker.successes();
    const Amount excess = excess_of(start[from]);
    search_below(excess, [&](Amount left) {
      Recording edited = start;
      lower_by(edited[from], excess - left);
      add_within_bounds(edited[to], excess - left, start[from].value > edited[from].value);
      return shrinker.attempt(edited);
    });
    return shrinker.successes() != before;
  });
}

// Swaps two values, or else swaps them wherever they occur, which renames two vertices.
void swap_values(ChoiceShrinker& shrinker) {
  constexpr std::size_t most_choices = 200;
  if (shrinker.best().size() > most_choices) return;
  Places places;
  for (std::size_t at = 0; at < shrinker.best().size(); ++at) {
    if (!is_count(shrinker, shrinker.best()[at])) places.push_back(at);
  }
  for_each_pair(shrinker, places, [&](std::size_t a, std::size_t b) {
    const Choice one = shrinker.best()[a];
    const Choice other = shrinker.best()[b];
    if (one.most != other.most || !is_simpler(other.value, one.value)) return true;
    Recording swapped = shrinker.best();
    Recording renamed = swapped;
    std::swap(swapped[a].value, swapped[b].value);
    for (const std::size_t at : places) {
      if (at >= renamed.size() || renamed[at].most != one.most) continue;
      long long& value = renamed[at].value;
      if (value == one.value || value == other.value) value ^= one.value ^ other.value;
    }
    return shrinker.attempt(swapped) || shrinker.attempt(renamed);
  });
}

// Halving takes it that a value fails from some bound on. One that fails for its remainder or for
// one of its digits needs other tries: each small value, and the value without a digit.
void try_small_values(ChoiceShrinker& shrinker) {
  constexpr std::size_t most_places = 24;
  constexpr Amount small = 20;
  if (unsimple_values(shrinker).size() > most_places) return;
  std::vector<Places> groups;
  for (const auto& [value, group] : unsimple_values_by(shrinker, &Choice::value)) {
    groups.push_back(group);
    for (std::size_t at = 0; group.size() > 1 && at < group.size(); ++at)
      groups.push_back({group[at]});
  }
  for (const Places& group : groups) {
    const Choice choice = shrinker.best()[group.front()];
    const Amount base = excess_of({choice.simplest(), 0, 0});
    const Amount size = base + excess_of(choice);
    std::set<Amount> smaller;
    for (Amount left = 2; left < std::min(small, size - base); ++left) smaller.insert(base + left);
    for (Amount unit = 1; unit <= size; unit *= 10)
      smaller.insert(size / unit / 10 * unit + size % unit);
    for (const Amount each : smaller) {
      if (set_all(shrinker, group, moved_by(0, each, choice.value > 0))) return;
    }
  }
}

}  // namespace crosscheck
