#include <algorithm>
#include <mutex>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/headers.hpp"
#include "crosscheck/harness/programs/program.hpp"
#include "crosscheck/harness/programs/scratch.hpp"
#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/programs/symptoms.hpp"
#include "crosscheck/harness/support/replaced.hpp"

namespace crosscheck {
namespace {

constexpr RunLimits compiler_limits = {120, 15, 4096 * megabyte, 16 * megabyte};
// In the scratch folder, for what a compiler keeps that is no part of the build.
constexpr std::string_view work_folder = ".work";

struct Toolchain {
  fs::path path;
  std::string version;
};

Error broken(const fs::path& compiler, const RunResult& result) {
  return Error{shown(compiler) + " does not work: " + last_words(result)};
}

Toolchain identify(const fs::path& path, const Language& language, Isolation isolation) {
  if (language.identify.empty()) {
    return {path, fmt::format("{} {}", fs::canonical(path).string(),
                              fs::last_write_time(path).time_since_epoch().count())};
  }
  Strings words = language.identify;
  words.insert(words.begin(), path);
  const RunResult result = Runner(isolation).run(
      {.command = words, .environment = language.environment, .limits = compiler_limits});
  if (!result.status.succeeded()) throw broken(path, result);
  const fs::path told = result.out.substr(0, result.out.find('\n'));
  return {told.is_absolute() && is_executable_file(told) ? told : path, result.out + result.err};
}

// Each compiler is asked once in a process.
Toolchain toolchain_of(const Language& language, Isolation isolation) {
  const std::optional<fs::path> path = compiler_of(language);
  if (!path) {
    const bool is_usual = language_of_source("source" + language.extensions.front()) == &language;
    throw Error(fmt::format("a {} source needs {}, which is not on PATH{}", language.name,
                            fmt::join(language.compilers, " or "),
                            is_usual ? "" : ". Its #! line, or --language, asks for that"));
  }
  static std::mutex mutex;
  static std::map<fs::path, Toolchain> known;
  const std::scoped_lock lock(mutex);
  if (!known.contains(*path)) known[*path] = identify(*path, language, isolation);
  return known[*path];
}

// In the words of GCC, or of Clang.
std::string missing_header_in(std::string_view diagnostics) {
  for (const auto& [before, after] :
       {std::pair<std::string_view, std::string_view>("error: ", ": No such file or directory"),
        {"error: '", "' file not found"}}) {
    const std::size_t end = diagnostics.find(after);
    const std::size_t start = diagnostics.rfind(before, end);
    if (end == std::string_view::npos || start == std::string_view::npos) continue;
    return std::string(diagnostics.substr(start + before.size(), end - start - before.size()));
  }
  return "";
}

bool lacks_library(const RunResult& result) { return mentions(result.err, {"ld: cannot find "}); }

bool is_toolchain_fault(const RunResult& result) {
  return lacks_library(result) || shell_gave_up(result) ||
         mentions(result.err, {"no space left on device", "disk quota exceeded", "cannot execute '",
                               "error while loading shared libraries"});
}

// The program in one dialect.
class Attempt {
 public:
  Attempt(const Solution& solution, const Language& language, const Dialect& dialect)
      : solution_(solution),
        language_(language),
        dialect_(dialect),
        sources_(read_sources(solution, language, dialect)),
        toolchain_(toolchain_of(language, solution.isolation)) {
    sources_.copies.insert(language.project_files.begin(), language.project_files.end());
  }

  [[nodiscard]] std::optional<Build> find_in(BuildCache& cache) const {
    const std::string rules = language_.has_headers ? cache.hint(key()) : "";
    const std::optional<fs::path> folder = cache.find(key() + state_of_headers(rules));
    return folder ? std::optional(build_in(*folder, cache)) : std::nullopt;
  }

  [[nodiscard]] Build compile_into(BuildCache& cache) const {
    Runner runner(solution_.isolation);
    RunRequest request = {.command = command(),
                          .environment = language_.environment,
                          .file_name = fmt::format("{}-input", work_folder),
                          .limits = compiler_limits,
                          .files = sources_.copies};
    const bool lacks_own_cache = solution_.isolation == Isolation::sandbox || !cache.is_writable();
    if (lacks_own_cache && !language_.cache_variable.empty()) {
      request.environment.push_back(language_.cache_variable + '=' +
                                    (runner.folder() / work_folder).string());
    }
    if (language_.has_headers) {
      // A library beside the source names its own headers from there.
      request.command.insert(request.command.end(), {"-idirafter", home(), "-MD", "-MF", "-"});
    }
    const auto started = fs::file_time_type::clock::now();
    RunResult result = runner.run(request);
    // Some systems have no static libraries.
    if (lacks_library(result) && std::erase(request.command, "-static") > 0) {
      result = runner.run(request);
    }
    const std::string rules = language_.has_headers ? std::exchange(result.out, "") : "";
    if (!result.status.succeeded()) throw_failure(result, runner.folder());
    remove_tree(runner.folder() / work_folder);
    remove_tree(runner.folder() / request.file_name);
    std::string state = state_of_headers(rules);
    // If a header was saved meanwhile, or is gone, no later run may find this build.
    for (const fs::path& header : prerequisites_in(rules)) {
      std::error_code absent;
      if (fs::last_write_time(header, absent) > started || absent) state += runner.folder();
    }
    if (language_.has_headers) cache.set_hint(key(), rules);
    return build_in(cache.store(key() + state, runner.folder()), cache);
  }

 private:
  [[nodiscard]] Strings command() const {
    Strings words;
    if (language_.leading_arguments != nullptr)
      words = language_.leading_arguments(toolchain_.version);
    words.insert(words.begin(), toolchain_.path);
    for (const std::string& word : dialect_.arguments) {
      if (word != "{}") {
        words.push_back(word);
        continue;
      }
      for (const std::string& name : sources_.compiled) {
        words.push_back(name.starts_with('-') || name.starts_with('@') ? "./" + name : name);
      }
    }
    const Strings& flags = solution_.sanitize ? language_.sanitizer_flags : language_.plain_flags;
    words.insert(words.end(), flags.begin(), flags.end());
    for (const fs::path& folder : solution_.include_folders) {
      if (language_.has_headers) words.push_back("-I" + fs::absolute(folder).string());
    }
    return words;
  }

  [[nodiscard]] std::string key() const {
    std::string text = fmt::format("{}\n{}", fmt::join(command(), " "), toolchain_.version);
    for (const auto& [name, bytes] : sources_.copies) {
      text += fmt::format("\n{} {}\n{}", bytes.size(), name, bytes);
    }
    return text;
  }

  [[nodiscard]] fs::path home() const {
    const fs::path real = fs::canonical(solution_.file);
    return fs::is_directory(real) ? real : real.parent_path();
  }

  // The rest of the key: each header that the compiler read for these `rules`, and where the names
  // in it lead now. The latter changes when a new file hides a header, or meets a __has_include.
  [[nodiscard]] std::string state_of_headers(const std::string& rules) const {
    if (!language_.has_headers) return "";
    std::vector<fs::path> folders = solution_.include_folders;
    for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}) {
      std::ranges::copy(folders_in_variable(variable), std::back_inserter(folders));
    }
    std::string state = rules.empty() ? "\nunknown" : "\n";
    for (const fs::path& folder : folders) state += folder.string() + '\n';
    folders.push_back(home());
    const auto follow_names = [&](std::string_view text, const fs::path& folder) {
      for (const Mention& mention : mentions_in(text)) {
        if (const auto file = header_of(mention, folder, folders)) state += file->string() + '\n';
      }
    };
    for (const auto& [name, text] : sources_.copies) follow_names(text, "");
    for (const fs::path& header : prerequisites_in(rules)) {
      const std::string text = access(header.c_str(), R_OK) == 0 ? read_file(header) : "\nabsent";
      const bool is_at_home = header.native().starts_with(folders.back().native() + '/');
      state += fmt::format("{:016x} {}{}\n", std::hash<std::string>()(text), header.string(),
                           is_at_home ? " beside the source" : "");
      follow_names(text, header.parent_path());
    }
    return state;
  }

  [[nodiscard]] Build build_in(const fs::path& folder, BuildCache& cache) const {
    return {.folder = cache.without_colon(folder),
            .source = sources_.compiled.front(),
            .origin = cache.without_colon(fs::canonical(solution_.file).parent_path()),
            .compiler = toolchain_.path,
            .version = toolchain_.version,
            .dialect = &dialect_};
  }

  [[noreturn]] void throw_failure(const RunResult& result, const fs::path& scratch) const {
    if (is_toolchain_fault(result)) throw broken(toolchain_.path, result);
    if (result.status.ending != Ending::exited) {
      throw CompileError("the compiler crashed or met a limit\n");
    }
    std::string text = replaced(result.out + result.err, scratch.string() + '/', "");
    std::string header = language_.has_headers ? missing_header_in(text) : "";
    if (!fs::is_directory(solution_.file)) {
      text = replaced(text, sources_.compiled.front(), solution_.file.string());
    }
    throw CompileError(text + language_.caveat, std::move(header));
  }

  const Solution& solution_;
  const Language& language_;
  const Dialect& dialect_;
  Sources sources_;
  Toolchain toolchain_;
};

}  // namespace

Build compile(const Solution& solution, const Language& language, BuildCache& cache) {
  std::vector<Attempt> attempts;
  for (const Dialect& dialect : language.dialects) {
    const Attempt& attempt = attempts.emplace_back(solution, language, dialect);
    if (const std::optional<Build> build = attempt.find_in(cache)) return *build;
  }
  std::optional<CompileError> first;
  for (const Attempt& attempt : attempts) {
    try {
      return attempt.compile_into(cache);
    } catch (const CompileError& error) {
      if (!first) first = error;
      if (!error.missing_header().empty()) break;
    }
  }
  throw CompileError(*first);
}

}  // namespace crosscheck
