// Adds the rules that follow from the written ones: what a comparison says across lists, about
// earlier values, and about the lengths of lists.

#include "crosscheck/harness/format/linear.hpp"
#include "crosscheck/harness/format/parse.hpp"

namespace crosscheck::format {
namespace {

// A comparison with a list that has ended holds if it does for its greatest or its least value.
Expression lifted(Model& model, const Rule& rule, const Expression& part, bool to_greatest) {
  const LoopId home = model.loop_of(rule.variables);
  if (model.show_all(part.variables, home)) return part;
  const bool adds = part.kind == Operation::add;
  if (!rule.differ && !model.show(model.last_of(part.variables), home)) {
    const Role role = to_greatest ? Role::max : Role::min;
    return lifted(model, rule, model.total(role, part, rule.place), to_greatest);
  }
  if (rule.differ || (!adds && part.kind != Operation::subtract)) {
    throw InputError(rule.place,
                     "a name can be compared with an earlier list only by <, <=, =, "
                     ">= or >, with the list on one side; use a validator for this");
  }
  return Expression::of(part.kind, lifted(model, rule, part.parts[0], to_greatest),
                        lifted(model, rule, part.parts[1], to_greatest == adds));
}

void add_lifted(Model& model, Rule rule) {
  if (model.show_all(rule.variables, model.loop_of(rule.variables))) return;
  rule.left = lifted(model, rule, rule.left, true);
  rule.right = lifted(model, rule, rule.right, false);
  rule.variables.reset();
  model.add(std::move(rule));
}

// The rules that have the variable alone on one side, and only what is known by `time` on the
// other.
std::vector<Rule> bounds_on(const Model& model, VariableId id, bool upper, std::size_t time) {
  std::vector<Rule> found;
  for (const Rule& rule : model.rules) {
    const Variables& other = (upper ? rule.right : rule.left).variables;
    if (rule.differ || rule.is_conditional() || !(upper ? rule.left : rule.right).is(id)) continue;
    if (model.are_known_before(other, time)) found.push_back(rule);
  }
  return found;
}

// One step of Fourier-Motzkin elimination: a <= x and x <= b give a <= b, wherever x is to come.
void eliminate(Model& model, VariableId id) {
  const std::size_t time = model.variables[id].time;
  for (const Rule& lower : bounds_on(model, id, false, time)) {
    for (const Rule& upper : bounds_on(model, id, true, time)) {
      const bool is_empty = (lower.left.variables | upper.right.variables).none();
      if (model.rules.size() > most_rules / 2) return;
      if (is_empty || (lower.left == upper.right && lower.gap + upper.gap <= 0)) continue;
      model.add(Rule{lower.left, upper.right, upper.place, upper.objection, lower.gap + upper.gap,
                     false, lower.variables | upper.variables});
    }
  }
}

using Bound = std::optional<Expression>;

Bound extreme_of(Operation kind, const Bound& one, const Bound& other) {
  if (!one || !other || one == other) return one ? one : other;
  return Expression::of(kind, *one, *other);
}

// The bound of a whole number that holds all through one run of the loop.
Bound tightest(const Model& model, VariableId id, LoopId loop, bool upper) {
  const Variable& variable = model.variables[id];
  if (variable.role != Role::number || variable.is_real || variable.is_text()) return {};
  if (!model.encloses(loop, variable.loop)) loop = variable.loop;
  Bound all;
  for (const Rule& rule : bounds_on(model, id, upper, model.loops[loop].start_time)) {
    const Expression own = upper ? rule.right + -rule.gap : rule.left + rule.gap;
    const bool always = all_of(model.listed(rule.variables), [&](VariableId each) {
      const Variable& other = model.variables[each];
      return !other.is_optional && model.encloses(other.loop, variable.loop);
    });
    if (!always || !own.is_whole) continue;
    all = extreme_of(upper ? Operation::min : Operation::max, all, Linear::of(own).expression());
  }
  return all;
}

Bound values_between(const Bound& least, const Bound& most) {
  if (!least || !most) return {};
  return Expression::of(Operation::max, (*most - *least) + 1, Expression::of(0));
}

// At most how many values the variable can have in one run of the loop.
Bound room_for(const Model& model, VariableId id, LoopId loop) {
  const Variable& variable = model.variables[id];
  if (!variable.spellings.empty()) return Expression::of(variable.spellings.size());
  if (variable.role == Role::letter) {
    const VariableId word = model.loops[variable.loop].count->variable;
    return Expression::of(model.variables[word].letters.size());
  }
  return values_between(tightest(model, id, loop, false), tightest(model, id, loop, true));
}

// At most how many pairs there are, if they are edges or a rule orders them or keeps them apart.
Bound room_for_pairs(const Model& model, const Promise& promise) {
  const auto bound = [&](VariableId id, bool upper) {
    return tightest(model, id, promise.loop, upper);
  };
  const auto either = [&](bool upper) -> Bound {
    const Bound one = bound(promise.tuple[0], upper);
    const Bound other = bound(promise.tuple[1], upper);
    if (!one || !other) return {};
    return extreme_of(upper ? Operation::max : Operation::min, one, other);
  };
  Bound ends = values_between(either(false), either(true));
  bool is_ordered = promise.kind == Promise::Kind::simple;
  bool are_apart = is_ordered;
  for (const Rule& rule : model.rules) {
    const bool has_both = rule.left.parts.empty() && rule.right.parts.empty() &&
                          rule.variables == promise.needs &&
                          (rule.left.variables | rule.right.variables) == promise.needs;
    if (!has_both || rule.is_conditional() || rule.gap < 0) continue;
    are_apart = are_apart || rule.differ || rule.gap > 0;
    is_ordered = is_ordered || !rule.differ;
    const Bound own =
        values_between(bound(rule.left.variable, false), bound(rule.right.variable, true));
    if (!rule.differ && own) ends = own;
  }
  if (!ends || (!is_ordered && !are_apart)) return {};
  const Expression pairs = *ends * (*ends + (are_apart ? -1 : 1));
  return is_ordered ? pairs / Expression::of(2) : pairs;
}

// At most how many turns can keep the promise.
Bound room_for(const Model& model, const Promise& promise) {
  Bound room = Expression::of(1);
  for (const VariableId id : promise.tuple) {
    const Bound own = room_for(model, id, promise.loop);
    room = room && own ? Bound(*room * *own) : std::nullopt;
  }
  if (promise.tuple.size() != 2) return room;
  return extreme_of(Operation::min, room, room_for_pairs(model, promise));
}

// A rule about a loop's count holds only where the loop comes. If that is not sure, the rule waits
// for a variable within.
void bound_count(Model& model, LoopId id, Rule rule) {
  const Loop& loop = model.loops[id];
  const LoopId home = model.loop_of(rule.left.variables | rule.right.variables);
  if (loop.is_optional || home != loop.parent) {
    if (loop.own.empty()) return;
    rule.variables = only(loop.own.front());
  }
  model.add(std::move(rule));
}

void bound_count(Model& model, const Promise& promise) {
  const std::optional<Expression>& count = promise.count;
  if (!count) return;
  const std::string line = " (line " + std::to_string(promise.place.line) + ')';
  if (promise.kind == Promise::Kind::connected) {
    const std::string why = "the edges are too few to connect the graph" + line;
    bound_count(model, promise.loop, {promise.vertices, *count, promise.place, why, -1});
    return;
  }
  if (promise.kind != Promise::Kind::distinct && promise.kind != Promise::Kind::simple) return;
  if (const std::optional<Expression> room = room_for(model, promise)) {
    const std::string why = "there are too few different values" + line;
    bound_count(model, promise.loop, {*count, *room, promise.place, why});
  }
}

// A variable that moves on in every turn runs out of values.
void bound_count_by_trend(Model& model, VariableId id) {
  const Variable variable = model.variables[id];
  const std::optional<Expression> count = model.loops[variable.loop].count;
  const std::optional<Expression> room = room_for(model, id, variable.loop);
  if (variable.trend.step == 0 || !count || !room) return;
  const Expression step = Expression::of(static_cast<Number>(variable.trend.step));
  const std::string why = "there are too few values of " + variable.name;
  bound_count(model, variable.loop, {*count, (*room + -1) / step + 1, variable.place, why});
}

void eliminate_all(Model& model, bool within_loops) {
  std::vector<VariableId> ids = model.listed(Variables().set());
  std::sort(ids.begin(), ids.end(), [&](VariableId a, VariableId b) {
    return std::pair(model.variables[a].time, b) > std::pair(model.variables[b].time, a);
  });
  for (const VariableId id : ids) {
    const Variable& variable = model.variables[id];
    const bool has_loops =
        any_of(model.loops, [&](const Loop& loop) { return loop.parent == variable.loop; });
    if (variable.role <= Role::word && has_loops != within_loops) eliminate(model, id);
  }
}

}  // namespace

void add_implied_rules(Model& model) {
  for (std::size_t at = 0, written = model.rules.size(); at < written; ++at) {
    const Rule& rule = model.rules[at];
    if (rule.variables.any() && !rule.is_conditional()) add_lifted(model, rule);
  }
  find_trends(model);
  avoid_sentinels(model, model.layout);
  // The bounds of a list's values limit its count, which in turn limits the values before it.
  eliminate_all(model, true);
  for (const Promise& promise : model.promises) bound_count(model, promise);
  for (VariableId id = 0; id < model.variables.size(); ++id) bound_count_by_trend(model, id);
  for (LoopId id = 1; id < model.loops.size(); ++id) {
    const Loop& loop = model.loops[id];
    if (!loop.count) continue;
    bound_count(model, id,
                {Expression::of(0), *loop.count, loop.place, "it makes a count negative"});
  }
  eliminate_all(model, false);
}

}  // namespace crosscheck::format
