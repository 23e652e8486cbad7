// Values are chosen in the order of the input, so each must leave room for those that follow. This
// works out what can be said of a value before the later ones are known. All that it adds follows
// from the rules, so no valid case is lost.
#include <algorithm>

#include "crosscheck/harness/format/linear.hpp"
#include "crosscheck/harness/format/parse.hpp"
#include "crosscheck/harness/format/propagator.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::format {
namespace {

class Planner {
 public:
  explicit Planner(Model& model) : model_(model), known_with_(model.variables.size()) {}

  void run() {
    // Bounds tell which loops have a turn for sure, which lets more rules give bounds.
    constexpr int most_rounds = 40;
    for (VariableId id = 0; id < model_.variables.size(); ++id) trace_dependence(id);
    for (int round = 0; round < most_rounds; ++round) {
      find_sure_variables();
      if (!tighten_bounds()) break;
    }
    find_sure_variables();
    for (const Rule& rule : model_.rules) require_consistent(rule);
    for (const Variable& variable : model_.variables) require_bounds(variable);
    for (const Promise& promise : model_.promises) require_few_vertices(promise);
    prepare_sites(model_);
    find_counts();
  }

 private:
  // A total is made after all that it depends on.
  void trace_dependence(VariableId id) {
    Variable& variable = model_.variables[id];
    variable.depends_on = only(id);
    if (!variable.is_total()) return;
    const std::optional<Expression>& count = model_.loops[variable.over].count;
    variable.depends_on |= model_.dependencies_of(variable.term.variables);
    if (count) variable.depends_on |= model_.dependencies_of(count->variables);
  }

  [[nodiscard]] Variables with_tallies(VariableId id) const {
    const Variable& variable = model_.variables[id];
    return only(id) | only(variable.spelling.value_or(id)) | set_of(variable.tallies);
  }

  [[nodiscard]] static Variables set_of(const std::vector<VariableId>& ids) {
    Variables all;
    for (const VariableId id : ids) all.set(id);
    return all;
  }

  // The variables that have a value, or have had one, whenever the node has been read.
  Variables sure_in(const Node& node, const Propagator& bounds) {
    if (node.kind == Node::Kind::value) return with_tallies(node.id);
    Variables sure;
    if (node.kind == Node::Kind::one_of) sure.set();
    for (const Node& part : node.parts) {
      const Variables own = sure_in(part, bounds);
      sure = node.kind == Node::Kind::one_of ? sure & own : sure | own;
    }
    if (node.kind != Node::Kind::loop) return sure;
    Loop& loop = model_.loops[node.id];
    if (loop.index) sure.set(*loop.index);
    loop.sure = sure;
    const bool has_a_turn = loop.count ? bounds.evaluate(*loop.count).least >= 1 : !node.text;
    return set_of(loop.totals) | (has_a_turn ? sure : Variables());
  }

  void mark(Node& node, Variables before, Variables after, const Propagator& bounds) {
    node.after = after;
    node.ahead = after | sure_in(node, bounds);
    const auto meet = [&](const Variables& here) {
      for (const VariableId id : model_.listed(here)) known_with_[id] &= before | node.ahead;
    };
    if (node.kind == Node::Kind::value) meet(with_tallies(node.id));
    if (node.kind == Node::Kind::loop) {
      const Loop& loop = model_.loops[node.id];
      after |= set_of(loop.totals);
      for (LoopId other = 0; other < model_.loops.size(); ++other) {
        if (model_.are_parallel(node.id, other)) after |= model_.loops[other].sure;
      }
      before |= set_of(loop.borrowed);
      if (loop.index) known_with_[*loop.index] = before.set(*loop.index) | after | loop.sure;
    }
    std::vector<Variables> from(node.parts.size() + 1, after);
    for (std::size_t at = node.parts.size(); at-- > 0 && node.kind != Node::Kind::one_of;) {
      from[at] = from[at + 1] | sure_in(node.parts[at], bounds);
    }
    for (std::size_t at = 0; at < node.parts.size(); ++at) {
      mark(node.parts[at], before, from[at + 1], bounds);
      if (node.kind != Node::Kind::one_of) before |= sure_in(node.parts[at], bounds);
    }
  }

  void find_sure_variables() {
    const Propagator bounds(model_);
    std::fill(known_with_.begin(), known_with_.end(), Variables().set());
    mark(model_.layout, {}, {}, bounds);
    for (Variable& total : model_.variables) {
      if (!total.is_total()) continue;
      const Loop& loop = model_.loops[total.over];
      total.is_term_sure = among(total.term.variables & set_of(loop.own), loop.sure);
      for (const VariableId id : model_.listed(total.term.variables & ~set_of(loop.own))) {
        total.is_term_sure = total.is_term_sure && !model_.variables[id].is_optional;
      }
      total.term_bounds = bounds.evaluate(total.term);
    }
  }

  [[noreturn]] static void refuse(const Rule& rule, const std::string& detail) {
    throw InputError(rule.place, "this rule cannot be met together with the others" + detail);
  }

  // Narrowing would take a round for each value to find out that a < a.
  void require_consistent(const Rule& rule) const {
    const Linear difference = Linear::of(rule.right - rule.left);
    const bool holds = rule.differ ? difference.constant != 0 : difference.constant >= rule.gap;
    if (holds || !difference.terms.empty() || rule.is_conditional()) return;
    if (among(rule.variables, model_.layout.ahead)) refuse(rule, "");
  }

  bool tighten_bounds() {
    bool changed = false;
    Propagator bounds(model_);
    for (const Rule& rule : model_.rules) {
      if (rule.is_conditional()) continue;
      if (among(rule.variables, model_.layout.ahead) && !bounds.may_hold(rule)) refuse(rule, "");
      for (const VariableId id : model_.listed(model_.dependencies_of(rule.variables))) {
        Variable& variable = model_.variables[id];
        if (variable.is_total() || variable.is_text() || !among(rule.variables, known_with_[id]))
          continue;
        const Interval old = variable.bounds;
        const Interval units = in_units(old & bounds.allowed_by(rule, id), variable);
        if (units.is_empty()) refuse(rule, ": it leaves no value for " + variable.name);
        variable.bounds = units / Interval::at(variable.scale);
        changed = changed || variable.bounds.least > old.least || variable.bounds.most < old.most;
        bounds.forget(id);
      }
    }
    return changed;
  }

  void require_bounds(const Variable& variable) const {
    for (const VariableId id : variable.tallies) {
      const Variable& tally = model_.variables[id];
      if (tally.letters.empty() ||
          tally.letters.find_first_not_of(variable.letters) != std::string::npos) {
        throw InputError(tally.place,
                         excerpt(tally.letters) + " is not among the letters of " + variable.name);
      }
    }
    if (variable.role > Role::word || variable.is_text()) return;
    const std::string name =
        variable.role == Role::word ? "len(" + variable.name + ')' : variable.name;
    const Interval units = in_units(variable.bounds, variable);
    const bool lacks_least = variable.bounds.least <= -unbounded;
    const bool lacks_most = variable.bounds.most >= unbounded;
    if (lacks_least || lacks_most) {
      const std::string which = !lacks_most ? "lower bound" : "upper bound";
      throw InputError(variable.place, name + " has no " +
                                           (lacks_least && lacks_most ? "bounds" : which) +
                                           ": add a rule such as 1 <= " + name + " <= 100");
    }
    using Limits = std::numeric_limits<long long>;
    if (units.least < Limits::min() || units.most > Limits::max()) {
      throw InputError(variable.place, name +
                                           " may not fit in a signed 64-bit integer; make it a "
                                           "word, as in " +
                                           name + " in [0-9]{1,20}");
    }
    if (variable.is_real && absolute(units).most > std::pow(Number{10}, most_real_digits)) {
      throw InputError(variable.place, name + " may have more than " +
                                           std::to_string(most_real_digits) + " digits");
    }
  }

  void require_few_vertices(const Promise& promise) const {
    if (Propagator(model_).evaluate(promise.vertices).most > most_vertices) {
      throw InputError(promise.place, "a connected graph may have at most " +
                                          std::to_string(most_vertices) + " vertices");
    }
  }

  // An equation decides its last variable: with m = n - 1, n too counts a list of m values.
  void find_counts() {
    std::vector<Variables> equations;
    for (std::size_t at = 1; at < model_.rules.size(); ++at) {
      const Rule& one = model_.rules[at - 1];
      const Rule& other = model_.rules[at];
      const bool is_mirrored = one.left == other.right && one.right == other.left;
      if (is_mirrored && !one.differ && !one.is_conditional() && one.variables.any())
        equations.push_back(one.variables);
    }
    const auto deciding = [&](const Variables& some) {
      Variables all = model_.dependencies_of(some);
      for (Variables before; all != std::exchange(before, all);) {
        for (const Variables& equation : equations) {
          if (all[model_.last_of(equation)]) all |= model_.dependencies_of(equation);
        }
      }
      return model_.listed(all);
    };
    for (Loop& loop : model_.loops) {
      if (loop.count) loop.counts = deciding(loop.count->variables);
    }
    for (VariableId id = 0; id < model_.variables.size(); ++id) {
      Variable& variable = model_.variables[id];
      if (variable.role == Role::word) variable.counts = deciding(only(id));
    }
  }

  Model& model_;
  std::vector<Variables> known_with_;  // For each variable, those sure to have a value if it has.
};

}  // namespace

void plan(Model& model) {
  add_implied_rules(model);
  Planner(model).run();
}

}  // namespace crosscheck::format
