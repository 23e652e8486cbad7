// What `fuzz` shares with `hunt`.
#pragma once

#include "crosscheck/cli/command.hpp"
#include "crosscheck/harness/hunt/hunt.hpp"

namespace crosscheck::cli {

hunt::Plan plan_of(const Arguments& arguments);

// The command that runs a saved case again.
std::string replay_command(const Arguments& arguments, const fs::path& file);

// With those of --tests. A folder has taken them in when it was opened.
Problem with_further_tests(const Arguments& arguments);

}  // namespace crosscheck::cli
