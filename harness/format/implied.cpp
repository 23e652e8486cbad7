// Adds the rules that follow from the written ones: what a comparison says across lists, about
// earlier values, and about the lengths of lists.
#include <algorithm>

#include "crosscheck/harness/format/parse.hpp"

namespace crosscheck::format {
namespace {

Expression operator+(Expression a, Number b) {
  return Expression::of(Expression::Kind::add, std::move(a), Expression::of(b));
}
Expression operator-(Expression a, Expression b) {
  return Expression::of(Expression::Kind::subtract, std::move(a), std::move(b));
}
Expression operator*(Expression a, Expression b) {
  return Expression::of(Expression::Kind::multiply, std::move(a), std::move(b));
}

// Rounding must neither break x + y <= 0.3 nor let x < 1 pass at 1.
void allow_for_rounding(const Model& model, Rule& rule) {
  if (rule.left.is_whole && rule.right.is_whole) return;
  int decimals = 3;
  for (const Variable& each : model.variables) decimals = std::max(decimals, each.decimals.most);
  rule.gap = (rule.gap > 0 ? 1 : -1) * std::pow(Number{10}, -decimals - 3);
}

// A comparison with a list that has ended holds if it does for its greatest or its least value.
class Lifter {
 public:
  Lifter(Model& model, Rule rule)
      : model_(model),
        rule_(std::move(rule)),
        home_(model.variables[model.last_of(rule_.variables)].loop) {}

  void run() {
    if (is_in_scope(rule_.variables)) return;
    rule_.left = lifted(rule_.left, true);
    rule_.right = lifted(rule_.right, false);
    rule_.variables.reset();
    model_.add(rule_);
  }

 private:
  bool is_in_scope(const Variables& some) {
    const std::vector<VariableId> ids = model_.listed(some);
    return std::all_of(ids.begin(), ids.end(),
                       [&](VariableId id) { return model_.show(id, home_); });
  }

  Expression lifted(const Expression& part, bool to_greatest) {
    if (is_in_scope(part.variables)) return part;
    const bool adds = part.kind == Expression::Kind::add;
    if (!rule_.differ && !is_in_scope(only(model_.last_of(part.variables)))) {
      const auto role = to_greatest ? Variable::Role::max : Variable::Role::min;
      return lifted(model_.total(role, part, rule_.place), to_greatest);
    }
    if (rule_.differ || (!adds && part.kind != Expression::Kind::subtract)) {
      throw InputError(rule_.place,
                       "a name can be compared with an earlier list only by <, <=, =, "
                       ">= or >, with the list on one side; use a validator for this");
    }
    return Expression::of(part.kind, lifted(part.parts[0], to_greatest),
                          lifted(part.parts[1], to_greatest == adds));
  }

  Model& model_;
  Rule rule_;
  LoopId home_;
};

// The rules that have the variable alone on one side, and only what is known by `time` on the
// other.
std::vector<Rule> bounds_on(const Model& model, VariableId id, bool upper, std::size_t time) {
  std::vector<Rule> found;
  for (const Rule& rule : model.rules) {
    const Variables& other = (upper ? rule.right : rule.left).variables;
    if (rule.differ || !(upper ? rule.left : rule.right).is(id)) continue;
    if (other.none() || model.variables[model.last_of(other)].time < time) found.push_back(rule);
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
      model.add(Rule{lower.left, upper.right, lower.gap + upper.gap, false,
                     lower.variables | upper.variables, upper.place, upper.objection});
    }
  }
}

// At most how many values the variable can have in one run of its loop.
std::optional<Expression> room_for(const Model& model, VariableId id) {
  const Variable& variable = model.variables[id];
  if (variable.role != Variable::Role::number || variable.is_real) return std::nullopt;
  const auto tightest = [&](bool upper) {
    std::optional<Expression> all;
    for (const Rule& rule : bounds_on(model, id, upper, model.loops[variable.loop].start_time)) {
      const Expression own = upper ? rule.right + -rule.gap : rule.left + rule.gap;
      const std::vector<VariableId> ids = model.listed(rule.variables);
      const bool always = std::all_of(ids.begin(), ids.end(), [&](VariableId each) {
        const Variable& other = model.variables[each];
        return !other.is_optional && model.encloses(other.loop, variable.loop);
      });
      if (!always || !own.is_whole) continue;
      all = all ? Expression::of(upper ? Expression::Kind::min : Expression::Kind::max, *all, own)
                : own;
    }
    return all;
  };
  const std::optional<Expression> most = tightest(true);
  const std::optional<Expression> least = tightest(false);
  if (!most || !least) return std::nullopt;
  return Expression::of(Expression::Kind::max, (*most - *least) + 1, Expression::of(0));
}

// At most how many turns can keep the promise.
std::optional<Expression> room_for(const Model& model, const Promise& promise) {
  Expression room = Expression::of(1);
  for (const VariableId id : promise.tuple) {
    const std::optional<Expression> own = room_for(model, id);
    if (!own) return std::nullopt;
    room = room * *own;
  }
  if (promise.kind == Promise::Kind::distinct) return room;
  // With u < v, each end lacks one of the vertices.
  const auto ranks = [&](const Rule& rule) {
    const auto& [one, other] = std::pair(promise.tuple[0], promise.tuple[1]);
    return !rule.differ && rule.gap > 0 &&
           ((rule.left.is(one) && rule.right.is(other)) ||
            (rule.left.is(other) && rule.right.is(one)));
  };
  const Expression vertices = *room_for(model, promise.last);
  if (std::any_of(model.rules.begin(), model.rules.end(), ranks)) return room;
  if (!(room_for(model, promise.tuple[0]) == room_for(model, promise.tuple[1]))) return room;
  return Expression::of(Expression::Kind::divide, vertices * (vertices + -1), Expression::of(2));
}

// A rule about a loop's count holds only where the loop comes. If that is not sure, the rule waits
// for a variable within.
void bound_count(Model& model, LoopId id, Rule rule) {
  const Loop& loop = model.loops[id];
  const Variables own = rule.left.variables | rule.right.variables;
  const LoopId home = own.any() ? model.variables[model.last_of(own)].loop : 0;
  if (loop.is_optional || home != loop.parent) {
    if (loop.own.empty()) return;
    rule.variables = only(loop.own.front());
  }
  model.add(std::move(rule));
}

void bound_count(Model& model, const Promise& promise) {
  const std::optional<Expression> count = model.loops[promise.loop].count;
  if (!count || promise.kind == Promise::Kind::sorted || promise.kind == Promise::Kind::acyclic) {
    return;
  }
  const std::string line = " (line " + std::to_string(promise.place.line) + ')';
  if (promise.kind == Promise::Kind::connected) {
    const std::string why = "the edges are too few to connect the graph" + line;
    bound_count(model, promise.loop, {promise.vertices, *count, -1, false, {}, promise.place, why});
  } else if (const std::optional<Expression> room = room_for(model, promise)) {
    bound_count(
        model, promise.loop,
        {*count, *room, 0, false, {}, promise.place, "there are too few different values" + line});
  }
}

void eliminate_all(Model& model, bool within_loops) {
  std::vector<VariableId> ids = model.listed(Variables().set());
  std::sort(ids.begin(), ids.end(), [&](VariableId a, VariableId b) {
    return std::pair(model.variables[a].time, b) > std::pair(model.variables[b].time, a);
  });
  for (const VariableId id : ids) {
    const Variable& variable = model.variables[id];
    const bool has_loops =
        std::any_of(model.loops.begin(), model.loops.end(),
                    [&](const Loop& loop) { return loop.parent == variable.loop; });
    if (variable.role <= Variable::Role::word && has_loops != within_loops) eliminate(model, id);
  }
}

}  // namespace

void add_implied_rules(Model& model) {
  for (Rule& rule : model.rules) allow_for_rounding(model, rule);
  for (std::size_t at = 0, written = model.rules.size(); at < written; ++at) {
    if (model.rules[at].variables.any()) Lifter(model, model.rules[at]).run();
  }
  // The bounds of a list's values limit its count, which in turn limits the values before it.
  eliminate_all(model, true);
  for (const Promise& promise : model.promises) bound_count(model, promise);
  for (LoopId id = 1; id < model.loops.size(); ++id) {
    const Loop& loop = model.loops[id];
    if (!loop.count) continue;
    bound_count(
        model, id,
        {Expression::of(0), *loop.count, 0, false, {}, loop.place, "it makes a count negative"});
  }
  eliminate_all(model, false);
}

}  // namespace crosscheck::format
