// The laws that hold for any problem.
#pragma once

#include "crosscheck/properties/library/suite.hpp"

namespace crosscheck::properties {

// The two solvers agree, and the generators, the readers and the checker do as they promise.
std::vector<Law> generic_laws(const Problem& problem);

}  // namespace crosscheck::properties
