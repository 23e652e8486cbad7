// Tries one law: on the saved cases first, then on generated ones, then on the problem's own.
#pragma once

#include <optional>
#include <string>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/properties/library/settings.hpp"
#include "crosscheck/properties/library/suite.hpp"

namespace crosscheck::properties {

// A search goes in rounds, so that a failure after hours is reproduced by its own round alone.
inline constexpr int cases_per_round = 100;

struct Counterexample {
  Case input;
  std::string fault;

  void serialize(auto& archive) { archive(input.text, input.origin, fault); }
};

// These two are in rapidcheck.cpp. This one turns an exception into a fault.
Fault fault_of(const Law& law, const Case& input);

// The first case of the round that fails. Each case is taken off `bytes_left`, if given, and once
// that has run out, those of the largest sizes are left out. The others stay as they are.
std::optional<Counterexample> search(const Law& law, std::uint64_t seed, int cases,
                                     double* bytes_left = nullptr);

// The GoogleTest suite of the problem. A filter cannot name one with a hyphen in it.
std::string suite_name(const Problem& problem);

// Searches for `seconds` if given. On a failure it saves the case and returns the whole report.
std::optional<std::string> try_law(const Law& law, const Settings& settings,
                                   std::optional<double> seconds);

}  // namespace crosscheck::properties
