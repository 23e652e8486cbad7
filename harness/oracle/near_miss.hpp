// An output may differ from the answer only in a way that many judges forgive.
#pragma once

#include "crosscheck/harness/oracle/oracle.hpp"

namespace crosscheck {

// For an output that the check has refused. If it differs only in letter case, spacing or the
// spelling of numbers, the failure is a weak one, and its reason names the flags that forgive it.
Judgement wrong_answer(const Problem::Check& check, const Verdict& refusal, std::string_view output,
                       std::string_view answer);

}  // namespace crosscheck
