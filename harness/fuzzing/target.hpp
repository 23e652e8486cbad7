// What `crosscheck fuzz` runs each case on. It tells the campaign of a failure on standard error.
#pragma once

#include <memory>

#include "crosscheck/harness/fuzzing/coverage.hpp"
#include "crosscheck/harness/fuzzing/log.hpp"
#include "crosscheck/harness/hunt/hunt.hpp"

namespace crosscheck::fuzzing {

struct Task {
  Problem problem;
  std::optional<hunt::Plan> hunt;  // With none, the engine is fuzzed, and it is a function.
  bool checks = true;              // Whether undefined behaviour is looked for.
  std::function<std::string(const fs::path&)> replay_command;
  fs::path tools;             // See fuzzing_tools().
  double shrink_seconds = 0;  // What the campaign can spare for a finding.
};

class FuzzTarget {
 public:
  virtual ~FuzzTarget() = default;

  // Runs the case in the quick way that shows its coverage.
  virtual Observation run(const Case& input) = 0;
  // Whether the case of the last run has a confirmed failure. A new one gets a closer look.
  virtual bool fails(const Case& input, bool is_new) = 0;
  // The same for any case, whose failure it shrinks and saves in the folder.
  virtual bool explain(const Case& input, const fs::path& folder) = 0;
  // A sentence on the coverage that it lacks. Empty if it has all.
  [[nodiscard]] virtual std::string caveat() const = 0;
};

// Compiles what it needs. Once a weak finding is known, only strong ones are wanted.
std::unique_ptr<FuzzTarget> program_target(const Task& task, bool wants_weak);
std::unique_ptr<FuzzTarget> engine_target(const Problem& problem);

// The task must outlive the result.
inline std::unique_ptr<FuzzTarget> target_for(const Task& task, bool wants_weak) {
  return task.hunt ? program_target(task, wants_weak) : engine_target(task.problem);
}

// The problem's own features count as coverage.
inline Observation features_of(const Problem& problem, const Case& input) {
  Observation seen;
  if (!problem.traits.features) return seen;
  for (const std::uint32_t feature : problem.traits.features(input.text)) {
    seen.counts.push_back({static_cast<std::uint32_t>(Random(feature).bits())});
  }
  return seen;
}

}  // namespace crosscheck::fuzzing
