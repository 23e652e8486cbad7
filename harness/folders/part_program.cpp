#include "crosscheck/harness/folders/part_program.hpp"

#include <fmt/format.h>

#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/system/descendants.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t most_quoted_lines = 20;

}  // namespace

PartProgram::PartProgram(std::string_view role, Part part, const Parts& parts, BuildCache& cache,
                         Checks checks)
    : part_(std::move(part)),
      title_(fmt::format("the {} {}", role, shown(part_.file))),
      parts_(parts),
      cache_(cache),
      checks_(checks) {}

ProgramPool& PartProgram::pool() {
  constexpr int roomy_megabytes = 2048;
  const std::scoped_lock lock(mutex_);
  if (pool_) return *pool_;
  const Solution source = {.file = part_.file,
                           .sanitize = checks_ == Checks::sanitizers,
                           .isolation = parts_.isolation,
                           .megabytes = std::max(roomy_megabytes, parts_.limits.megabytes),
                           .include_folders = parts_.include_folders,
                           .package = parts_.folder.value_or(""),
                           .files = parts_.files,
                           .may_get_input_txt = true};
  try {
    Program program = prepare(source, parts_.limits, cache_);
    if (fs::exists(part_.own_files) && lies_in(part_.own_files, source.package)) {
      program.readable.push_back(fs::absolute(part_.own_files));
    }
    return pool_.emplace(std::move(program));
  } catch (const CompileError& error) {
    if (error.missing_header().empty()) {
      blame("does not compile:\n" + abridged(error.what(), most_quoted_lines));
    }
    blame(fmt::format("needs the header {}, which was not found; name its folder with --include",
                      shown(error.missing_header())));
  } catch (const Error& error) {
    blame(fmt::format("cannot be used: {}", error.what()));
  }
}

RunLimits PartProgram::patient_limits() {
  const Limits own = program().limits;
  return {.cpu_seconds = std::max(3.0, 2 * own.seconds + 3 * parts_.limits.seconds),
          .idle_seconds = 5,
          .memory_bytes = own.megabytes * megabyte,
          .output_bytes = 256 * megabyte};
}

Job PartProgram::completed(Job job) {
  if (job.limits.cpu_seconds == 0) job.limits = patient_limits();
  job.arguments.insert(job.arguments.end(), part_.arguments.begin(), part_.arguments.end());
  return job;
}

RunResult PartProgram::run(Job job, Start start) {
  return pool().run(completed(std::move(job)), start);
}

RunResult PartProgram::solve(Job job, Start start) {
  job = completed(std::move(job));
  RunResult run = files_.run(pool(), job, start);
  if (run.status.succeeded() && run.out.find_first_not_of(" \r\n") != std::string::npos) return run;
  const CaseFiles::Signs signs = files_.signs_in(pool(), job, run);
  if (signs.misses_file) blame(how_it_failed(run) + '\n' + signs.advice(), job.input);
  // An answer may well be empty, but not that of a program which has never seen the case.
  if (signs.ignores_input && !signs.file.empty()) {
    blame("prints nothing. " + signs.advice(), job.input);
  }
  return run;
}

void PartProgram::blame(const std::string& what, std::string_view input) const {
  throw PartFailure(title_ + ' ' + what.substr(0, what.find_last_not_of('\n') + 1), input);
}

void PartProgram::blame_for(const RunResult& run, std::string_view input) const {
  blame(how_it_failed(run), input);
}

std::string how_it_failed(const RunResult& run) {
  const std::string errors = run.err.empty() ? "" : ":\n" + abridged(run.err, most_quoted_lines);
  switch (run.status.ending) {
    case Ending::cpu_limit:
      return fmt::format("hangs or is too slow: it was stopped after {:.0f} s of CPU time",
                         run.status.cpu_seconds);
    case Ending::idle_limit:
      return "hangs: it sleeps, or waits for something";
    case Ending::memory_limit:
      return "ran out of memory";
    case Ending::output_limit:
      return "printed without end";
    case Ending::signalled:
      return "crashed with " + signal_name(run.status.code) + errors;
    case Ending::exited:
      break;
  }
  return fmt::format("crashed with exit code {}{}", run.status.code, errors);
}

}  // namespace crosscheck
