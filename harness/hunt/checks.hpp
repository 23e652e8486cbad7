// The checked builds of a C or C++ solution, which look for undefined behaviour in runs that pass.
//
// One has AddressSanitizer, UBSan and the library's assertions, and tells which code a case has
// reached. The other runs under Valgrind, which sees the use of a value that was never set. That
// takes a hundred times as long, so it gets small cases, and first those that reach new code.
// A pattern in new memory shows only some such uses, and MemorySanitizer blames right programs
// unless the standard library was built with it.
#pragma once

#include "crosscheck/harness/pursuit/search.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck::hunt {

// No judge's compiler minds an array of length 0, a copy of 0 bytes, or an odd address.
inline constexpr const char* forgiving_flag = "-fno-sanitize=vla-bound,nonnull-attribute,alignment";

struct Checked {
  Sizes sanitized;
  std::uint64_t under_valgrind = 0;
  bool lacks_valgrind = false;
};

// Any number of threads may use it.
class CheckedBuilds {
 public:
  // `plain` is the judge's build of the solution. The references must outlive this.
  CheckedBuilds(const Problem& problem, Solution solution, const Program& plain, BuildCache& cache,
                Workers& workers);

  static bool exist_for(const Program& plain);

  // They may run side by side. A build that cannot be made gets a note.
  void build_sanitized();
  void build_for_valgrind();

  // For Workers::inspect. It makes the builds if that has not been tried.
  void inspect(Trial& trial, Start start);

  // Is told of each small case that reaches new code, or runs it a new number of times.
  std::function<void(const Case&)> on_new_code = [](const Case&) {};
  bool uses_valgrind = true;  // Whether inspect() may.

  // From now on a run is given up after so long, unless it is to confirm or shrink a finding.
  void end_within(double seconds);

  [[nodiscard]] Checked counts() const;

 private:
  struct Checker {
    std::once_flag is_tried;
    fs::path folder;
    std::optional<ProgramSubject> quick;
    std::optional<ProgramSubject> symbolized;  // It takes the time to name each call's line.
    std::atomic<bool> is_usable = false;
    std::atomic<bool> has_objected = false;
  };
  enum class Novelty { none, counts, code };

  void build(Checker& checker, const char* name, const std::function<void()>& make);
  // The run, if it came to a normal end with no objection.
  std::optional<RunResult> run(Checker& checker, Trial& trial, Start start);
  Novelty take_coverage(const RunResult& result);
  bool is_worth_valgrind(const Trial& trial, Start start, Novelty novelty);

  const Problem& problem_;
  Solution solution_;
  Limits limits_;
  BuildCache& cache_;
  Workers& workers_;
  Checker sanitized_;
  Checker valgrind_;

  Stopwatch clock_;
  double seconds_ = any_time;
  std::atomic<bool> has_started_valgrind_ = false;
  std::atomic<double> valgrind_seconds_ = 0;

  mutable std::mutex mutex_;
  Checked counts_;
  std::vector<std::uint8_t> seen_;  // For each edge, a bit for each class of count that it has had.
};

}  // namespace crosscheck::hunt
