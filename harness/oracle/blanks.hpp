#pragma once

#include "crosscheck/harness/problem.hpp"

namespace crosscheck {

// A judge's own rule for the blanks of an output, in place of that of a Comparison.
enum class Blanks {
  as_compared,
  exact,        // Each is the answer's, even after the last token.
  testcase_ac,  // Their number counts. A line feed may stand for a space, or else follow one.
};

Problem::Check check_by(const Comparison& comparison, Blanks blanks);

}  // namespace crosscheck
