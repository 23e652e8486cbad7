// What the readers of a Kattis package share. They follow the format from `legacy` to 2025-09.
#pragma once

#include <map>

#include "crosscheck/harness/folders/parts.hpp"

namespace crosscheck {

// How Kattis's default grader makes one verdict of those in a folder of tests.
struct Grading {
  Strings flags;
  bool stops_at_failure = true;
};

struct KattisPackage {
  fs::path folder;
  bool is_legacy = true;
  std::vector<fs::path> validators;         // Of inputs, whether or not they can be run.
  Strings output_flags;                     // Those of problem.yaml. A group's come after them.
  Strings languages;                        // That its judge takes. Empty for all.
  std::map<std::string, Grading> gradings;  // By what the names of a folder's tests start with.
};

// Each needs what the ones before it have added: the validators and the checker come first.
void add_kattis_tests(Parts& parts, KattisPackage& package);
void add_kattis_submissions(Parts& parts, const KattisPackage& package);

// Whether Kattis takes the entry for a program, in a language that may be unknown here.
bool is_kattis_program(const fs::path& path);
// Why such a program cannot be run here. Empty if it can.
std::string obstacle_to_running(const fs::path& path);

}  // namespace crosscheck
