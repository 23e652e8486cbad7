// What matters in a failing case, found by changing one value at a time.
#pragma once

#include "crosscheck/harness/pursuit/workers.hpp"

namespace crosscheck::hunt {

struct Essence {
  // The input with a ? for each value that failed whatever it was changed to. Empty if none did.
  std::string pattern;
  std::optional<Trial> nearest_pass;
  bool cut_short = false;
};

Essence find_essence(const Domain& domain, Workers& workers, const Trial& failure);

}  // namespace crosscheck::hunt
