// One of a problem's own programs. When it fails, the problem is at fault, and never a solution.
#pragma once

#include <mutex>

#include "crosscheck/harness/folders/parts.hpp"
#include "crosscheck/harness/programs/case_files.hpp"
#include "crosscheck/harness/support/error.hpp"

namespace crosscheck {

// It is compiled when it is first needed. Any number of threads may use it.
class PartProgram {
 public:
  enum class Checks { none, sanitizers };

  // `role` is such as "reference". `parts` and `cache` must outlive it.
  PartProgram(std::string_view role, Part part, const Parts& parts, BuildCache& cache,
              Checks checks = Checks::none);

  // Throws a PartFailure if it does not compile.
  const Program& program() { return pool().program(); }

  // Adds the part's own arguments and files. A job without limits gets patient ones.
  RunResult run(Job job, Start start = Start::warm);
  // The same for a witness, which takes a case and gives an answer as a solution does. Throws a
  // PartFailure if it plainly works on files that the user has not named.
  RunResult solve(Job job, Start start);
  [[nodiscard]] const CaseFiles& files() const { return files_; }
  // Enough for any program that ends at all, and no more than a user will wait.
  RunLimits patient_limits();

  // "the reference brute.py"
  [[nodiscard]] const std::string& title() const { return title_; }
  [[nodiscard]] const fs::path& file() const { return part_.file; }
  // `what` completes "the reference brute.py ...".
  [[noreturn]] void blame(const std::string& what, std::string_view input = {}) const;
  [[noreturn]] void blame_for(const RunResult& run, std::string_view input) const;

 private:
  ProgramPool& pool();
  Job completed(Job job);
  Program built_by_script(Solution source);

  Part part_;
  std::string title_;
  const Parts& parts_;
  BuildCache& cache_;
  Checks checks_;
  std::mutex mutex_;
  Files own_files_;
  std::optional<ProgramPool> pool_;
  CaseFiles files_;
};

// For a witness that is not needed and has broken down. It leaves out what the program printed.
std::string note_on_leaving_out(const PartFailure& failure);

// Completes "it ...", for a run that did not succeed.
std::string how_it_failed(const RunResult& run);

}  // namespace crosscheck
