// How failures reach the user.
#pragma once

#include "crosscheck/cli/command.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck::cli {

// Shows the input and both results on standard error, and saves the input.
void report(const Disagreement& disagreement, const Arguments& arguments);

void report_error(std::string_view message);

}  // namespace crosscheck::cli
