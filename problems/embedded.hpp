// The games' files that are compiled into the tool: reference/, every exported/ folder,
// corpus/hard/ and corpus/starters/.
#pragma once

#include <string_view>
#include <vector>

#include "crosscheck/harness/support/embedded.hpp"
#include "crosscheck/judge/scanner.hpp"

namespace crosscheck {

// Sorted by path.
std::span<const EmbeddedFile> embedded_files();

// Throws std::out_of_range if there is no such file.
std::string_view embedded_file(std::string_view path);

// Files of corpus/ that hold cases in the judge's format, one after another.
template <class Case>
std::vector<Case> read_stored(std::string_view text, Case (*read)(Scanner&)) {
  std::vector<Case> cases;
  for (Scanner in(text); in.offset() < text.size();) cases.push_back(read(in));
  return cases;
}

}  // namespace crosscheck
