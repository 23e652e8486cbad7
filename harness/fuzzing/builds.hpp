// The builds that fuzzing needs beside a judge's.
#pragma once

#include <memory>

#include "crosscheck/harness/fuzzing/coverage.hpp"
#include "crosscheck/harness/oracle/oracle.hpp"
#include "crosscheck/harness/programs/program.hpp"
#include "crosscheck/harness/system/linux.hpp"

namespace crosscheck::fuzzing {

// A folder with libFuzzer, the hooks and the campaign's scripts, all made from what the tool
// carries. Throws an Error that says what to install. The result must not outlive `cache`.
fs::path fuzzing_tools(BuildCache& cache);
fs::path libfuzzer_in(const fs::path& tools);
fs::path campaign_script_in(const fs::path& tools);

// Whether it is a C or C++ source.
bool can_trace(const Solution& solution);

// Has one program built with the hooks, and reads the traces that it leaves. The compiler is the
// judge's, since another one may order a right program's reads differently.
class Tracer {
 public:
  explicit Tracer(const fs::path& tools);

  // Calls `build` with a language that traces, and tells whether that compiled. Only C and C++ do.
  // With `checks`, undefined behaviour traps. The language lives as long as this object.
  bool build(const Solution& solution, bool checks,
             const std::function<void(const Language&)>& build);
  // Adds the trace of the last run, unless it has been read before.
  void read_into(Observation& seen, std::uint32_t program);

 private:
  std::string hooks_;
  Descriptor file_ = make_memory_file();
  Language language_;
  std::unique_ptr<Trace> copy_ = std::make_unique<Trace>();
};

// Counts the lines of a C or C++ solution with gcov, in a build that is not optimised.
class LineCounter {
 public:
  LineCounter(const Problem& problem, const Solution& solution, BuildCache& cache);

  // Not with Clang, nor in the sandbox.
  [[nodiscard]] bool can_count() const { return program_.has_value(); }
  // "main.cpp:12: return 0;" for each line that none of the cases reaches.
  [[nodiscard]] Strings unreached_by(const std::vector<Case>& cases) const;

 private:
  const Problem& problem_;
  fs::path source_;
  TemporaryFolder counts_;
  std::optional<Program> program_;
};

}  // namespace crosscheck::fuzzing
