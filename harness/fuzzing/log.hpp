// What a fuzzer writes for the campaign. campaign/log.py reads it.
#pragma once

#include <cstdio>

#include "crosscheck/harness/problem.hpp"

namespace crosscheck::fuzzing {

// Writes "== TAG: " before each line.
void tell(std::string_view tag, std::string_view lines);
// Writes a case between the markers that the campaign knows.
void print_case(std::FILE* log, const Problem& problem, std::string_view text);
// Escaped, and cut short if it is long. A valid case comes out as it is.
std::string printable_lines(std::string_view text);

}  // namespace crosscheck::fuzzing
