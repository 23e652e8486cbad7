// The input files that a command line names.
#pragma once

#include <string>
#include <vector>

#include "crosscheck/harness/problem.hpp"
#include "crosscheck/harness/stream.hpp"

namespace crosscheck::cli {

struct Input {
  // Standard input for "-".
  explicit Input(const std::string& argument);
  Input(const fs::path& folder, const fs::path& file);

  [[nodiscard]] Source open() const;
  // All of it, as it is. A text over the problem's size limit throws an InputError.
  [[nodiscard]] std::string read_case(const Problem& problem) const;
  // Tells the user what the tolerant reader passed over, if anything.
  void note_skipped(const std::vector<std::string>& skipped) const;

  fs::path path;        // Empty for standard input.
  std::string label;    // For messages; not escaped.
  fs::path short_name;  // Below the folder that was named, or else the file's name alone.
};

struct Inputs {
  std::vector<Input> files;
  std::size_t bad_folders = 0;  // Each was reported.
};

// A folder stands for the *.in files under it, and no argument for standard input.
Inputs expand(const std::vector<std::string>& arguments);

}  // namespace crosscheck::cli
