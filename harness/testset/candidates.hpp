// Draws the cases from which a set is chosen, for a problem that has no aims of its own.
#pragma once

#include "crosscheck/harness/testset/build.hpp"

namespace crosscheck {

// Distinct cases that a witness can answer, with their features.
struct CandidateGroup {
  std::vector<Profile> cases;
  std::vector<std::uint64_t> answers;  // Their fingerprints.
  std::vector<std::size_t> planned;    // The places of the corners that every set should have.
};

struct Candidates {
  CandidateGroup short_ones;
  CandidateGroup long_ones;
  std::size_t lost = 0;  // That no witness could answer.
};

// Enough for `count` cases that are not in `taken`, if the problem has so many. Long cases are
// costly, so there are about two for each of `long_count`. Short ones are cheap, so many are drawn
// and bred.
Candidates draw_candidates(const Problem& problem, const TestSetPlan& plan, std::size_t count,
                           std::size_t long_count, std::span<const TestCase> taken);

}  // namespace crosscheck
