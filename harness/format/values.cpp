#include "crosscheck/harness/format/values.hpp"

#include <algorithm>
#include <numeric>

namespace crosscheck::format {

Values::Values(const Model& model, Scanner& in)
    : model_(model),
      in_(in),
      propagator_(model),
      turn_{std::vector<long long>(model.variables.size()),
            std::vector<std::string>(model.variables.size())},
      kept_(model.variables.size()),
      chosen_at_(model.variables.size(), ListSpan::no_count),
      lists_(model.loops.size()),
      repairer_(in),
      style_(in.random_bits().value_or(0)) {}

void Values::set(VariableId id, long long units) {
  const Variable& variable = model_.variables[id];
  const auto value = static_cast<Number>(units);
  turn_.units[id] = units;
  propagator_.learn(id, Interval::at(variable.is_real ? value / variable.scale() : value));
}

bool Values::applies(const Rule& rule, Site site) const {
  return among(rule.variables, propagator_.known() | site.ahead);
}

const char* Values::rule_against(Site site) const {
  const Variable& variable = model_.variables[site.id];
  for (const std::size_t at : variable.rules) {
    const Rule& rule = model_.rules[at];
    if (applies(rule, site) && !propagator_.may_hold(rule)) return rule.objection.c_str();
  }
  const std::vector<long long>& members = variable.members;
  const bool is_member =
      members.empty() || std::binary_search(members.begin(), members.end(), turn_.units[site.id]);
  return is_member ? nullptr : "it is none of the numbers listed for it";
}

void Values::require_rules(Site site) const {
  if (const char* why = rule_against(site)) {
    in_.refuse("the input up to here is not allowed: " + std::string(why));
  }
}

Range Values::range_of(Site site) {
  const Variable& variable = model_.variables[site.id];
  Interval allowed = variable.bounds;
  Number group_size = 1;
  propagator_.learn(site.id, allowed);
  for (const std::size_t at : variable.rules) {
    const Rule& rule = model_.rules[at];
    if (!applies(rule, site)) continue;
    const Interval own = propagator_.allowed_by(rule, site.id);
    allowed = allowed & own;
    // If the rule limits a sum of this variable, the later turns must share what is left of it.
    const Number turns = propagator_.progress(variable.loop).turns_left.least + 1;
    if (!rule.variables[site.id] && own.most < variable.bounds.most * turns) group_size = turns;
  }
  allowed = in_units(allowed, variable);
  Range range = {clamped(allowed.least), clamped(allowed.most), field_of(site.id)};
  range.group_size = clamped(group_size);
  if (variable.role == Variable::Role::number) fit_to_promises(site.id, range);
  return range;
}

void Values::fit_to_promises(VariableId id, Range& range) {
  const Variable& variable = model_.variables[id];
  const auto alone_is = [&](Promise::Kind kind) {
    return std::any_of(trackers_.begin(), trackers_.end(), [&](const PromiseTracker& tracker) {
      const Promise& promise = tracker.promise();
      return promise.kind == kind && promise.tuple.size() == 1 && promise.last == id;
    });
  };
  for (const PromiseTracker& tracker : trackers_) {
    const Promise& promise = tracker.promise();
    if (!tracker.is_about(id) || promise.loop != variable.loop) continue;
    if (promise.kind >= Promise::Kind::simple && model_.loops[promise.loop].borrowed.empty()) {
      range.kind = id == promise.last ? Range::Kind::edge_end : Range::Kind::edge_start;
    }
    if (promise.kind != Promise::Kind::sorted) continue;
    const bool rises = alone_is(Promise::Kind::distinct);
    const Number later =
        variable.is_optional ? 0 : propagator_.progress(promise.loop).turns_left.least;
    if (const std::optional<long long> least = tracker.least_for(id)) {
      range.least = std::max(range.least, clamped(static_cast<Number>(*least) + (rises ? 1 : 0)));
    }
    if (promise.tuple[0] != id) continue;
    range.group_size = clamped(later + 1);
    if (rises) range.most = std::min(range.most, clamped(highest_in_loop(id) - later));
  }
}

// The upper bound by those rules that are the same in each turn.
Number Values::highest_in_loop(VariableId id) const {
  const Variable& variable = model_.variables[id];
  Interval allowed = variable.bounds;
  for (const std::size_t at : variable.rules) {
    const Rule& rule = model_.rules[at];
    const bool is_steady =
        rule.left.is(id) && !rule.differ && is_fixed_in(rule.right, variable.loop);
    if (is_steady && among(rule.variables, propagator_.known())) {
      allowed = allowed & propagator_.allowed_by(rule, id);
    }
  }
  return in_units(allowed, variable).most;
}

bool Values::is_fixed_in(const Expression& expression, LoopId id) const {
  const Loop& loop = model_.loops[id];
  const auto is_used = [&](VariableId each) { return expression.variables[each]; };
  return std::none_of(loop.own.begin(), loop.own.end(), is_used) &&
         std::none_of(loop.borrowed.begin(), loop.borrowed.end(), is_used);
}

const char* Values::objection(Site site, long long units) {
  set(site.id, units);
  if (const char* why = rule_against(site)) return why;
  if (model_.variables[site.id].role == Variable::Role::word) return nullptr;
  return promise_against(site.id);
}

const char* Values::promise_against(VariableId id) {
  for (PromiseTracker& tracker : trackers_) {
    if (!tracker.is_about(id) || !has_tuple(tracker.promise())) continue;
    if (const char* why = tracker.objection()) return why;
  }
  return nullptr;
}

bool Values::has_tuple(const Promise& promise) const {
  return std::all_of(promise.tuple.begin(), promise.tuple.end(),
                     [this](VariableId id) { return propagator_.known()[id]; });
}

// The first of a pair must leave a value for the second, or no dense graph would ever be finished.
const char* Values::objection_of_partner(Site site) {
  for (const PromiseTracker& tracker : trackers_) {
    const Promise& promise = tracker.promise();
    const Site partner = {promise.last, site.ahead};
    if (promise.tuple.size() != 2 || !tracker.is_about(site.id) || partner.id == site.id ||
        !site.ahead[partner.id] || model_.variables[partner.id].role == Variable::Role::word) {
      continue;
    }
    Range range = range_of(partner);
    range.field = ~range.field;
    const bool has_room =
        range.least <= range.most &&
        repairer_.allowed_near(range, std::clamp(turn_.units[site.id], range.least, range.most),
                               [&](long long each) { return objection(partner, each); });
    propagator_.forget(partner.id);
    return has_room ? nullptr : "it leaves no value for the other of its pair";
  }
  return nullptr;
}

// Finds a value near `units` that keeps the rules, by stepping and then by bisection. It is needed
// where the range holds invalid values, as with n * n <= 1000 or x % 10 = 0.
long long Values::nearest_valid(Site site, const Range& range, long long units) {
  constexpr int reach = 64;
  const auto fits = [&](Number each) {
    if (each < range.least || each > range.most) return false;
    set(site.id, clamped(each));
    return rule_against(site) == nullptr;
  };
  const std::vector<long long>& members = model_.variables[site.id].members;
  if (!members.empty()) units = *std::lower_bound(members.begin(), members.end() - 1, units);
  auto bad = static_cast<Number>(units);
  for (int step = 0; step <= reach; ++step) {
    if (fits(bad - step) || (step > 0 && fits(bad + step))) return turn_.units[site.id];
  }
  if (!fits(static_cast<Number>(range.least)) && !fits(static_cast<Number>(range.most))) {
    return std::clamp(units, range.least, range.most);
  }
  auto good = static_cast<Number>(turn_.units[site.id]);
  while (std::abs(good - bad) > 1) {
    const Number middle = good + std::trunc((bad - good) / 2);
    (fits(middle) ? good : bad) = middle;
  }
  return clamped(good);
}

long long Values::repaired(Site site, const Range& range, long long units) {
  const Variable& variable = model_.variables[site.id];
  if (variable.rules.empty() && variable.members.empty() && trackers_.empty()) return units;
  if (in_.writes()) units = nearest_valid(site, range, units);
  return repairer_.repair(range, units, variable.name, [&](long long each) {
    const char* const why = objection(site, each);
    return why == nullptr && in_.writes() ? objection_of_partner(site) : why;
  });
}

void Values::read(const Node& value) {
  const Site site = {value.id, value.ahead};
  const Variable& variable = model_.variables[site.id];
  const Range range = range_of(site);
  if (range.least > range.most) in_.refuse("the rules leave no value for " + variable.name);
  const auto repair = [&](long long units) { return repaired(site, range, units); };
  chosen_at_[site.id] = in_.choices_taken();
  if (variable.role == Variable::Role::number) {
    set(site.id, in_.number(range, variable.name, repair, variable.decimals));
    return;
  }
  const std::string_view rest = in_.unread();
  const auto found =
      static_cast<long long>(std::min(rest.find_first_not_of(variable.letters), rest.size()));
  const bool is_given = variable.length && range.least == range.most;
  if (is_given) chosen_at_[site.id] = ListSpan::no_count;
  read_word(site, is_given ? range.least
                           : in_.unprinted(range, found, "the length of " + variable.name, repair));
}

LetterQuotas Values::quotas_for(Site site, const std::vector<VariableId>& tallies) {
  const Variable& word = model_.variables[site.id];
  Interval& later = propagator_.progress(word.loop).turns_left;
  const bool is_steady = word.length && is_fixed_in(*word.length, word.loop);
  const Number length = propagator_[site.id];
  const long long cells = clamped(length + later.most * (is_steady ? length : word.bounds.most));
  // The quotas cover the later words of the loop too, so they are found as if this were the last.
  const Interval real_later = std::exchange(later, Interval::at(0));
  std::vector<LetterQuotas::Quota> quotas;
  for (const VariableId id : tallies) {
    Interval allowed = {0, static_cast<Number>(cells)};
    for (const std::size_t at : model_.variables[id].rules) {
      const Rule& rule = model_.rules[at];
      const bool is_own_bound = rule.left.is(id) && rule.right.is(site.id);
      if (!is_own_bound && applies(rule, site))
        allowed = allowed & propagator_.allowed_by(rule, id);
    }
    quotas.push_back({model_.variables[id].letters, clamped(std::ceil(allowed.least)),
                      clamped(std::floor(allowed.most))});
  }
  later = real_later;
  return {in_, word.letters, std::move(quotas), cells, style_};
}

void Values::read_word(Site site, long long length) {
  const Variable& word = model_.variables[site.id];
  set(site.id, length);
  const Range range = Range::of_letters(word.letters, field_of(site.id) + 1, length);
  LetterQuotas quotas = quotas_for(site, in_.writes() ? word.tallies : std::vector<VariableId>());
  std::string& text = turn_.words[site.id];
  const auto repair = [&](long long place) {
    place = quotas.repair(place);
    if (static_cast<long long>(text.size()) + 1 < length || trackers_.empty()) return place;
    return repairer_.repair(range, place, word.name, [&](long long each) {
      text += word.letters[each];
      const char* const why = promise_against(site.id);
      text.pop_back();
      return why;
    });
  };
  const std::string name = "a letter of " + word.name;
  for (text.clear(); static_cast<long long>(text.size()) < length; quotas.take(text.back())) {
    text += word.letters[in_.letter(range, name, repair)];
  }
  if (in_.chooser() != nullptr) {
    ListSpan letters = {0, std::vector<std::size_t>(length + 1)};
    std::iota(letters.starts.begin(), letters.starts.end(), in_.choices_taken() - length);
    declare(letters, word.counts);
  }
  if (const char* why = promise_against(site.id)) in_.refuse(word.name + " is not allowed: " + why);
  for (const VariableId id : word.tallies) {
    const std::string& letters = model_.variables[id].letters;
    set(id, std::count_if(text.begin(), text.end(),
                          [&](char letter) { return letters.find(letter) != std::string::npos; }));
  }
  require_rules(site);
  for (const VariableId id : word.tallies) require_bounds_and_rules({id, site.ahead});
}

// Tells the chooser of the list, once for each choice that counts it.
void Values::declare(ListSpan& list, const std::vector<VariableId>& counts) {
  for (const VariableId id : counts) {
    list.count_at = chosen_at_[id];
    if (list.count_at != ListSpan::no_count) in_.chooser()->take_list(list);
  }
}

void Values::require_bounds_and_rules(Site site) const {
  const Variable& variable = model_.variables[site.id];
  if (!variable.bounds.has(propagator_[site.id])) {
    in_.refuse(variable.name + " on line " + std::to_string(variable.place.line) +
               " of the format cannot be " + std::to_string(turn_.units[site.id]) + " here");
  }
  require_rules(site);
}

}  // namespace crosscheck::format
