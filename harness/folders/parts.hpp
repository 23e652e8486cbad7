// The files that make up a problem, whichever layout they were found in.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/harness/problem.hpp"
#include "crosscheck/harness/programs/build_cache.hpp"
#include "crosscheck/harness/programs/program.hpp"

namespace crosscheck {

// The reader of pastes has a Part too, and the linker must not take one for the other.
inline namespace folders {
struct Part {
  fs::path file;       // A source, a folder of sources, or an executable.
  Strings arguments;   // After those that its role gives it.
  fs::path own_files;  // A file or a folder of the problem that it reads as it runs.
};
}  // namespace folders

// Prints one case. Its first argument is a seed.
struct GeneratorPart : Part {
  // If given, it is meant for so many seeds from 0 on, whose cases run along with the stored tests.
  std::optional<std::uint64_t> seeds;
};

struct ValidatorPart : Part {
  // The further arguments for each group of tests. A case is valid if it is so for any group.
  std::vector<Strings> groups = {{}};
  std::vector<int> valid_codes = {0, 42};
};

struct CheckerPart : Part {
  enum class Protocol { testlib, kattis };

  Protocol protocol = Protocol::testlib;
  bool wants_trimmed = false;  // No blanks at the end of a line, and no line feed after the last.
};

struct Parts {
  std::string name;                // Fit for a file name.
  std::optional<fs::path> folder;  // Unless flags named all the parts.
  Limits limits;

  std::optional<Part> reference;
  std::optional<Part> engine;
  std::optional<fs::path> format;
  std::vector<GeneratorPart> generators;
  std::vector<ValidatorPart> validators;

  std::optional<CheckerPart> checker;
  Comparison comparison;  // Where there is no checker.

  FileNames files;  // For its witnesses.

  std::vector<StoredTest> tests;
  std::vector<Submission> submissions;

  std::vector<fs::path> include_folders;  // For its own programs, and for solutions.
  Isolation isolation = Isolation::none;
  std::shared_ptr<BuildCache> made_files;  // Holds the files that a layout had to make.
  Strings notes;                           // For the user. Safe to print.
};

}  // namespace crosscheck
