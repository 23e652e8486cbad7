// The flags that say when two outputs are equal.
#pragma once

#include "crosscheck/cli/command.hpp"

namespace crosscheck::cli {

std::vector<Option> comparison_options();
bool has_comparison_option(const Arguments& arguments);

// The problem's own comparison as the flags change it. It has none if a checker judges its outputs,
// and a flag is then an Error.
Comparison chosen_comparison(const Arguments& arguments, const std::optional<Comparison>& own);

}  // namespace crosscheck::cli
