// Files of corpus/ that hold cases in the judge's format, one after another.
#pragma once

#include <string_view>
#include <vector>

#include "crosscheck/judge/scanner.hpp"

namespace crosscheck {

template <class Case>
std::vector<Case> read_stored(std::string_view text, Case (*read)(Scanner&)) {
  std::vector<Case> cases;
  for (Scanner in(text); in.offset() < text.size();) cases.push_back(read(in));
  return cases;
}

}  // namespace crosscheck
