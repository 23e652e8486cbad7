// Runs one program many times, from any number of threads, and starts its runtime only once where
// that gives the same results.
//
// A warm start changes no verdict. A failure must repeat in a fresh process. The first four passes
// are compared with a fresh run too, and then ever fewer, down to one in 1,024. A program that
// differs, or is slower when warm, starts fresh from then on. A warm run that takes 1 s, half the
// time limit or three quarters of the memory is repeated fresh. A runtime is replaced if a case
// leaves a thread or a process behind.
#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "crosscheck/harness/programs/program.hpp"

namespace crosscheck {

// All that may differ from one run of a program to the next.
struct Job {
  std::string input;
  Strings arguments;
  Files files;           // Beside the input, in the scratch folder.
  Strings wanted_files;  // To be read from there afterwards.
  RunLimits limits;
  std::string input_name = "input.txt";
  std::vector<int> normal_codes = {0};  // Any other exit code is a crash.
  Link* link = nullptr;                 // With one, the run is a fresh one.
};

class ProgramPool {
 public:
  explicit ProgramPool(Program program);

  // Start::warm allows a warm run, and RunResult::start tells which kind counted. A crash or a
  // broken limit always comes from a fresh process. What a warm run printed is checked only now and
  // then, so confirm() it before holding it against anyone. A warm run's time and
  // memory are not a judge's either. Throws as Runner::run() and require_started() do.
  RunResult run(const Job& job, Start start = Start::warm);

  // The fresh result for a job that gave `earlier`. Unlike run(), this learns from a difference.
  RunResult confirm(const Job& job, const RunResult& earlier);

  // Runs the job, and gives the name of a file that it made, if there is one.
  [[nodiscard]] std::string file_written_by(const Job& job) const;

  // False if the program cannot start warm, and for good once warm runs have proved to differ from
  // fresh ones, or to be slower.
  [[nodiscard]] bool is_warm() const { return is_warm_; }
  [[nodiscard]] const Program& program() const { return program_; }

 private:
  RunResult run_fresh(const Job& job);
  bool is_nondeterministic(const Job& job, const RunResult& warm, const RunResult& fresh);
  bool takes_warm_turn();
  void back_off(bool has_paid_off);

  Program program_;
  // Apart, since a fresh run would end its Runner's runtime.
  RunnerPool fresh_runners_;
  RunnerPool warm_runners_;
  std::atomic<bool> is_warm_;
  std::atomic<bool> answers_vary_ = false;
  std::atomic<std::uint64_t> warm_results_ = 0;
  std::atomic<double> lost_seconds_ = 0;  // By warm runs, against the fresh ones that checked them.

  std::mutex mutex_;
  std::uint64_t fresh_turns_ = 0;  // Before the next warm run.
  std::uint64_t next_wait_ = 0;
};

}  // namespace crosscheck
