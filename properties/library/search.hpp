// Looks for a case that breaks a law, with RapidCheck.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "crosscheck/properties/library/suite.hpp"

namespace crosscheck::properties {

// A search goes in rounds, so that a failure after hours is reproduced by its own round alone.
inline constexpr int cases_per_round = 100;

inline std::uint64_t next_round_seed(std::uint64_t seed) { return Random(seed).bits(); }

struct Counterexample {
  std::string input;
  std::string fault;
};

// Turns an exception into a fault.
Fault fault_of(const Law& law, std::string_view input);

// Tries generated cases, and shrinks the first that fails.
std::optional<Counterexample> search(const Law& law, std::uint64_t seed, int cases);

}  // namespace crosscheck::properties
