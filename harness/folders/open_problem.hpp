// A problem that is made of programs. Nothing outside this folder can tell it from a described one.
#pragma once

#include "crosscheck/harness/folders/parts.hpp"

namespace crosscheck {

// Runs nothing yet. Throws an Error for a bad format, or for want of a reference.
Problem open_problem(Parts parts);

}  // namespace crosscheck
