#include "crosscheck/harness/format/values.hpp"

#include <algorithm>
#include <climits>

namespace crosscheck::format {
namespace {

// Little, so that a format that cannot be met is given up on soon. It grows with each value.
constexpr long long first_effort = 500;

}  // namespace

Values::Values(const Model& model, Scanner& in)
    : model_(model),
      in_(in),
      propagator_(model),
      dictionary_(model.dictionary),
      units_(model.variables.size()),
      trackers_(model.promises.size()),
      steady_(model.sites.size()),
      runs_(model.loops.size()),
      kept_(model.variables.size()),
      chosen_at_(model.variables.size(), ListSpan::no_count),
      lists_(model.loops.size()),
      planned_(model.variables.size()),
      repairer_(in, first_effort),
      pair_effort_(first_effort) {
  if (const std::optional<std::uint64_t> bits = in.random_bits()) {
    generator_ = in.chooser();
    style_ = *bits;
  }
}

void Values::commit(VariableId id, long long units) {
  set(id, units);
  for (const std::size_t at : model_.variables[id].promises) {
    if (trackers_[at] && among(model_.promises[at].needs, propagator_.known()))
      trackers_[at]->add(id);
  }
}

bool Values::applies(const Rule& rule, const Variables& ahead) const {
  return among(rule.variables, propagator_.known() | ahead) &&
         (!rule.is_conditional() || propagator_.is_due(rule));
}

const char* Values::rule_against(VariableId id, const Variables& ahead) const {
  const Variable& variable = model_.variables[id];
  for (const std::size_t at : variable.checked_rules) {
    const Rule& rule = model_.rules[at];
    if (rule.only_steers && generator_ == nullptr) continue;
    if (applies(rule, ahead) && !propagator_.may_hold(rule)) return rule.objection.c_str();
  }
  const std::vector<long long>& members = variable.members;
  const bool is_member = members.empty() || variable.is_text() ||
                         std::binary_search(members.begin(), members.end(), units_[id]);
  return is_member ? nullptr : "it is none of the numbers listed for it";
}

// The value lies within its range.
const char* Values::objection(const Site& site, long long units) {
  set(site.id, units);
  if (const char* why = rule_against(site.id, site.ahead)) return why;
  for (const std::size_t at : model_.variables[site.id].promises) {
    if (!trackers_[at] || !among(model_.promises[at].needs, propagator_.known())) continue;
    if (const char* why = trackers_[at]->objection(site.id)) return why;
  }
  return nullptr;
}

void Values::require_bounds_and_rules(VariableId id, const Variables& ahead) const {
  const Variable& variable = model_.variables[id];
  if (!variable.is_total() && !variable.bounds.has(propagator_[id])) {
    in_.refuse(variable.name + " on line " + std::to_string(variable.place.line) +
               " of the format cannot be " + std::to_string(units_[id]) + " here");
  }
  if (const char* why = rule_against(id, ahead)) {
    in_.refuse("the input up to here is not allowed: " + std::string(why));
  }
}

void Values::narrow(const Site& site, const std::vector<std::size_t>& rules, Range& range) {
  const Variable& variable = model_.variables[site.id];
  Interval allowed = variable.bounds;
  propagator_.learn(site.id, allowed);
  for (const std::size_t at : rules) {
    const Rule& rule = model_.rules[at];
    // Reading and replaying must see the same ranges, or a case's choices would not make it again.
    if ((rule.only_steers && generator_ == nullptr) || !applies(rule, site.ahead)) continue;
    const Interval own = propagator_.allowed_by(rule, site.id);
    allowed = allowed & own;
    if (rule.variables[site.id]) continue;
    // If the rule limits a sum of this variable, the later turns must share what is left of it.
    const Number turns = propagator_.progress(variable.loop).turns_left().least + 1;
    if (own.most < variable.bounds.most * turns) range.group_size = clamped(turns);
  }
  propagator_.forget(site.id);
  if (variable.is_real) allowed = in_units(allowed, variable);
  if (allowed.least > range.least) range.least = whole_above(allowed.least);
  if (allowed.most < range.most) range.most = whole_below(allowed.most);
}

Values::Steady& Values::steady_at(const Site& site) {
  const Variable& variable = model_.variables[site.id];
  Steady& steady = steady_[&site - model_.sites.data()];
  if (steady.run == runs_[variable.loop]) return steady;
  steady = {runs_[variable.loop], {LLONG_MIN, LLONG_MAX, field_of(site.id), variable.kind}};
  narrow(site, variable.steady_rules, steady.range);
  return steady;
}

Range Values::range_of(const Site& site) {
  const Variable& variable = model_.variables[site.id];
  const Range& steady = steady_at(site).range;
  Range range = steady;
  const Propagator::Progress& progress = propagator_.progress(variable.loop);
  range.place = progress.turn;
  range.length = progress.turns.value_or(0);
  for (const Neighbour& other : variable.neighbours) {
    if (!propagator_.known()[other.id]) continue;
    const Wide bound = Wide{units_[other.id]} + other.offset;
    if (other.is_above && bound < range.most) range.most = narrowed(bound);
    if (!other.is_above && bound > range.least) range.least = narrowed(bound);
  }
  if (!variable.moving_rules.empty()) narrow(site, variable.moving_rules, range);
  for (const std::size_t at : variable.promises) {
    if (model_.promises[at].kind != Promise::Kind::sorted || !trackers_[at]) continue;
    if (const std::optional<long long> least = trackers_[at]->least_for(site.id)) {
      const long long step = variable.trend.sign > 0 ? variable.trend.step : 0;
      range.least = std::max(range.least, narrowed(Wide{*least} + (range.place > 0 ? step : 0)));
    }
  }
  if (variable.trend.sign != 0) leave_room(site.id, steady, range);
  return range;
}

// A variable that rises or falls must leave values for the later turns.
void Values::leave_room(VariableId id, const Range& steady, Range& range) {
  const Variable& variable = model_.variables[id];
  const long long later = variable.is_optional ? 0 : std::max(0LL, range.length - range.place - 1);
  const Wide needed = Wide{later} * variable.trend.step;
  range.group_size = later + 1;
  if (variable.trend.sign > 0) {
    range.most = std::min(range.most, narrowed(steady.most - needed));
  } else {
    range.least = std::max(range.least, narrowed(steady.least + needed));
  }
}

bool Values::has_room_for(const Node& branch) {
  for (const std::unique_ptr<PromiseTracker>& tracker : trackers_) {
    if (tracker && tracker->blocks(branch.ahead & ~branch.after)) return false;
  }
  for (const Node& part : branch.first_line().parts) {
    if (part.kind == Node::Kind::literal) continue;
    if (part.kind == Node::Kind::loop || model_.variables[part.id].is_text()) break;
    const Range range = range_of(model_.sites[part.site]);
    return range.least <= range.most;
  }
  return true;
}

void Values::read(const Node& value) {
  const Site& site = model_.sites[value.site];
  const Variable& variable = model_.variables[site.id];
  chosen_at_[site.id] = choices_taken();
  if (variable.role == Role::word || !variable.spellings.empty()) {
    variable.spellings.empty() ? read_word(site) : read_listed_word(site);
    return;
  }
  const Range range = range_of(site);
  if (range.least > range.most) in_.refuse("the rules leave no value for " + variable.name);
  if (variable.is_free) {
    set(site.id, in_.number(range, variable.name, {}, variable.decimals));
    return;
  }
  Range offered = range;
  if (generator_ != nullptr && range.kind == Range::Kind::edge_start) {
    // With u < v each end lacks a vertex, but a generator shapes the graph on all of them.
    const Range& other = steady_at(partner_of(site)).range;
    offered.least = std::min(range.least, other.least);
    offered.most = std::max(range.most, other.most);
  }
  const auto repair = [&](long long units) { return repaired(site, range, units); };
  commit(site.id, in_.number(offered, variable.name, repair, variable.decimals));
}

}  // namespace crosscheck::format
