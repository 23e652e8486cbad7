// Looks for the input that takes a program longest.
#pragma once

#include "crosscheck/harness/hunt/hunt.hpp"

namespace crosscheck::hunt {

// Keeps `report.slowest` and `report.search` up to date. A confirmed failure ends the search.
void search_slowest(const Problem& problem, Workers& workers, const CaseSource& source,
                    const Plan& plan, Report& report);

}  // namespace crosscheck::hunt
