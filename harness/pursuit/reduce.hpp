// The one driver of the shrinker. It answers "does this case fail too?" by running the subject.
#pragma once

#include "crosscheck/harness/choices/shrink.hpp"
#include "crosscheck/harness/pursuit/confirm.hpp"

namespace crosscheck {

// A slow program is tried on only so many of each case's shrink steps, which come boldest first.
inline constexpr std::size_t bold_steps = 100;

struct Reduction {
  Confirmation smallest;
  std::optional<ShrinkEnd> end;   // None if it stopped short of that, as when the program varies.
  std::optional<Trial> stronger;  // A step from a weak failure that failed outright. It ends there.
};

inline bool is_minimal(std::optional<ShrinkEnd> end) { return end >= ShrinkEnd::steps_left_out; }

struct ReductionPlan {
  double usual_cpu_seconds;  // The most that a passing run has taken.
  double seconds;
  std::function<void(const Trial&)> on_better;
  double stall_seconds;  // See ShrinkPlan.
  // If it is set, a step that fails alike must pass this test too.
  std::function<bool(const Trial&)> counts;
};

// Shrinks a confirmed failure to a valid case with the same verdict, and confirms that too.
Reduction reduce(const Domain& domain, Workers& workers, const Confirmation& failure,
                 const ReductionPlan& plan);

}  // namespace crosscheck
