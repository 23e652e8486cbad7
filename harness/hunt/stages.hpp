// Where a hunt's time goes until it has a failure.
//
// The judge's build comes first and has the machine to itself, so that nothing delays a wrong
// answer. If that finds none, the checked builds are made, and the search goes on under them.
#pragma once

#include "crosscheck/harness/hunt/hunt.hpp"

namespace crosscheck::hunt {

struct Staging {
  const Problem& problem;
  const Plan& plan;
  Workers& workers;
  CheckedBuilds* checks;          // Null if there are to be none.
  std::vector<Case> first_cases;  // The one that was given, or else the saved ones.
  std::optional<double> seconds;  // What earlier hunts have left of the plan's.
  std::function<void(const Trial&)> on_trial;
};

// Keeps `report.search` up to date, and sets the workers' deadline for the rest of the hunt.
void search_in_stages(const Staging& staging, Report& report);

// The stage of --slowest: it climbs towards the input that takes the program longest, and keeps
// `report.slowest` up to date too. A confirmed failure ends it.
void search_slowest(const Problem& problem, Workers& workers, const CaseSource& source,
                    const Plan& plan, Report& report);

}  // namespace crosscheck::hunt
