// From a solution to the smallest input that breaks it, and why.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/harness/hunt/checks.hpp"
#include "crosscheck/harness/hunt/diagnose.hpp"
#include "crosscheck/harness/hunt/essence.hpp"
#include "crosscheck/harness/pursuit/pursue.hpp"

namespace crosscheck::hunt {

struct Plan {
  Solution solution;
  // With neither, the hunt takes a few seconds, or as long as the strongest cases need.
  std::optional<std::uint64_t> cases;
  std::optional<double> seconds;
  std::uint64_t seed = 1;
  int jobs = 1;
  fs::path folder;                 // Of saved failures.
  bool uniform = false;            // Run random cases with no aim, and no saved ones.
  std::optional<fs::path> replay;  // Run just this case, and neither shrink nor explain.
  std::optional<fs::path> shrink;  // Start from this case. `seconds` are then for shrinking it.
  std::optional<Case> given;       // In place of reading either file, so that its origin is kept.
  bool slowest = false;  // Steer by the program's time. A failure is then shown as it was found.
  bool explains = true;
  bool checks = true;     // Whether a C or C++ solution also runs in its checked builds.
  Stopwatch since_start;  // Of the command. What came before the search counts towards `seconds`.
  bool resumes = false;   // Go on from where an earlier hunt with this folder stopped.
};

struct Explanation {
  Essence essence;
  Diagnosis diagnosis;
};

struct Slowest {
  std::string input;
  double seconds = 0;  // Of CPU time.
  std::optional<fs::path> file;
};

struct Timing {
  double compile = 0;
  double start = 0;  // All else that came before the search.
  double search = 0;
  double explain = 0;  // All that came after it.
};

// If the hunt is inconclusive, its finding is a failure that did not come again.
struct Report : Pursuit {
  Outcome outcome = Outcome::inconclusive;
  bool interrupted = false;
  bool is_from_fuzzer = false;  // If so, the hunt only shrank and explained the fuzzer's case.
  std::string compiler_output;
  Limits limits;
  std::uint64_t strongest = 0;  // The cases that have to run for a verdict in the program's favour.
  std::uint64_t passed_earlier = 0;
  std::optional<std::uint64_t> all_inputs;  // Their number, if each has run and matched its answer.
  Checked checked;
  std::map<std::string, std::uint64_t> runs_by_class;
  std::optional<Explanation> explanation;
  std::optional<Slowest> slowest;
  std::vector<std::string> notes;  // Safe to print.
  Timing seconds;
};

struct Watcher {
  Progress progress;
  // Is called once the report lacks nothing but its explanation, if there is to be one.
  std::function<void(const Report&)> on_shrunk;
  // Is given what there is so far. The signal takes effect after that, once all is cleared away.
  std::function<void(const Report&)> on_interrupt;
};

Report run(const Problem& problem, const Plan& plan, const Watcher& watcher);

}  // namespace crosscheck::hunt
