// What goes on beside a running sweep: signals, and the words for its progress.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>

#include "crosscheck/harness/sweep/sweep.hpp"

namespace crosscheck::cli {

// A flag that SIGINT and SIGTERM set, as does the end of `seconds`. The same signal again kills.
const std::atomic<bool>& stop_flag(std::optional<double> seconds);

// "1,234,567"
std::string with_commas(std::uint64_t number);

// The share done and the time left, `seconds` after a start at block `first`.
std::string progress_text(const std::string& unit, std::uint64_t blocks, std::uint64_t first,
                          SweepProgress progress, double seconds);

}  // namespace crosscheck::cli
