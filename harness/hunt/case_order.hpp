// The order in which a hunt takes a problem's cases.
#pragma once

#include "crosscheck/harness/pursuit/search.hpp"

namespace crosscheck::hunt {

// The stored tests or the starters, and then new and mutated cases by turns. The result refers to
// the problem, and throws an Error rather than give an invalid case.
CaseSource strongest_first(const Problem& problem, std::uint64_t seed);
// The baseline: random cases with no aim.
CaseSource uniform(const Problem& problem, std::uint64_t seed);

// The saved cases, and then those of `rest` but for the first `skipped`.
CaseSource saved_first(std::vector<Case> saved, CaseSource rest, std::uint64_t skipped);

}  // namespace crosscheck::hunt
