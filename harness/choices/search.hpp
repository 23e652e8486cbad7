// Looks for the valid case of any problem that scores highest.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "crosscheck/harness/choices/domain.hpp"

namespace crosscheck {

using Score = std::function<double(const Case&)>;

struct SearchPlan {
  Score score;  // Is asked only about valid cases, and about none twice.
  // Tells how much of the budget is spent, from 0 to 1, and ends the search at 1. It is asked
  // before each step, even one that leads to no new case.
  std::function<double()> spent;
  std::vector<Case> starts;  // Valid cases to try before the generated ones.
};

struct Scored {
  Case input;
  double score = 0;
};

// Scores the starts and generated cases of all sizes, and then climbs from the best one by editing
// its choices. The domain's mutate() is one more source of variants.
Scored search_by_score(const Domain& domain, const SearchPlan& plan, Random random);

// The ends of a few short searches, which are the same on every run.
std::vector<std::string> high_scorers(const Domain& domain, const Score& score);

}  // namespace crosscheck
