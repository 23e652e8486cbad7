#include "crosscheck/harness/folders/part_program.hpp"

#include <fmt/format.h>

#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/harness/programs/symptoms.hpp"
#include "crosscheck/harness/programs/toolchain.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/system/descendants.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t most_quoted_lines = 20;

// What scripts need to reach the compilers and interpreters of the sources beside them. A version
// manager's launcher cannot work in the sandbox, so the real ones come first on PATH.
void allow_toolchains(const Files& files, Strings& readable, Strings& environment) {
  const char* const inherited = std::getenv("PATH");
  std::string path = inherited != nullptr ? inherited : "/usr/bin:/bin";
  for (const Language& language : languages()) {
    const auto is_its_source = [&](const auto& file) { return is_source_of(language, file.first); };
    if (language.must_be_named || std::ranges::none_of(files, is_its_source) ||
        !compiler_of(language))
      continue;
    const Toolchain toolchain = toolchain_of(language);
    append(readable, toolchain.files);
    path.insert(0, toolchain.path.parent_path().native() + ':');
  }
  environment.push_back("PATH=" + path);
}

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
  const auto language = parts_.languages.find(fs::weakly_canonical(part_.file));
  Solution source = {.file = part_.file,
                     .language = language == parts_.languages.end() ? nullptr : language->second,
                     .sanitize = checks_ == Checks::sanitizers,
                     .isolation = parts_.isolation,
                     .megabytes = std::max(roomy_megabytes, parts_.limits.megabytes),
                     .include_folders = parts_.include_folders,
                     .package = parts_.folder.value_or(""),
                     .files = parts_.files,
                     .may_get_input_txt = true};
  try {
    own_files_ = parts_.files_in(part_.own_files);
    if (part_.has_scripts) return pool_.emplace(built_by_script(std::move(source)));
    // Headers have done their work by the time that it runs, and may be long.
    std::erase_if(own_files_, [](const auto& file) { return file.first.ends_with(".h"); });
    return pool_.emplace(prepare(source, parts_.limits, cache_));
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

// The script works on a copy of the folder, so that nothing is written inside a package.
Program PartProgram::built_by_script(Solution source) {
  RunRequest request = {
      .command = {"/bin/sh", "-c",
                  "if test -x build; then ./build; elif test -f build; then . ./build; fi"},
      .file_name = ".input",
      .limits = compiler_limits,
      .files = own_files_};
  allow_toolchains(own_files_, request.readable, request.environment);
  std::string key = "build script " + request.environment.back();
  for (const auto& [name, bytes] : own_files_) {
    key += fmt::format("\n{} {}\n{}", bytes.size(), name, bytes);
  }
  std::optional<fs::path> built = cache_.find(key);
  if (!built) {
    Runner runner(parts_.isolation);
    const RunResult result = runner.run(request);
    if (!result.status.succeeded()) throw CompileError(result.out + result.err);
    if (!fs::is_regular_file(fs::symlink_status(runner.folder() / "run"))) {
      throw Error("its script `build` has made no file `run`");
    }
    // In the sandbox, neither the script nor a linker could change a file's mode.
    for (const fs::directory_entry& each : fs::recursive_directory_iterator(runner.folder())) {
      if (!fs::is_regular_file(each.symlink_status())) continue;
      fs::permissions(each, fs::perms::owner_exec, fs::perm_options::add);
    }
    built = cache_.store(key, runner.folder());
  }
  source.file = *built / "run";
  Program program = prepare(source, parts_.limits, cache_);
  program.readable.push_back(*built);
  allow_toolchains(own_files_, program.readable, program.environment);
  return program;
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
  append(job.arguments, part_.arguments);
  pool();  // That reads the files.
  for (const auto& file : own_files_) {
    if (file.first != job.input_name) job.files.insert(file);
  }
  return job;
}

RunResult PartProgram::run(Job job, Start start) {
  return pool().run(completed(std::move(job)), start);
}

RunResult PartProgram::solve(Job job, Start start) {
  job = completed(std::move(job));
  RunResult run = files_.run(pool(), job, start);
  if (run.status.succeeded() && !has_no_text(run.out)) return run;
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

std::string note_on_leaving_out(const PartFailure& failure) {
  const std::string_view cause = failure.what();
  return "left out a witness: " + std::string(cause.substr(0, cause.find(":\n")));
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
