// Interval propagation. It holds an interval for each variable at one moment of reading a case.
// evaluate() goes up an expression by interval arithmetic, and allowed_by() comes back down it.
#pragma once

#include "crosscheck/harness/format/model.hpp"

namespace crosscheck::format {

class Propagator {
 public:
  struct Progress {
    bool is_running = false;
    Interval turns_left;  // After the present one.
  };

  // Each variable starts as unknown within its bounds.
  explicit Propagator(const Model& model);

  void learn(VariableId id, Interval value) {
    values_[id] = value;
    known_.set(id);
  }
  void forget(VariableId id) {
    values_[id] = model_.variables[id].bounds;
    known_.reset(id);
  }
  [[nodiscard]] const Variables& known() const { return known_; }
  [[nodiscard]] Number operator[](VariableId id) const { return values_[id].least; }

  Progress& progress(LoopId loop) { return loops_[loop]; }
  void start_totals(LoopId loop);
  void add_turn_to_totals(LoopId loop);
  void finish_totals(LoopId loop);

  [[nodiscard]] Interval evaluate(const Expression& expression) const;
  [[nodiscard]] bool may_hold(const Rule& rule) const;
  [[nodiscard]] bool must_hold(const Rule& rule) const;

  // The values of the variable outside of which the rule cannot hold. The variable itself is taken
  // to be what was last learnt of it.
  [[nodiscard]] Interval allowed_by(const Rule& rule, VariableId id) const;

 private:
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
};

// The value of an operation on two values.
Interval apply(const Expression& operation, Interval left, Interval right);

}  // namespace crosscheck::format
