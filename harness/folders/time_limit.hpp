// The time limit of a package that leaves it to the judge.
#pragma once

#include "crosscheck/harness/folders/parts.hpp"
#include "crosscheck/harness/judging/judge.hpp"

namespace crosscheck {

// Times the runs that Parts::time_rule names, unless the cache has their time, and sets the limit.
// If that takes over `seconds`, the limit is a roomy one. Throws an Error if none of them can be
// made.
void derive_time_limit(Parts& parts, int jobs, const Progress& progress, double seconds);

}  // namespace crosscheck
