// Reads what a sanitizer, the standard library or Valgrind has to say against a run.
#pragma once

#include <optional>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/programs/run.hpp"

namespace crosscheck::hunt {

struct Objection {
  std::string what;    // One line, safe to print.
  std::string report;  // The tool's own words, with the calls that led there.
};

// Nothing for what only the checks themselves have caused, such as an overflow of the stack.
std::optional<Objection> objection_in(const RunResult& run);

// "main.cpp:12, in `sum += a[i];`", for the innermost call that lies in a source of the build.
// `solution` is what the user named. Empty if there is no such call.
std::string source_line_of(const Objection& objection, const fs::path& build,
                           const fs::path& solution);

}  // namespace crosscheck::hunt
