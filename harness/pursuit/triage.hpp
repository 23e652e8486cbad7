// Pursues a failure of the problem's own code, which a law, a fuzzer or a command has come across.
#pragma once

#include "crosscheck/harness/pursuit/pursue.hpp"

namespace crosscheck {

// Tells what is wrong with a case, if anything. It throws nothing but a PartFailure.
using CaseCheck = std::function<std::optional<std::string>(const Problem&, std::string_view input)>;

struct Suspects {
  std::vector<Case> cases;  // The likeliest first.
  // What was seen. With it, the first case is reported even if none fails again by itself.
  std::optional<std::string> fault;
  bool may_shrink = true;
};

// A crash, a hang or a sanitizer's report is a failure of the check like any other. The best case
// so far always lies in `folder`, unless that is empty.
std::optional<Finding> triage(const Problem& problem, const CaseCheck& check, Suspects suspects,
                              const fs::path& folder);

// Completes "The case was ...".
std::string history_of(const Finding& finding);
// The case, cut short if it is long, the fault and the file.
std::string text_of(const Finding& finding);

}  // namespace crosscheck
