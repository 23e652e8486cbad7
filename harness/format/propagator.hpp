// What is known of the variables at one moment of reading a case, and what the rules make of it.
#pragma once

#include "crosscheck/harness/format/model.hpp"

namespace crosscheck::format {

class Propagator {
 public:
  struct Progress {
    bool is_running = false;
    Interval turns_left;  // After the present one.
  };

  // At first, no more than the bounds.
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
  std::vector<Number> so_far_;  // Of the totals.
  std::vector<Progress> loops_;
  Variables known_;
};

// The value of an operation on two values.
Interval apply(const Expression& operation, Interval left, Interval right);

}  // namespace crosscheck::format
