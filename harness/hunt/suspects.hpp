// Holds a problem's known mistakes, and their relatives, against what a program printed.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "crosscheck/harness/oracle/oracle.hpp"

namespace crosscheck::hunt {

using Suspect = Mistake<Problem::Input>;

// The catalogue's come first.
std::vector<Suspect> all_suspects(const Problem& problem);

// Whether the suspect passes where the program did, or prints the same wrong answer.
bool explains(const Problem& problem, const Suspect& suspect, const Trial& trial);

struct Resemblance {
  Suspect suspect;
  std::size_t failures_explained = 0;
  std::size_t passes_failed = 0;
};

// The suspect that agrees with the program on most of the cases that either of them fails. Nothing
// if none comes close, since a wrong name is worse than none, or if time runs out.
std::optional<Resemblance> closest_suspect(const Problem& problem, std::span<const Trial> failures,
                                           std::span<const Trial> passes,
                                           const std::function<bool()>& is_late);

}  // namespace crosscheck::hunt
