// The last step of planning: each variable gets just the rules and promises that it must look at,
// sorted by how often. Most values of a long list then need no arithmetic at all.
#include "crosscheck/harness/format/linear.hpp"
#include "crosscheck/harness/format/parse.hpp"
#include "crosscheck/harness/format/polygon.hpp"
#include "crosscheck/harness/format/propagator.hpp"

namespace crosscheck::format {
namespace {

void number_sites(Model& model, Node& node) {
  for (Node& part : node.parts) number_sites(model, part);
  if (node.kind != Node::Kind::value) return;
  // Those of a word's spelling and letters come right after its own.
  node.site = model.sites.size();
  const Variable& variable = model.variables[node.id];
  for (const std::optional<VariableId> id :
       {std::optional(node.id), variable.spelling, variable.letter}) {
    if (!id) continue;
    model.variables[*id].sites.push_back(model.sites.size());
    model.sites.push_back({*id, node.ahead});
  }
}

// Whether the other may be different each time that the variable is read in one run of its loop.
bool changes_for(const Model& model, VariableId other_id, const Variable& variable) {
  const Variable& other = model.variables[other_id];
  const Loop& loop = model.loops[variable.loop];
  if (other.is_total() && other.time > loop.start_time) return true;
  if (other.loop == variable.loop) return other.time <= variable.time || other.is_optional;
  return contains(loop.borrowed, other_id);
}

// Whether each value in the range that the rule leaves for the variable keeps the rule.
bool is_just_a_range(const Model& model, const Rule& rule, VariableId id) {
  const Variable& variable = model.variables[id];
  const std::optional<VariableId> turn = model.loops[variable.loop].index;
  const bool may_see_itself = any_of(rule.elements, [&](auto& each) {
    return each.variable == id &&
           (!turn || Linear::lead(each.parts.back(), model.value_of(*turn)).value_or(0) == 0);
  });
  const Expression& other = rule.left.is(id) ? rule.right : rule.left;
  return variable.role <= Role::word && !variable.is_text() && !variable.is_real &&
         (rule.left.is(id) || rule.right.is(id)) && !model.dependencies_of(other.variables)[id] &&
         !rule.differ && !rule.only_steers && !may_see_itself;
}

void attach(Model& model, std::size_t at, VariableId id) {
  const Rule& rule = model.rules[at];
  Variable& variable = model.variables[id];
  if (variable.role == Role::index) {
    // Nobody chooses an index, so it needs only the rules that no later value will meet.
    const bool is_count =
        rule.left.is(id) && rule.gap == 0 && rule.right == model.loops[variable.loop].count;
    if (is_count || model.variables[model.last_of(rule.variables)].time > variable.time) return;
  }
  if (!is_just_a_range(model, rule, id)) variable.checked_rules.push_back(at);
  for (const Operation kind : {Operation::is_prime, Operation::gcd}) {
    variable.is_sparse = variable.is_sparse || rule.left.has(kind) || rule.right.has(kind);
  }
  if (rule.differ) return;
  const bool is_choice = rule.right.kind == Operation::max && !rule.only_steers;
  variable.has_alternatives =
      variable.has_alternatives || (is_choice && rule.left == Expression::of(0));
  const std::vector<VariableId> others = model.listed(rule.variables & ~only(id));
  const bool moves = rule.is_conditional() || any_of(others, [&](auto other) {
                       return changes_for(model, other, variable);
                     });
  const bool is_above = rule.left.is(id);
  if (moves && others.size() == 1 && (is_above ? rule.right : rule.left).is(others[0]) &&
      is_just_a_range(model, rule, id) && !rule.is_conditional()) {
    const Variable& other = model.variables[others[0]];
    const bool is_read_before = other.time < variable.time && !other.is_optional;
    if (is_read_before && other.loop == variable.loop && other.role <= Role::index &&
        !other.is_real) {
      variable.neighbours.push_back(
          {others[0], clamped(is_above ? -rule.gap : rule.gap), is_above});
      return;
    }
  }
  (moves ? variable.moving_rules : variable.steady_rules).push_back(at);
}

void attach(Model& model, const Promise& promise, std::size_t at) {
  for (const VariableId id : promise.tuple) model.variables[id].promises.push_back(at);
  if (promise.tuple.size() != 2 ||
      (!promise.is_of_edges() && promise.kind != Promise::Kind::distinct))
    return;
  Variable& first = model.variables[promise.tuple[promise.tuple[0] == promise.last ? 1 : 0]];
  Variable& second = model.variables[promise.last];
  const auto is_plain = [&](const Variable& each) {
    return each.role == Role::number && !each.is_text() && each.sites.size() == 1;
  };
  if (first.loop != second.loop || !is_plain(first) || !is_plain(second) || &first == &second)
    return;
  if (!model.sites[first.sites[0]].ahead[promise.last] || (first.partner && !promise.is_of_edges()))
    return;
  first.partner = promise.last;
  if (!promise.is_of_edges()) return;
  first.kind = Range::Kind::edge_start;
  second.kind = Range::Kind::edge_end;
}

// A small square holds no convex polygon of many points.
void limit_polygon(Model& model, const Promise& promise) {
  Number side = unbounded;
  for (const VariableId id : promise.tuple) {
    const Interval units = in_units(model.variables[id].bounds, model.variables[id]);
    if (absolute(units).most > 4e18L) {
      throw InputError(promise.place, "the points of a polygon must lie within 4*10^18 of 0");
    }
    side = std::min(side, units.most - units.least);
  }
  const long long wanted = clamped(Propagator(model).evaluate(*promise.count).most);
  const Expression most = Expression::of(most_points(clamped(side), wanted));
  Rule rule = {*promise.count, most, promise.place, "no such polygon is known"};
  rule.only_steers = true;
  model.add(std::move(rule));
}

}  // namespace

void prepare_sites(Model& model) {
  number_sites(model, model.layout);
  for (std::size_t at = 0; at < model.promises.size(); ++at) {
    attach(model, model.promises[at], at);
    if (model.promises[at].kind == Promise::Kind::convex) limit_polygon(model, model.promises[at]);
  }
  const Propagator bounds(model);
  for (std::size_t at = 0; at < model.rules.size(); ++at) {
    const Rule& rule = model.rules[at];
    if (bounds.must_hold(rule)) continue;
    const Variables own = rule.left.variables | rule.right.variables;
    for (const VariableId id :
         model.listed(own.any() ? model.dependencies_of(own) : rule.variables)) {
      attach(model, at, id);
    }
  }
  for (Variable& variable : model.variables) {
    variable.is_free = variable.checked_rules.empty() && variable.members.empty() &&
                       variable.promises.empty() && variable.trend.sign >= 0;
  }
}

}  // namespace crosscheck::format
