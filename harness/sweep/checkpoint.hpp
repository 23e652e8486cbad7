// How far a sweep has come, on disk. docs/formats.md has the format.
#pragma once

#include <string>
#include <vector>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/sweep/sweep.hpp"

namespace crosscheck {

// Progress counts only for the very same sweep: anything else could pass cases that never ran.
struct SweepIdentity {
  std::string problem;
  std::string space;
  std::string shard;
  std::vector<std::string> kernels;
  std::string build;
};

// A hash of the running program's file.
std::string this_build();

// Replaces the file atomically.
void save_checkpoint(const fs::path& file, const SweepIdentity& identity, SweepProgress progress);

// No progress if there is no file. Throws an Error if the file is damaged, is no checkpoint, or
// belongs to another sweep.
SweepProgress load_checkpoint(const fs::path& file, const SweepIdentity& identity);

}  // namespace crosscheck
