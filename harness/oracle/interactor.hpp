// The judge of an interactive problem. A case is its hidden input, and the solution never sees
// that.
#pragma once

#include "crosscheck/harness/oracle/oracle.hpp"
#include "crosscheck/harness/programs/dialogue.hpp"

namespace crosscheck {

// Any number of threads may use one. It throws a PartFailure if it breaks down.
class Interactor {
 public:
  struct Result {
    Dialogue dialogue;
    Verdict verdict;  // On what the solution said, however that ended.
  };

  virtual ~Interactor() = default;

  virtual Result talk(std::string_view input, std::string_view answer, const RunLimits& limits,
                      const Oracle::Run& solution) = 0;

  // Throws a PartFailure if the problem has a trusted solution other than this one, and that fails
  // the case too.
  virtual void require_solvable(std::string_view input, std::string_view answer,
                                const fs::path& solution) = 0;
};

// Blames whichever side went wrong first.
Judgement judge_dialogue(const Interactor::Result& result, const RunLimits& limits);

std::unique_ptr<Oracle> interactive_oracle(const Problem& problem, fs::path solution);

}  // namespace crosscheck
