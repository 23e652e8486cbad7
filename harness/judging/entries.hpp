// The solutions that a command line names.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "crosscheck/harness/io/files.hpp"

namespace crosscheck::judging {

struct Entries {
  std::vector<fs::path> programs;
  std::vector<fs::path> skipped;  // Files in the folders that are in no known language.
  // Each source that is judged only as part of a folder, and that folder.
  std::vector<std::pair<fs::path, fs::path>> helpers;
};

// A folder stands for each source under it, less hidden ones. A folder below it whose `main`
// uses other sources is one program. Throws an Error if there is no program at all.
Entries find_entries(std::span<const std::string> names);

}  // namespace crosscheck::judging
