// A problem that is made of programs. Nothing outside this folder can tell it from a described one.
#pragma once

#include "crosscheck/harness/folders/parts.hpp"
#include "crosscheck/harness/pursuit/workers.hpp"

namespace crosscheck {

// Runs nothing yet. Throws an Error for a bad format, or for want of a reference.
Problem open_problem(Parts parts);

// Times the runs that Parts::time_rule names, unless the cache has their time, and sets the limit.
// If that takes over `seconds`, the limit is a roomy one. Throws an Error if none of them can be
// made.
void derive_time_limit(Parts& parts, int jobs, const Progress& progress, double seconds);

}  // namespace crosscheck
