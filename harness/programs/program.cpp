#include "crosscheck/harness/programs/program.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/drivers.hpp"
#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/programs/symptoms.hpp"
#include "crosscheck/harness/programs/toolchain.hpp"
#include "crosscheck/harness/programs/ulimits.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/system/sandbox.hpp"

namespace crosscheck {
namespace {

// Sanitizers slow a program down, and hold on to freed memory.
constexpr Allowance sanitizer_allowance = {5, 1, 4, 512};

Limits limits_for(const Solution& solution, const Language* language, Limits limits) {
  if (language != nullptr && solution.has_allowance) limits = language->allowance.added_to(limits);
  if (solution.sanitize) limits = sanitizer_allowance.added_to(limits);
  limits = {solution.seconds.value_or(limits.seconds),
            solution.megabytes.value_or(limits.megabytes)};
  require_address_space(limits.megabytes * megabyte);
  return limits;
}

// The command will run in a scratch folder, so the files that it names need their full paths.
Strings resolved_command(const std::string& line) {
  Strings words = split_command(line);
  if (words.empty()) throw Error("the command is empty");
  const bool is_path = words[0].find('/') != std::string::npos;
  const fs::path program = is_path ? words[0] : find_on_path(words[0]).value_or("").string();
  if (!is_executable_file(program)) {
    throw Error(shown(words[0]) + (is_path ? " is not an executable file" : " is not on PATH"));
  }
  for (std::string& word : words) {
    // In `./sort solve sort`, the last word only happens to be the name of a file.
    const bool is_namesake = word == program.filename() && is_same_file(word, program);
    if (!word.starts_with('-') && !is_namesake && is_present(word)) {
      word = fs::absolute(word);
    }
  }
  words[0] = fs::absolute(program);
  return words;
}

// An executable script gets the allowance of the interpreter that its first line names.
const Language* language_of_executable(const fs::path& file) {
  const Language* const language = language_of_first_line(file);
  if (!is_executable_file(file)) {
    throw Error(fmt::format(
        "{} is neither an executable nor named like a source. Give --language if it is one of {}. "
        "For another language, give the command that runs it, such as --command 'php main.php' "
        "or, once it is compiled, --command ./main",
        shown(file), language_names()));
  }
  return language;
}

// `java Main` and `python3 -m main` look in the current folder, which will be another one.
Strings lookup_environment(const Strings& command, const Lookup& lookup, BuildCache& cache) {
  if (lookup.variable.empty()) return {};
  if (!lookup.flag.empty() && !contains(command, lookup.flag)) return {};
  const char* const inherited = std::getenv(lookup.variable.c_str());
  return {fmt::format("{}={}{}", lookup.variable,
                      inherited != nullptr ? std::string(inherited) + ':' : "",
                      cache.without_colon(fs::current_path()).string())};
}

void allow_reading(Program& program, const Strings& words) {
  std::ranges::copy_if(words, std::back_inserter(program.readable),
                       [](const std::string& word) { return word.starts_with('/'); });
}

// A version manager's launcher cannot work in the sandbox, so the real interpreter takes its place.
void allow_interpreter(Program& program, const Language& language) {
  const std::optional<fs::path> launcher = compiler_of(language);
  if (!launcher) return;
  const Toolchain toolchain = toolchain_of(language);
  allow_reading(program, toolchain.files);
  if (program.command[0] == *launcher) program.command[0] = toolchain.path;
}

Program from_command(const Solution& solution, Limits problem_limits, BuildCache& cache) {
  Program program = {.isolation = solution.isolation};
  const Language* language = solution.language;
  if (solution.command) {
    program.command = resolved_command(*solution.command);
    if (language == nullptr) language = language_of_interpreter(program.command[0]);
    program.readable = runtime_files(program.command[0]);
  } else {
    language = language_of_executable(solution.file);
    program.command = {fs::absolute(solution.file)};
    // A package's part may be an installed tool, such as checktestdata.
    if (!solution.package.empty() &&
        find_on_path(solution.file.filename().native()) == solution.file) {
      program.readable = runtime_files(solution.file);
    }
  }
  program.limits = limits_for(solution, language, problem_limits);
  if (language != nullptr) {
    program.environment = lookup_environment(program.command, language->lookup, cache);
    if (language->name == "javascript") {
      program.environment.push_back(
          node_options(program.readable.emplace_back(node_prelude_folder(cache))));
    }
    if (solution.isolation == Isolation::sandbox) allow_interpreter(program, *language);
    program.starts_slowly = language->starts_slowly;
    program.runtime_megabytes = language->runtime_megabytes;
  }
  allow_reading(program, program.command);
  return program;
}

Program from_source(const Solution& solution, const Language& language, Limits problem_limits,
                    BuildCache& cache) {
  const Limits limits = limits_for(solution, &language, problem_limits);
  const Build build = compile(solution, language, cache);
  Launch launch = language.launch(build, limits);
  append(launch.environment, language.environment);
  Program program = {.command = launch.command,
                     .environment = launch.environment,
                     .limits = limits,
                     .isolation = solution.isolation,
                     .memory_error = language.memory_error,
                     .starts_slowly = solution.sanitize || language.starts_slowly,
                     .built_here = true,
                     .runtime_megabytes = language.runtime_megabytes,
                     .readable = build.runtime_files,
                     .language = &language,
                     .dialect = build.dialect};
  if (language.warm != nullptr) program.warm = language.warm(build, std::move(launch), cache);
  program.readable.push_back(build.folder);
  if (program.warm) allow_reading(program, program.warm->command);  // It names its driver.
  if (build.dialect != &language.dialects.front()) {
    program.notes.push_back(fmt::format("it compiles as {}, but not as {}", build.dialect->name,
                                        language.dialects.front().name));
  }
  return program;
}

// Tries the language that such files are often really in. Throws `failure` if that is no better.
Program from_misnamed(const Solution& solution, const Language& named, const CompileError& failure,
                      Limits problem_limits, BuildCache& cache) {
  const Language& meant = *language_named(named.fallback_language);
  const std::string hint = fmt::format("it is named like {}, but is written in {}: submit it as {}",
                                       named.name, meant.name, meant.name);
  try {
    Program program = from_source(solution, meant, problem_limits, cache);
    program.notes.push_back(hint);
    return program;
  } catch (const CompileError& other) {
    const bool got_further =
        !failure.missing_header().empty() && failure.missing_header() != other.missing_header();
    if (got_further) throw CompileError(hint + '\n' + other.what(), other.missing_header());
    throw CompileError(failure);
  }
}

Program from_any(const Solution& solution, Limits problem_limits, BuildCache& cache) {
  if (!solution.obstacle.empty()) {
    throw Error(shown(solution.file) + " cannot be run: " + solution.obstacle);
  }
  const Language* const language = source_language(solution);
  if (solution.sanitize && (language == nullptr || language->sanitizer_flags.empty())) {
    throw Error("--sanitize needs a C or C++ source");
  }
  if (language == nullptr) return from_command(solution, problem_limits, cache);
  try {
    return from_source(solution, *language, problem_limits, cache);
  } catch (const CompileError& failure) {
    const std::string& other = language->fallback_language;
    if (solution.language != nullptr || other.empty() || !compiler_of(*language_named(other)))
      throw;
    return from_misnamed(solution, *language, failure, problem_limits, cache);
  }
}

}  // namespace

const Language* source_language(const Solution& solution) {
  if (solution.command) return nullptr;
  const fs::file_status status = fs::status(solution.file);
  if (fs::exists(status) && !fs::is_regular_file(status) && !fs::is_directory(status)) {
    throw Error(shown(solution.file) + " is not a regular file");
  }
  return solution.language != nullptr ? solution.language : language_of_program(solution.file);
}

void add_flags(Solution& solution, std::string_view line) {
  const Language* const language = source_language(solution);
  if (language == nullptr || language->plain_flags.empty()) return;
  // The compiler runs in a scratch folder.
  const Strings words = split_command(line);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at];
    if (language->has_headers && word.starts_with("-I")) {
      const bool is_apart = word == "-I" && at + 1 < words.size();
      solution.include_folders.emplace_back(is_apart ? words[++at] : word.substr(2));
    } else if (word.starts_with("-L") && word.size() > 2) {
      solution.flags.push_back("-L" + fs::absolute(word.substr(2)).string());
    } else {
      const bool is_path = !word.starts_with('-') && is_present(word) &&
                           (at == 0 || (words[at - 1] != "-D" && words[at - 1] != "--cfg"));
      solution.flags.push_back(is_path ? fs::absolute(word).string() : word);
    }
  }
}

Program prepare(const Solution& solution, Limits problem_limits, BuildCache& cache) {
  Program program = from_any(solution, problem_limits, cache);
  program.files = solution.files;
  program.may_get_input_txt = solution.may_get_input_txt;
  return program;
}

bool is_same_program(const fs::path& one, const fs::path& other) {
  return is_same_file(one, other) ||
         (is_file(one) && is_file(other) && read_file(one) == read_file(other));
}

// The path of a build tells its source, but that of a script or an executable does not.
std::string identity_of(const Program& program) {
  std::string identity = fmt::format("{} {}", program.limits.seconds, program.limits.megabytes);
  for (const std::string& word : program.command) {
    identity += fmt::format(" {:x}", fingerprint(is_file(word) ? read_file(word) : word));
  }
  return identity;
}

void require_started(const Program& program, const RunResult& run) {
  const RunStatus& status = run.status;
  if (program.built_here || status.read_standard_input) return;
  if (status.ending != Ending::exited || status.code == 0) return;
  // One that misses input.txt has started.
  if (mentions(run.err, {"input.txt"})) return;
  if (shell_gave_up(run) ||
      mentions(run.err, {"no such file", "not found", "notfound", "no module named", "cannot find",
                         "could not find", "cannot open", "could not open", "can't open",
                         "unable to access", "permission denied", "unknown option", "bad option",
                         "invalid option", "could not create the java", "linkageerror"})) {
    throw Error(fmt::format(
        "the program did not start: {}\nIt runs in an empty folder, so name each of its files by "
        "a full path, or as a word of its own in --command. If it reads its case from a file, name "
        "that with --input-file, and any file for its answer with --output-file{}",
        last_words(run),
        program.isolation == Isolation::none ? "" : ". It ran confined, unlike with --no-sandbox"));
  }
}

}  // namespace crosscheck
