// What goes on beside a running sweep: signals, the checkpoint and the progress line.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>

#include "crosscheck/harness/program/stopwatch.hpp"
#include "crosscheck/harness/sweep/checkpoint.hpp"

namespace crosscheck::cli {

// A flag that SIGINT and SIGTERM set, as does the end of `seconds`. The same signal again kills.
const std::atomic<bool>& stop_flag(std::optional<double> seconds);

// "1,234,567"
std::string with_commas(std::uint64_t number);

// The share done and the time left, `seconds` after a start at block `first`.
std::string progress_text(const std::string& unit, std::uint64_t blocks, std::uint64_t first,
                          SweepProgress progress, double seconds);

// Says yes at most once in each period, and not in the first.
class Pace {
 public:
  explicit Pace(double seconds) : period_(seconds) {}
  bool due() { return watch_.seconds() >= period_ && watch_.lap() > 0; }

 private:
  double period_;
  Stopwatch watch_;
};

// A line that is redrawn on a terminal, and elsewhere written now and then for the log.
class ProgressLine {
 public:
  ProgressLine(std::string unit, std::uint64_t blocks, std::uint64_t first);

  void show(SweepProgress progress);
  void clear();

 private:
  std::string unit_;
  std::uint64_t blocks_;
  std::uint64_t first_;
  bool on_terminal_;
  bool drawn_ = false;
  Pace pace_;
  Stopwatch watch_;
};

}  // namespace crosscheck::cli
