// A program must earn trust before its word counts. Each function throws a PartFailure or a
// Disagreement that names the program. A description's functions have their property suite instead.
#pragma once

#include "crosscheck/harness/oracle/attempt.hpp"

namespace crosscheck {

enum class Tests { quick_ones, all };

// It passes the samples, and the stored tests that it can afford. One that stands in for the
// reference also agrees with it on small cases. Nothing is checked twice.
void require_trust(const Problem& problem, const Listed& listed, Tests tests);

// An empty answer may be right, but not for every case.
void require_some_output(const Problem& problem, const Attempt& given, std::string_view input);

// The checker refuses at least one of a few plainly wrong outputs. Returns false if the answer is
// blank, since nothing is then plainly wrong.
bool require_a_refusal(const Problem& problem, std::string_view input, std::string_view answer);

}  // namespace crosscheck
