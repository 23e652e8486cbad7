// The one rule by which a failure counts: it has to come again.
#pragma once

#include "crosscheck/harness/pursuit/workers.hpp"

namespace crosscheck {

struct Confirmation {
  Trial trial;            // It has passed, if it was only slowed down by other runs.
  bool repeated = false;  // Whether the same verdict came twice.
  bool varies = false;    // Whether the runs differed in verdict or in output.
};

// Runs a failed case again, alone, and started as a judge starts it.
Confirmation confirm(Workers& workers, Trial suspect);

}  // namespace crosscheck
