#include "crosscheck/harness/format/propagator.hpp"

namespace crosscheck::format {

Interval apply(const Expression& operation, Interval left, Interval right) {
  switch (operation.kind) {
    case Expression::Kind::add:
      return left + right;
    case Expression::Kind::subtract:
      return left - right;
    case Expression::Kind::multiply:
      return left * right;
    case Expression::Kind::divide:
      return operation.is_whole ? rounded_down(left / right) : left / right;
    case Expression::Kind::remainder:
      return remainder(left, right);
    case Expression::Kind::power:
      return power(left, right);
    case Expression::Kind::min:
      return {std::min(left.least, right.least), std::min(left.most, right.most)};
    case Expression::Kind::max:
      return {std::max(left.least, right.least), std::max(left.most, right.most)};
    case Expression::Kind::abs:
      return absolute(left);
    default:
      if ((left & right).is_empty()) return Interval::at(0);
      return {left.is_point() && right.is_point() ? 1.0L : 0.0L, 1};
  }
}

Propagator::Propagator(const Model& model)
    : model_(model), so_far_(model.variables.size()), loops_(model.loops.size()) {
  values_.reserve(model.variables.size());
  for (const Variable& variable : model.variables) values_.push_back(variable.bounds);
}

void Propagator::start_totals(LoopId loop) {
  for (const VariableId id : model_.loops[loop].totals) {
    const Variable::Role role = model_.variables[id].role;
    so_far_[id] = role == Variable::Role::min ? unbounded : -unbounded;
    if (role == Variable::Role::sum) so_far_[id] = 0;
  }
}

void Propagator::add_turn_to_totals(LoopId loop) {
  for (const VariableId id : model_.loops[loop].totals) {
    const Variable& total = model_.variables[id];
    if (!among(total.term.variables, known_)) continue;
    const Number term = evaluate(total.term).least;
    if (total.role == Variable::Role::sum) so_far_[id] += term;
    if (total.role == Variable::Role::min) so_far_[id] = std::min(so_far_[id], term);
    if (total.role == Variable::Role::max) so_far_[id] = std::max(so_far_[id], term);
  }
}

void Propagator::finish_totals(LoopId loop) {
  for (const VariableId id : model_.loops[loop].totals) learn(id, Interval::at(so_far_[id]));
}

Interval Propagator::evaluate(const Expression& expression) const {
  if (expression.kind == Expression::Kind::number) return Interval::at(expression.number);
  if (expression.kind != Expression::Kind::variable) {
    return apply(expression, evaluate(expression.parts[0]), evaluate(expression.parts[1]));
  }
  const VariableId id = expression.variable;
  return known_[id] || !model_.variables[id].is_total() ? values_[id] : unfinished(id);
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
  return Interval::at(so_far_[sum]) + loops_[total.over].turns_left * each;
}

// What a total may still come to, before its loop has ended.
Interval Propagator::unfinished(VariableId id) const {
  const Variable& total = model_.variables[id];
  const bool is_running = loops_[total.over].is_running;
  Interval term = evaluate(total.term);
  if (total.role == Variable::Role::sum) {
    if (!has_term(total)) term = term | Interval{0, 0};
    return is_running ? other_turns(id) + term : turns_of(total.over) * term;
  }
  // The min of an empty list is above every number and its max below, so neither is bounded.
  if (!has_term(total) || (!is_running && turns_of(total.over).least == 0)) term = {};
  const Interval all = total.term_bounds;
  if (total.role == Variable::Role::min) {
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
  return project(rule.left, {-unbounded, evaluate(rule.right).most - rule.gap}, id) &
         project(rule.right, {evaluate(rule.left).least + rule.gap, unbounded}, id);
}

// Works back from what an expression must come to, to what the variable in it must be.
Interval Propagator::project(const Expression& expression, Interval result, VariableId id) const {
  if (expression.kind == Expression::Kind::number) return {};
  if (expression.kind == Expression::Kind::variable) {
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
    case Expression::Kind::add:
      return from(result - right, result - left);
    case Expression::Kind::subtract:
      return from(result + right, left - result);
    case Expression::Kind::multiply:
      return from(result / right, result / left);
    case Expression::Kind::divide:
      return right.has(0) ? Interval() : from((result + Interval{0, 1}) * right, {});
    case Expression::Kind::min:
      return from({result.least, unbounded}, {result.least, unbounded});
    case Expression::Kind::max:
      return from({-unbounded, result.most}, {-unbounded, result.most});
    case Expression::Kind::abs:
      return from({-result.most, result.most}, {});
    default:
      return {};
  }
}

Interval Propagator::project_total(VariableId own, Interval result, VariableId id) const {
  const Variable& total = model_.variables[own];
  const std::optional<Expression>& count = model_.loops[total.over].count;
  if (!has_term(total)) return {};
  if (!loops_[total.over].is_running) {
    if (total.role != Variable::Role::sum) return {};
    const Interval term = evaluate(total.term);
    if (model_.variables[id].loop == total.over) {
      return term.least < 0 ? Interval() : project(total.term, {-unbounded, result.most}, id);
    }
    return count ? project(*count, {-unbounded, (result / term).most}, id) : Interval();
  }
  if (total.role == Variable::Role::sum) result = result - other_turns(own);
  if (total.role == Variable::Role::min) result.most = unbounded;
  if (total.role == Variable::Role::max) result.least = -unbounded;
  return project(total.term, result, id);
}

}  // namespace crosscheck::format
