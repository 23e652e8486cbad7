// Checks one shard of a space, on many threads.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "crosscheck/harness/sweep/space.hpp"

namespace crosscheck {

// The part of a space for one of several processes that do not talk to each other.
struct Shard {
  static constexpr std::uint64_t max_count = 1'000'000;

  // "I/N". Throws an Error.
  static Shard parse(std::string_view text);

  std::uint64_t number = 1;  // From 1 to `count`.
  std::uint64_t count = 1;
};

// One shard's blocks. They are dealt out in rounds like cards, so that every shard gets cheap and
// costly items alike, and two shards differ by one item at most.
class Share {
 public:
  Share(const Space::Facts& space, Shard shard);

  [[nodiscard]] std::uint64_t blocks() const { return full_rounds_ + 1; }
  // The last block may be empty.
  [[nodiscard]] Block block(std::uint64_t round) const;

 private:
  Shard shard_;
  std::uint64_t block_size_;
  std::uint64_t full_rounds_;
  std::uint64_t items_left_over_;
};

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
