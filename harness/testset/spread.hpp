// The cases for a problem of which only the format and the answers are known.
//
// Long cases make up two fifths of a set of 50 and a quarter of a set of 100, until it takes
// 128 MB. They include the plainest corners, as long as their answers vary. For each place in the
// set, 16 short candidates are drawn, up to 1,200. Some use the reference's constants, and some are
// variants of the best so far. A greedy choice takes the candidate that adds the most features
// (facts.hpp).
#pragma once

#include "crosscheck/harness/testset/build.hpp"

namespace crosscheck {

// Up to `count` distinct answered cases that are not in `taken`, each named for its size. Long and
// short ones take turns, and one of the largest comes first. There are fewer only if the problem
// seems to have no more.
std::vector<TestCase> spread_of_sizes(const Problem& problem, const TestSetPlan& plan,
                                      std::size_t count, std::span<const TestCase> taken = {});

}  // namespace crosscheck
