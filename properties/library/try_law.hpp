// Tries one law: on the saved cases first, then on generated ones, then on the problem's own.
#pragma once

#include <optional>
#include <string>

#include "crosscheck/properties/library/settings.hpp"
#include "crosscheck/properties/library/suite.hpp"

namespace crosscheck::properties {

struct Invocation {
  fs::path program;
  Settings settings;
  fs::path regressions;
};

// The GoogleTest suite of the problem. A filter cannot name one with a hyphen in it.
std::string suite_name(const Problem& problem);

// Searches for `seconds` if given. On a failure it saves the case and returns the whole report.
std::optional<std::string> try_law(const Law& law, const Invocation& invocation,
                                   std::optional<double> seconds);

}  // namespace crosscheck::properties
