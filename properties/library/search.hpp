// A law as a RapidCheck property over the cases of its problem.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/properties/library/rapidcheck.hpp"
#include "crosscheck/properties/library/suite.hpp"

namespace crosscheck::properties {

// A search goes in rounds, so that a failure after hours is reproduced by its own round alone.
inline constexpr int cases_per_round = 100;

inline std::uint64_t next_round_seed(std::uint64_t seed) { return Random(seed).bits(); }

struct Counterexample {
  Case input;
  std::string fault;

  void serialize(auto& archive) { archive(input.text, input.origin, fault); }
};

// Turns an exception into a fault.
Fault fault_of(const Law& law, const Case& input);

// RapidCheck's size is the number of a case in Domain::generate_nth().
rc::Gen<Case> cases_in(std::shared_ptr<const Domain> domain);

// As fault_of_property(), with all of RapidCheck's parameters.
std::optional<std::string> check_property(const std::function<void()>& property,
                                          const rc::detail::TestParams& parameters);

// The first case of the round that fails. Each case is taken off `bytes_left`, if given, and once
// that has run out, those of the largest sizes are left out. The others stay as they are.
std::optional<Counterexample> search(const Law& law, std::uint64_t seed, int cases,
                                     double* bytes_left = nullptr);

}  // namespace crosscheck::properties
