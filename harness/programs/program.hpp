// From what the user named to something that can be run.
#pragma once

#include <optional>
#include <string>

#include "crosscheck/harness/programs/build_cache.hpp"
#include "crosscheck/harness/programs/language.hpp"
#include "crosscheck/harness/programs/runner.hpp"

namespace crosscheck {

// The files that a judge gives a program besides its standard streams. Either may be empty.
struct FileNames {
  std::string input;
  std::string output;
};

// Of the file in the scratch folder that is a solution's standard input.
inline constexpr const char* standard_input_name = "standard-input";

struct Solution {
  fs::path file;                       // A source, a folder of sources, or an executable...
  std::optional<std::string> command;  // ...or else a command line.
  const Language* language = nullptr;  // In place of what the name suggests.
  bool sanitize = false;
  Isolation isolation = Isolation::none;
  // These replace the problem's limit together with the language's allowance.
  std::optional<double> seconds;
  std::optional<int> megabytes;
  std::vector<fs::path> include_folders;  // For C and C++, after the folder of the source.
  fs::path
      package;  // For a problem's own program: the folder whose sources it may use if confined.
  FileNames files;
  bool may_get_input_txt = false;  // If it proves to need that. See case_files.hpp.
  bool has_allowance = true;       // Whether a slow language gets more than the problem's limits.
  std::string obstacle;            // If its package rules it out, why. Safe to print.

  // For another build than the judge's.
  Strings flags;                     // They come last on the compiler's line.
  bool replaces_flags = false;       // Whether they stand in for the language's plain ones.
  Files runtime;                     // Further sources to link in.
  const Dialect* dialect = nullptr;  // The only one to try.
  double compile_seconds = 120;      // Of CPU time, unless the usual limit is lower.
};

struct Program {
  Strings command;
  Strings environment;
  Limits limits;
  Isolation isolation = Isolation::none;
  std::string memory_error;    // See Language.
  bool starts_slowly = false;  // Under an interpreter or a sanitizer.
  Strings notes;               // What the user should know before submitting.
  bool built_here = false;     // From a source, and so known to start.
  std::optional<Launch> warm;  // For Start::warm, if it can be started so.
  int runtime_megabytes = 0;   // See Language.
  FileNames files;             // These two as in Solution.
  bool may_get_input_txt = false;
  Strings readable;  // See RunRequest.

  const Language* language = nullptr;  // That in which its source compiled, if it has one.
  const Dialect* dialect = nullptr;
  bool checks_warm_passes = true;  // See ProgramPool::run().
};

// Adds the flags in a line such as "-DLOCAL -I../lib", whose paths start at the current folder.
// Only C, C++ and Rust take any.
void add_flags(Solution& solution, std::string_view line);

// Null for a command or an executable.
const Language* source_language(const Solution& solution);

// Tries the language's dialects in order. If none fits, the CompileError is the first one's.
Build compile(const Solution& solution, const Language& language, BuildCache& cache);

// Compiles a source, unless the cache has it. Throws a CompileError, or an Error for what is not
// the solution's fault. The result must not outlive `cache`. Several threads may call it at once.
Program prepare(const Solution& solution, Limits problem_limits, BuildCache& cache);

// Whether they are one file or folder, or two files with the same bytes.
bool is_same_program(const fs::path& one, const fs::path& other);

// A text that changes with what the program does.
std::string identity_of(const Program& program);

// Throws an Error if the run shows that a command or an executable never came as far as the
// solution, for want of a file, a class or a module. Call it before judging a run.
void require_started(const Program& program, const RunResult& run);

}  // namespace crosscheck
