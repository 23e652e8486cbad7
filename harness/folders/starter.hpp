// The files with which `init` starts a problem.
#pragma once

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/programs/run.hpp"

namespace crosscheck {

// The name and the text of the GitHub workflow that hunts and fuzzes a folder's solution.
std::pair<std::string, std::string> starter_folder_workflow();

// A small problem that works as it is.
Files starter_folder();

// A CMake project, named after the folder.
Files starter_project(const fs::path& folder);

// A new folder appears whole or not at all. In one that exists nothing is replaced, and the same
// call completes what a killed one began.
void write_starter(const fs::path& folder, const Files& files);

// For --sample: a format drafted from the inputs among these files and folders, copies of them with
// their answers, and whatever else `folder` lacks. Throws an Error if no layout fits them all.
Files draft_folder(const fs::path& folder, const std::vector<fs::path>& samples);

}  // namespace crosscheck
