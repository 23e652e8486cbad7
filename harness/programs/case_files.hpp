// How a case gets to a solution or a witness, and how its answer gets back.
//
// As on a judge, that is by the standard streams and by the files that the user has named. There is
// no input.txt besides, since many right programs turn to files when they see one. Where that is
// allowed, a program that proves to need the file gets it from then on.
#pragma once

#include "crosscheck/harness/programs/program_pool.hpp"

namespace crosscheck {

// For one program. Any number of threads may use it.
class CaseFiles {
 public:
  // RunResult::out is the answer, wherever the program wrote it.
  RunResult run(ProgramPool& pool, const Job& job, Start start);

  // Completes "it ...", if the program has been given input.txt unasked.
  [[nodiscard]] std::optional<std::string> note() const;

  struct Signs {
    std::string file;  // That it wrote, though it gave no answer.
    bool ignores_input = false;
    bool misses_file = false;

    // A sentence that names the options. Empty if nothing points to files.
    [[nodiscard]] std::string advice() const;
  };
  // What a run shows of files that the user has not named. This may run the job once more.
  Signs signs_in(const ProgramPool& pool, const Job& job, const RunResult& run);

 private:
  enum class Need { unknown, no, yes };

  std::optional<RunResult> try_input_txt(ProgramPool& pool, const Job& job, const RunResult& bare);

  std::atomic<Need> need_ = Need::unknown;
  std::atomic<std::size_t> last_output_ = 0;  // The hash of one that input.txt did not change.
  std::once_flag has_looked_;
  std::string written_file_;
};

}  // namespace crosscheck
