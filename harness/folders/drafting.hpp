// The files with which `init --sample` starts a problem.
#pragma once

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/programs/run.hpp"

namespace crosscheck {

// A format drafted from the inputs among these files and folders, copies of them with their
// answers, and whatever else `folder` lacks. Throws an Error if no layout fits them all.
Files draft_folder(const fs::path& folder, const std::vector<fs::path>& samples);

}  // namespace crosscheck
