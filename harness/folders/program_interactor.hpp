// A folder's interactor, in testlib's protocol or in Kattis's.
#pragma once

#include <deque>

#include "crosscheck/harness/folders/part_program.hpp"
#include "crosscheck/harness/oracle/interactor.hpp"

namespace crosscheck {

class ProgramInteractor : public Interactor {
 public:
  using Flags = std::function<Strings(std::string_view input)>;

  // `parts`, `cache` and the checker, if there is one, must outlive it. The checker judges the file
  // that the interactor writes.
  ProgramInteractor(const Parts& parts, BuildCache& cache, PartProgram* checker, Flags flags,
                    Problem::Notes notes);

  Result talk(std::string_view input, std::string_view answer, const RunLimits& limits,
              const Oracle::Run& solution) override;
  void require_solvable(std::string_view input, std::string_view answer,
                        const fs::path& solution) override;

  // For a case with no stored answer: what the interactor writes after talking to the reference, if
  // a checker will read that. Otherwise it is empty.
  std::string answer_of(std::string_view input);

  [[nodiscard]] PartProgram& part() { return part_; }

 private:
  // The interactor's own verdict, without the checker's.
  Result ask(std::string_view input, std::string_view answer, const RunLimits& limits,
             const Oracle::Run& solution);
  void require_a_refusal(std::string_view input, std::string_view answer, const RunLimits& limits);

  const Parts& parts_;
  PartProgram part_;
  PartProgram* checker_;
  Flags flags_;
  Problem::Notes notes_;
  std::deque<PartProgram> trusted_;  // The reference, the engine and the accepted submissions.
  std::atomic<bool> has_refused_ = false;
};

}  // namespace crosscheck
