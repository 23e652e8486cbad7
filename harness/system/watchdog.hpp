// Holds one piece of work to its limits: a run of a program, or a call in a guarded process.
#pragma once

#include <algorithm>
#include <optional>

#include "crosscheck/harness/programs/run.hpp"
#include "crosscheck/harness/system/descendants.hpp"

namespace crosscheck {

// How long work with this time limit may sleep or wait.
constexpr double idle_seconds_for(double cpu_seconds) { return 2 * cpu_seconds + 1; }

class Watchdog {
 public:
  // What the process had used `before` the work began does not count.
  explicit Watchdog(const RunLimits& limits, Usage before = {})
      : limits_(limits), before_(before) {}

  // A late sample counts no more than a punctual one, since the machine may have been asleep.
  void sample(const Snapshot& now, double interval_seconds) {
    const std::uint64_t bytes = std::max(now.usage.resident_bytes, before_.resident_bytes);
    note({now.usage.cpu_seconds - before_.cpu_seconds, bytes - before_.resident_bytes});
    if (!now.runnable) idle_seconds_ += interval_seconds;
  }

  // Takes a measure of the work alone.
  void note(Usage usage) {
    used_ = {std::max(used_.cpu_seconds, usage.cpu_seconds),
             std::max(used_.resident_bytes, usage.resident_bytes)};
  }

  [[nodiscard]] Usage used() const { return used_; }

  [[nodiscard]] std::optional<Ending> broken_limit(std::uint64_t output_bytes = 0) const {
    if (output_bytes > limits_.output_bytes) return Ending::output_limit;
    if (used_.resident_bytes > limits_.memory_bytes) return Ending::memory_limit;
    if (used_.cpu_seconds > limits_.cpu_seconds) return Ending::cpu_limit;
    if (idle_seconds_ > limits_.idle_seconds) return Ending::idle_limit;
    return std::nullopt;
  }

 private:
  RunLimits limits_;
  Usage before_;
  Usage used_;
  double idle_seconds_ = 0;
};

}  // namespace crosscheck
