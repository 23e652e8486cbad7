// Checks one shard of a space, on many threads.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

#include "crosscheck/harness/sweep/shard.hpp"
#include "crosscheck/harness/sweep/space.hpp"

namespace crosscheck {

// The first `blocks` blocks of a share hold `checked` cases and no disagreement.
struct SweepProgress {
  std::uint64_t blocks = 0;
  std::uint64_t checked = 0;
};

struct SweepPlan {
  Shard shard;
  int jobs = 1;
  SweepProgress start;
  // Called whenever the sweep has advanced, by one thread at a time.
  std::function<void(SweepProgress)> on_progress = [](SweepProgress) {};
};

struct SweepResult {
  SweepProgress progress;
  bool complete = false;
  // The first in the space's order, whatever the number of jobs.
  std::optional<SweepFinding> finding;
  // Also counts the cases of the finding's block, which `progress` never passes.
  std::uint64_t checked = 0;
};

// Runs to the end, to a disagreement, or until `stop` is set.
SweepResult sweep(const Space& space, const SweepPlan& plan, const std::atomic<bool>& stop);

}  // namespace crosscheck
