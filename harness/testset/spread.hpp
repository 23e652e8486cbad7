// The cases for a problem of which only the format and the answers are known.
#pragma once

#include "crosscheck/harness/testset/build.hpp"

namespace crosscheck {

// Up to `count` distinct answered cases that are not in `taken`, each named for its size. Long and
// short ones take turns, and one of the largest comes first. There are fewer only if the problem
// seems to have no more.
std::vector<TestCase> spread_of_sizes(const Problem& problem, const TestSetPlan& plan,
                                      std::size_t count, std::span<const TestCase> taken = {});

}  // namespace crosscheck
