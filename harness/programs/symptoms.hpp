// Reading the cause of a failed run from what it printed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/harness/programs/run.hpp"

namespace crosscheck {

// Whether it holds nothing but blanks and line ends.
bool has_no_text(std::string_view output);

// Whether any of the phrases, which are in lower case, is in the text in any case.
bool mentions(std::string_view text, const std::vector<std::string_view>& phrases);

// Whether the exit code is a shell's or the loader's for a program that cannot be started.
bool shell_gave_up(const RunResult& run);

// The start of what the run printed, errors first, as one line that is safe to print.
std::string last_words(const RunResult& run);

}  // namespace crosscheck
