// Running under bubblewrap: no network, and no writes outside one folder.
#pragma once

#include <string>
#include <vector>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/programs/run.hpp"

namespace crosscheck {

// Throws an Error if it is not installed.
fs::path find_bubblewrap();

std::vector<std::string> sandboxed(const fs::path& bubblewrap, const fs::path& folder,
                                   const std::vector<std::string>& command);

// Turns bubblewrap's result into the program's. Throws an Error if bubblewrap itself failed.
void unwrap_sandbox_result(RunResult& result);

}  // namespace crosscheck
