// The files with which `init` starts a problem.
#pragma once

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/programs/run.hpp"

namespace crosscheck {

// A small problem that works as it is.
Files starter_folder();

// A format drafted from these inputs, copies of them, and whatever else the folder lacks. Throws an
// Error if no layout fits them all.
Files starter_from_samples(const fs::path& folder, const std::vector<fs::path>& samples);

// A CMake project, named after the folder.
Files starter_project(const fs::path& folder);

// A new folder appears whole or not at all. In one that exists nothing is replaced, and the same
// call completes what a killed one began.
void write_starter(const fs::path& folder, const Files& files);

}  // namespace crosscheck
