// The laws that hold for any problem.
#pragma once

#include <string_view>
#include <vector>

#include "crosscheck/properties/library/suite.hpp"

namespace crosscheck::properties {

// The two solvers agree, in every way that the problem can compare them.
Law differential_law(const Problem& problem);

// That law, and those about the generators, the readers and the checker.
std::vector<Law> generic_laws(const Problem& problem);

}  // namespace crosscheck::properties
