#pragma once

#include "crosscheck/harness/hunt/confirm.hpp"

namespace crosscheck::hunt {

struct Reduction {
  Confirmation smallest;
  bool minimal = false;  // Whether no shrink step of the problem keeps the verdict.
};

// Shrinks a confirmed failure to a valid case with the same verdict, and confirms that too.
// `usual_cpu_seconds` is the most that a passing run has taken.
Reduction reduce(Workers& workers, const Confirmation& failure, double usual_cpu_seconds);

}  // namespace crosscheck::hunt
