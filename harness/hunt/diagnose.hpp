// Why a program fails, as far as its outputs can tell.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "crosscheck/harness/hunt/suspects.hpp"
#include "crosscheck/harness/pursuit/workers.hpp"

namespace crosscheck::hunt {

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
