// Interval propagation. It holds an interval for each variable at one moment of reading a case.
// evaluate() goes up an expression by interval arithmetic, and allowed_by() comes back down it.
#pragma once

#include "crosscheck/harness/format/history.hpp"

namespace crosscheck::format {

class Propagator {
 public:
  struct Progress {
    // After the present one.
    [[nodiscard]] Interval turns_left() const {
      return turns ? Interval::at(static_cast<Number>(*turns - turn - 1)) : Interval{0, unbounded};
    }

    bool is_running = false;
    long long turn = 0;
    std::optional<long long> turns;
  };

  // Each variable starts as unknown within its bounds.
  explicit Propagator(const Model& model);

  void learn(VariableId id, Interval value) {
    values_[id] = value;
    known_[id] = true;
  }
  void forget(VariableId id) {
    values_[id] = model_.variables[id].bounds;
    known_[id] = false;
  }
  [[nodiscard]] const Variables& known() const { return known_; }
  [[nodiscard]] Number operator[](VariableId id) const { return values_[id].least; }

  Progress& progress(LoopId loop) { return loops_[loop]; }
  History& history() { return history_; }

  void start_totals(LoopId loop);
  void add_turn_to_totals(LoopId loop);
  void finish_totals(LoopId loop);

  [[nodiscard]] Interval evaluate(const Expression& expression) const {
    if (expression.kind == Operation::number) return Interval::at(expression.number);
    return is_known(expression) ? values_[expression.variable] : work_out(expression);
  }
  // Whether the rule is about the present turn, and has its elements.
  [[nodiscard]] bool is_due(const Rule& rule) const;
  [[nodiscard]] bool may_hold(const Rule& rule) const;
  [[nodiscard]] bool must_hold(const Rule& rule) const;

  // The values of the variable outside of which the rule cannot hold. The variable itself is taken
  // to be what was last learnt of it.
  [[nodiscard]] Interval allowed_by(const Rule& rule, VariableId id) const;
  // Where the variable may meet a rule that leaves gaps in its range: within each alternative, or
  // beside `near` at the right remainder.
  void add_openings(const Rule& rule, VariableId id, Number near,
                    std::vector<Interval>& found) const;

 private:
  [[nodiscard]] bool is_known(const Expression& expression) const {
    return expression.kind == Operation::variable && known_[expression.variable];
  }
  [[nodiscard]] Interval work_out(const Expression& expression) const;
  [[nodiscard]] std::optional<Interval> look_up(const Expression& element) const;
  [[nodiscard]] std::optional<std::size_t> turn_of(const Expression& element, LoopId loop,
                                                   std::size_t indexes) const;
  [[nodiscard]] Interval project_extreme(const Expression& extreme, Interval left, Interval right,
                                         Interval result, VariableId id) const;
  [[nodiscard]] Interval turns_of(LoopId loop) const;
  [[nodiscard]] bool has_term(const Variable& total) const;
  [[nodiscard]] Interval other_turns(VariableId sum) const;
  [[nodiscard]] Interval unfinished(VariableId id) const;
  [[nodiscard]] Interval project(const Expression& expression, Interval result,
                                 VariableId id) const;
  [[nodiscard]] Interval project_total(VariableId own, Interval result, VariableId id) const;

  const Model& model_;
  std::vector<Interval> values_;
  std::vector<Number> so_far_;  // The value of each total over the finished turns.
  std::vector<Progress> loops_;
  Variables known_;
  History history_;
};

// The value of an operation on two values.
Interval apply(const Expression& operation, Interval left, Interval right);

}  // namespace crosscheck::format
