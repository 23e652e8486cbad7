// Why a program fails, as far as its outputs can tell. The problem's known mistakes and their
// relatives are held against what it prints on the 300 strongest cases (100 if it is slow), and on
// variants of its failures that tell the remaining suspects apart.
#pragma once

#include <span>

#include "crosscheck/harness/pursuit/workers.hpp"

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

// A class to which every failing case belongs, and at most a quarter of the passing ones.
struct SharedClass {
  CaseClass kind;
  std::size_t passes = 0;  // The passing cases that belong to it.
};

struct Diagnosis {
  std::size_t failures = 0;  // The distinct cases on which all of this rests.
  std::size_t passes = 0;
  // Time ran out while a mistake was suspected but not yet put to the test.
  bool cut_short = false;
  // Each explains every one of those cases. Several are named if no case told them apart.
  std::vector<Suspect> mistakes;
  // These two only if no mistake is named.
  std::optional<Resemblance> closest;
  std::vector<SharedClass> shared;
};

// `failures` have one verdict. The program is run on further cases.
Diagnosis diagnose(const Problem& problem, Workers& workers, const std::vector<Trial>& failures,
                   std::uint64_t seed);

}  // namespace crosscheck::hunt
