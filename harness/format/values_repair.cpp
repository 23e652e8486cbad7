// How Values turns a suggestion into a value that keeps the rules and the promises.
#include "crosscheck/harness/format/values.hpp"

namespace crosscheck::format {
namespace {

constexpr long long most_effort_for_a_rule = 1 << 17;

bool is_within(const Range& range, long long units) {
  return range.least <= units && units <= range.most;
}

long long any_within(const Range& range, std::uint64_t bits) {
  return narrowed(range.least + bits % (Wide{range.most} - range.least + 1));
}

}  // namespace

long long Values::repaired(const Site& site, const Range& range, long long units) {
  const Variable& variable = model_.variables[site.id];
  const auto against = [&](long long each) {
    const char* const why = objection(site, each);
    return why == nullptr && variable.partner && in_.writes() ? objection_of_partner(site) : why;
  };
  if (!in_.writes()) return repairer_.repair(range, units, variable.name, against);
  if (const std::optional<long long> planned = std::exchange(planned_[site.id], std::nullopt)) {
    // With no value between the two, the pair has been judged as it stands.
    if (model_.variables[site.id - 1].partner == site.id) return *planned;
    units = *planned;
  } else if (const std::optional<long long> proposal = proposed(site, range, units)) {
    units = *proposal;
  } else if (generator_ != nullptr && variable.partner) {
    if (const std::optional<Point> pair = new_pair(site, range, units)) {
      planned_[*variable.partner] = (*pair)[1];
      return (*pair)[0];
    }
  }
  units = std::clamp(units, range.least, range.most);
  if (!variable.checked_rules.empty() || !variable.members.empty()) {
    units = nearest_valid(site, range, units);
    // Effort is saved up for a search through taken values. A rule would only waste it.
    if (variable.promises.empty()) repairer_.limit_effort(most_effort_for_a_rule);
  }
  return repairer_.repair(range, units, variable.name, against);
}

std::optional<long long> Values::proposed(const Site& site, const Range& range, long long units) {
  const Variable& variable = model_.variables[site.id];
  units_[site.id] = units;
  for (const std::size_t at : variable.promises) {
    if (!trackers_[at]) continue;
    if (const std::optional<long long> own = trackers_[at]->proposal(site.id, range.place))
      return own;
  }
  if (generator_ == nullptr) return std::nullopt;
  // A generator shares out a range from its low end, which suits only values that rise.
  if (variable.trend.sign < 0) return narrowed(Wide{range.least} + range.most - units);
  if (!variable.has_alternatives) return std::nullopt;
  // Left to chance, x = -1 would never come beside a range of a billion values.
  const std::uint64_t bits = *generator_->random_bits();
  const std::uint64_t percent =
      std::array{0, 10, 50, 100}[(style_ >> (8 + 2 * (site.id % 28))) % 4];
  return bits % 100 < percent ? in_opening(site, range, units, bits / 100) : std::nullopt;
}

// The valid value nearest to `units` in one of the openings that the rules leave. They are tried in
// turn from number `first` on.
std::optional<long long> Values::in_opening(const Site& site, const Range& range, long long units,
                                            std::uint64_t first) {
  const Variable& variable = model_.variables[site.id];
  std::vector<Interval> openings;
  propagator_.learn(site.id, {variable.value_of(range.least), variable.value_of(range.most)});
  for (const std::size_t at : variable.checked_rules) {
    const Rule& rule = model_.rules[at];
    if (applies(rule, site.ahead))
      propagator_.add_openings(rule, site.id, variable.value_of(units), openings);
  }
  for (std::size_t tried = 0; tried < openings.size(); ++tried) {
    const Interval opening = in_units(openings[(first + tried) % openings.size()], variable);
    const long long least = std::max(range.least, clamped(opening.least));
    const long long most = std::min(range.most, clamped(opening.most));
    if (least > most) continue;
    set(site.id, std::clamp(units, least, most));
    if (rule_against(site.id, site.ahead) == nullptr) return units_[site.id];
  }
  return std::nullopt;
}

// Finds a value near `units` that keeps the rules, by stepping and then by bisection. It is needed
// where the range holds invalid values, as with n * n <= 1000 or prime(p).
long long Values::nearest_valid(const Site& site, const Range& range, long long units) {
  const Variable& variable = model_.variables[site.id];
  constexpr int longest_gap_between_primes = 1600;
  const int reach = variable.is_sparse ? longest_gap_between_primes : 64;
  const auto fits = [&](Wide each) {
    if (each < range.least || each > range.most) return false;
    set(site.id, narrowed(each));
    return rule_against(site.id, site.ahead) == nullptr;
  };
  const std::vector<long long>& members = variable.members;
  if (!members.empty()) units = *std::lower_bound(members.begin(), members.end() - 1, units);
  Wide bad = units;
  for (int step = 0; step <= reach; ++step) {
    if (fits(bad - step) || (step > 0 && fits(bad + step))) return units_[site.id];
    if (step != 1) continue;
    const std::uint64_t first = generator_ != nullptr ? *generator_->random_bits() : 0;
    if (const std::optional<long long> found = in_opening(site, range, units, first)) return *found;
  }
  if (!fits(range.least) && !fits(range.most)) return std::clamp(units, range.least, range.most);
  Wide good = units_[site.id];
  while (good - bad > 1 || bad - good > 1) {
    const Wide middle = good + (bad - good) / 2;
    (fits(middle) ? good : bad) = middle;
  }
  return narrowed(good);
}

const Site& Values::partner_of(const Site& site) const {
  return model_.sites[model_.variables[*model_.variables[site.id].partner].sites[0]];
}

// The first of a pair must leave a value for the second, or no dense graph would ever be finished.
const char* Values::objection_of_partner(const Site& site) {
  const Site& partner = partner_of(site);
  Range range = range_of(partner);
  range.field = ~range.field;
  const bool has_room =
      range.least <= range.most &&
      repairer_.allowed_near(range, std::clamp(units_[site.id], range.least, range.most),
                             [&](long long each) { return objection(partner, each); });
  propagator_.forget(partner.id);
  return has_room || repairer_.has_given_up() ? nullptr
                                              : "it leaves no value for the other of its pair";
}

// Nothing if the first of the pair may not have this value.
std::optional<Range> Values::range_of_partner(const Site& site, const Range& range,
                                              long long units) {
  const Site& partner = partner_of(site);
  propagator_.forget(partner.id);
  if (!is_within(range, units) || objection(site, units) != nullptr) return std::nullopt;
  const Range other = range_of(partner);
  return other.least <= other.most ? std::optional(other) : std::nullopt;
}

bool Values::partner_may_be(const Site& site, const std::optional<Range>& range, long long units) {
  return range && is_within(*range, units) && objection(partner_of(site), units) == nullptr;
}

// A generator makes both values of a pair at once, so that a taken pair costs only a few tries.
std::optional<Point> Values::new_pair(const Site& site, const Range& range, long long units) {
  constexpr long long effort_for_each_pair = 64;
  constexpr int random_tries = 2;
  const Site& partner = partner_of(site);
  const bool is_edge = range.kind == Range::Kind::edge_start;
  pair_effort_ += effort_for_each_pair;
  if (const std::optional<Point> dealt = is_edge ? dealt_pair(site, range) : std::nullopt)
    return dealt;
  std::optional<Range> other = range_of_partner(site, range, units);
  Range offered = other.value_or(steady_at(partner).range);
  if (is_edge) {
    offered.least = std::min(range.least, steady_at(partner).range.least);
    offered.most = std::max(range.most, steady_at(partner).range.most);
  }
  if (offered.least > offered.most) return std::nullopt;
  Point pair = {units, generator_->suggest(offered, offered.simplest())};
  bool is_found = partner_may_be(site, other, pair[1]);
  for (int tries = 0; is_edge && !is_found && tries <= 2 * random_tries; ++tries) {
    std::swap(pair[0], pair[1]);
    if (tries % 2 == 1) {
      for (long long& end : pair) end = any_within(offered, *generator_->random_bits());
    }
    other = range_of_partner(site, range, pair[0]);
    is_found = partner_may_be(site, other, pair[1]);
  }
  const std::optional<Point> found = is_found ? pair : next_free_pair(site, range, pair);
  propagator_.forget(partner.id);
  return found;
}

// A dense graph is dealt from a shuffled deck of all the pairs.
std::optional<Point> Values::dealt_pair(const Site& site, const Range& range) {
  const Site& partner = partner_of(site);
  std::vector<Point>& deck = steady_at(site).deck;
  const auto size_of = [](const Range& each) { return 1.0L + each.most - each.least; };
  constexpr long long least_edges = 100;
  if (range.place == 0 && range.length >= least_edges &&
      size_of(range) * size_of(steady_at(partner).range) <= 6.0L * range.length) {
    for (Point pair = {range.least}; pair[0] <= range.most; ++pair[0]) {
      const Range other = range_of_partner(site, range, pair[0]).value_or(Range{1, 0});
      for (pair[1] = other.least; pair[1] <= other.most; ++pair[1]) deck.push_back(pair);
    }
    shuffle(deck, *generator_);
  }
  std::optional<Point> found;
  while (!found && !deck.empty()) {
    const Point pair = deck.back();
    deck.pop_back();
    if (partner_may_be(site, range_of_partner(site, range, pair[0]), pair[1])) found = pair;
  }
  propagator_.forget(partner.id);
  return found;
}

// Goes through all the pairs in order, from where it stopped the last time. So even a complete
// graph takes linear time.
std::optional<Point> Values::next_free_pair(const Site& site, const Range& range, Point start) {
  std::optional<Point>& next = steady_at(site).next_pair;
  Point at = next.value_or(start);
  at[0] = std::clamp(at[0], range.least, range.most);
  for (int laps = 0; laps < 2 && --pair_effort_ > 0;) {
    if (const std::optional<Range> other = range_of_partner(site, range, at[0])) {
      for (Wide second = std::max(at[1], other->least); second <= other->most && --pair_effort_ > 0;
           ++second) {
        if (objection(partner_of(site), narrowed(second)) == nullptr)
          return next = Point{at[0], narrowed(second)};
      }
    }
    laps += at[0] == range.most ? 1 : 0;
    at = {at[0] == range.most ? range.least : at[0] + 1, std::numeric_limits<long long>::min()};
  }
  return std::nullopt;
}

}  // namespace crosscheck::format
