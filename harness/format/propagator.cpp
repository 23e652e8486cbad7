#include "crosscheck/harness/format/propagator.hpp"

namespace crosscheck::format {

Interval apply(const Expression& operation, Interval left, Interval right) {
  switch (operation.kind) {
    case Operation::add:
      return left + right;
    case Operation::subtract:
      return left - right;
    case Operation::multiply:
      return left * right;
    case Operation::divide:
      return operation.is_whole ? rounded_down(left / right) : left / right;
    case Operation::remainder:
      return remainder(left, right);
    case Operation::power:
      return power(left, right);
    case Operation::min:
      return {std::min(left.least, right.least), std::min(left.most, right.most)};
    case Operation::max:
      return {std::max(left.least, right.least), std::max(left.most, right.most)};
    case Operation::abs:
      return absolute(left);
    case Operation::gcd:
      return greatest_divisor(left, right);
    case Operation::is_prime:
      return primality(left);
    default:
      if ((left & right).is_empty()) return Interval::at(0);
      return {left.is_point() && right.is_point() ? 1.0L : 0.0L, 1};
  }
}

Propagator::Propagator(const Model& model)
    : model_(model), so_far_(model.variables.size()), loops_(model.loops.size()), history_(model) {
  values_.reserve(model.variables.size());
  for (const Variable& variable : model.variables) values_.push_back(variable.bounds);
}

void Propagator::start_totals(LoopId loop) {
  for (const VariableId id : model_.loops[loop].totals) {
    const Role role = model_.variables[id].role;
    so_far_[id] = role == Role::min ? unbounded : -unbounded;
    if (role == Role::sum) so_far_[id] = 0;
  }
}

void Propagator::add_turn_to_totals(LoopId loop) {
  for (const VariableId id : model_.loops[loop].totals) {
    const Variable& total = model_.variables[id];
    if (!among(total.term.variables, known_)) continue;
    const Number term = evaluate(total.term).least;
    if (total.role == Role::sum) so_far_[id] += term;
    if (total.role == Role::min) so_far_[id] = std::min(so_far_[id], term);
    if (total.role == Role::max) so_far_[id] = std::max(so_far_[id], term);
  }
}

void Propagator::finish_totals(LoopId loop) {
  for (const VariableId id : model_.loops[loop].totals) learn(id, Interval::at(so_far_[id]));
}

Interval Propagator::work_out(const Expression& expression) const {
  if (expression.kind == Operation::element) {
    return look_up(expression).value_or(model_.variables[expression.variable].bounds);
  }
  if (expression.kind != Operation::variable) {
    return apply(expression, evaluate(expression.parts[0]), evaluate(expression.parts[1]));
  }
  const VariableId id = expression.variable;
  return model_.variables[id].is_total() ? unfinished(id) : values_[id];
}

// Loops that the element has no index for count with their present turn.
std::optional<std::size_t> Propagator::turn_of(const Expression& element, LoopId loop,
                                               std::size_t indexes) const {
  if (indexes == 0) return history_.latest_turn(loop);
  const std::optional<std::size_t> around =
      turn_of(element, model_.loops[loop].parent, indexes - 1);
  const Interval index = evaluate(element.parts[indexes - 1]);
  return around && index.is_point() ? history_.turn_at(loop, *around, index.least) : std::nullopt;
}

std::optional<Interval> Propagator::look_up(const Expression& element) const {
  const VariableId id = element.variable;
  const Variable& variable = model_.variables[id];
  const std::optional<std::size_t> turn = turn_of(element, variable.loop, element.parts.size());
  if (!turn) return std::nullopt;
  if (const std::optional<long long> units = history_.value_in(id, *turn)) {
    return Interval::at(variable.value_of(*units));
  }
  if (known_[id] && turn == history_.latest_turn(variable.loop)) return values_[id];
  return std::nullopt;
}

bool Propagator::is_due(const Rule& rule) const {
  for (const auto& [lesser, greater] : rule.when) {
    if (evaluate(lesser).most > evaluate(greater).least) return false;
  }
  return all_of(rule.elements,
                [this](const Expression& element) { return look_up(element).has_value(); });
}

Interval Propagator::turns_of(LoopId loop) const {
  const std::optional<Expression>& count = model_.loops[loop].count;
  const Interval turns = count ? evaluate(*count) : Interval();
  return {std::max<Number>(turns.least, 0), std::max<Number>(turns.most, 0)};
}

bool Propagator::has_term(const Variable& total) const {
  return total.is_term_sure || among(total.term.variables, known_);
}

Interval Propagator::other_turns(VariableId sum) const {
  const Variable& total = model_.variables[sum];
  const Interval each = total.is_term_sure ? total.term_bounds : total.term_bounds | Interval{0, 0};
  return Interval::at(so_far_[sum]) + loops_[total.over].turns_left() * each;
}

// What a total may still come to, before its loop has ended.
Interval Propagator::unfinished(VariableId id) const {
  const Variable& total = model_.variables[id];
  const bool is_running = loops_[total.over].is_running;
  Interval term = evaluate(total.term);
  if (total.role == Role::sum) {
    if (!has_term(total)) term = term | Interval{0, 0};
    return is_running ? other_turns(id) + term : turns_of(total.over) * term;
  }
  // The min of an empty list is above every number and its max below, so neither is bounded.
  if (!has_term(total) || (!is_running && turns_of(total.over).least == 0)) term = {};
  const Interval all = total.term_bounds;
  if (total.role == Role::min) {
    return {all.least, is_running ? std::min(so_far_[id], term.most) : term.most};
  }
  return {is_running ? std::max(so_far_[id], term.least) : term.least, all.most};
}

bool Propagator::may_hold(const Rule& rule) const {
  const Interval left = evaluate(rule.left);
  const Interval right = evaluate(rule.right);
  if (rule.differ) return !left.is_point() || !right.is_point() || left.least != right.least;
  return left.least + rule.gap <= right.most;
}

bool Propagator::must_hold(const Rule& rule) const {
  const Interval left = evaluate(rule.left);
  const Interval right = evaluate(rule.right);
  return rule.differ ? (left & right).is_empty() : left.most + rule.gap <= right.least;
}

Interval Propagator::allowed_by(const Rule& rule, VariableId id) const {
  if (rule.differ) return {};
  // Most rules only put the variable beside a known value.
  if (rule.left.is(id) && is_known(rule.right))
    return {-unbounded, evaluate(rule.right).most - rule.gap};
  if (rule.right.is(id) && is_known(rule.left))
    return {evaluate(rule.left).least + rule.gap, unbounded};
  return project(rule.left, {-unbounded, evaluate(rule.right).most - rule.gap}, id) &
         project(rule.right, {evaluate(rule.left).least + rule.gap, unbounded}, id);
}

// Works back from what an expression must come to, to what the variable in it must be.
Interval Propagator::project(const Expression& expression, Interval result, VariableId id) const {
  if (expression.kind == Operation::number || expression.kind == Operation::element) {
    return {};
  }
  if (expression.kind == Operation::variable) {
    const VariableId own = expression.variable;
    if (own == id) return result;
    const bool depends = !known_[own] && model_.variables[own].depends_on[id];
    return depends && model_.variables[own].is_total() ? project_total(own, result, id)
                                                       : Interval();
  }
  const Interval left = evaluate(expression.parts[0]);
  const Interval right = evaluate(expression.parts[1]);
  const auto from = [&](Interval for_left, Interval for_right) {
    return project(expression.parts[0], for_left, id) & project(expression.parts[1], for_right, id);
  };
  switch (expression.kind) {
    case Operation::add:
      return from(result - right, result - left);
    case Operation::subtract:
      return from(result + right, left - result);
    case Operation::multiply:
      return from(result / right, result / left);
    case Operation::divide:
      return right.has(0) ? Interval() : from((result + Interval{0, 1}) * right, {});
    case Operation::min:
    case Operation::max:
      return project_extreme(expression, left, right, result, id);
    case Operation::is_prime:
      return result.least > 0 ? from({2, unbounded}, {}) : Interval();
    case Operation::abs:
      return from({-result.most, result.most}, {});
    default:
      return {};
  }
}

// Neither part of a max may be above the result, and at least one must reach it.
Interval Propagator::project_extreme(const Expression& extreme, Interval left, Interval right,
                                     Interval result, VariableId id) const {
  const Interval each = extreme.kind == Operation::max ? Interval{-unbounded, result.most}
                                                       : Interval{result.least, unbounded};
  const auto part = [&](std::size_t at, Interval wanted) {
    return project(extreme.parts[at], wanted, id);
  };
  if ((left & result).is_empty()) return part(0, each) & part(1, result);
  if ((right & result).is_empty()) return part(0, result) & part(1, each);
  const bool is_one_sided = result.least <= each.least && result.most >= each.most;
  if (is_one_sided) return part(0, each) & part(1, each);
  const Interval some = part(0, result) | part(1, result);
  const bool is_any = each.least <= -unbounded && each.most >= unbounded;
  return is_any ? some : some & part(0, each) & part(1, each);
}

void Propagator::add_openings(const Rule& rule, VariableId id, Number near,
                              std::vector<Interval>& found) const {
  if (rule.differ) return;
  if (rule.left.kind == Operation::remainder && rule.left.parts[0].is(id)) {
    const Number divisor = absolute(evaluate(rule.left.parts[1])).most;
    const Number at = near - remainder(Interval::at(near), Interval::at(divisor)).least +
                      evaluate(rule.right).most - rule.gap;
    for (const int turns : {0, 1, -1}) found.push_back(Interval::at(at + turns * divisor));
  }
  if (rule.right.kind != Operation::max) return;
  const Interval wanted = {evaluate(rule.left).least + rule.gap, unbounded};
  std::vector<const Expression*> left = {&rule.right};
  while (!left.empty()) {
    const Expression& next = *left.back();
    left.pop_back();
    if (next.kind == Operation::max) {
      for (const Expression& part : next.parts) left.push_back(&part);
    } else if (evaluate(next).most >= wanted.least) {
      found.push_back(project(next, wanted, id));
    }
  }
}

Interval Propagator::project_total(VariableId own, Interval result, VariableId id) const {
  const Variable& total = model_.variables[own];
  const std::optional<Expression>& count = model_.loops[total.over].count;
  if (!has_term(total)) return {};
  if (!loops_[total.over].is_running) {
    if (total.role != Role::sum) return {};
    const Interval term = evaluate(total.term);
    if (model_.variables[id].loop == total.over) {
      return term.least < 0 ? Interval() : project(total.term, {-unbounded, result.most}, id);
    }
    return count ? project(*count, {-unbounded, (result / term).most}, id) : Interval();
  }
  if (total.role == Role::sum) result = result - other_turns(own);
  if (total.role == Role::min) result.most = unbounded;
  if (total.role == Role::max) result.least = -unbounded;
  return project(total.term, result, id);
}

}  // namespace crosscheck::format
