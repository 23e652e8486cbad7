// The words for a running sweep's progress.
#pragma once

#include <cstdint>
#include <string>

#include "crosscheck/harness/sweep/sweep.hpp"

namespace crosscheck::cli {

// "1,234,567"
std::string with_commas(std::uint64_t number);

// The share done and the time left, `seconds` after a start at block `first`.
std::string progress_text(const std::string& unit, std::uint64_t blocks, std::uint64_t first,
                          SweepProgress progress, double seconds);

}  // namespace crosscheck::cli
