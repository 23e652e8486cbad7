// The package of a problem that is described in C++. Each of its programs is one file: the
// description's own source, standalone.hpp in place of the harness, and a main().
#pragma once

#include <memory>

#include "crosscheck/harness/export/package.hpp"
#include "crosscheck/harness/support/embedded.hpp"

namespace crosscheck {

struct DescriptionSource {
  std::string code;                        // Defines crosscheck_problem().
  std::span<const EmbeddedFile> embedded;  // What it may include, besides library_files().
  std::string standard;                    // What it needs, such as "C++17".
  bool has_fast = false;                   // If so, that is the accepted solution.
  std::string statement;
};

std::shared_ptr<const Package> described_package(DescriptionSource source);

// The package of problem.source_files. Throws an Error if they have gone or changed since this tool
// was built, or do not compile by themselves.
std::shared_ptr<const Package> package_of_source_files(const Problem& problem);

}  // namespace crosscheck
