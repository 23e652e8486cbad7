// An ordinary RapidCheck test that draws a problem's cases.
#include <string>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "crosscheck/properties/library/rapidcheck.hpp"

crosscheck::Problem crosscheck_problem();

RC_GTEST_PROP(Mine, no_more_inversions_than_pairs, ()) {
  static const crosscheck::Problem problem = crosscheck_problem();
  const std::string input = *crosscheck::properties::inputs_of(problem);
  const long long length = std::stoll(input);
  RC_ASSERT(std::stoll(problem.engine(input)) <= length * (length - 1) / 2);
}
