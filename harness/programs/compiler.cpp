#include <algorithm>
#include <mutex>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/drivers.hpp"
#include "crosscheck/harness/programs/headers.hpp"
#include "crosscheck/harness/programs/precompiled.hpp"
#include "crosscheck/harness/programs/program.hpp"
#include "crosscheck/harness/programs/scratch.hpp"
#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/programs/symptoms.hpp"
#include "crosscheck/harness/programs/toolchain.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/support/replaced.hpp"

namespace crosscheck {
namespace {

// In the scratch folder, for what a compiler keeps that is no part of the build.
constexpr std::string_view work_folder = ".work";
// Ends the key of a confined build. Any other may hold what a confined program must not read.
constexpr const char* confined_mark = "\nconfined";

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
                               "error while loading shared libraries", "file size limit exceeded"});
}

bool has_flag(const Solution& solution, std::string_view start) {
  return std::ranges::any_of(solution.flags, [&](auto& flag) { return flag.starts_with(start); });
}

// The program in one dialect.
class Attempt {
 public:
  Attempt(const Solution& solution, const Language& language, const Dialect& dialect)
      : solution_(solution),
        language_(language),
        dialect_(dialect),
        sources_(read_sources(solution, language, dialect)),
        toolchain_(toolchain_of(language)) {
    sources_.copies.insert(solution.runtime.begin(), solution.runtime.end());
    sources_.copies.insert(language.project_files.begin(), language.project_files.end());
  }

  [[nodiscard]] std::optional<Build> find_in(BuildCache& cache) const {
    const std::string rules = language_.has_headers ? cache.hint(key()) : "";
    const std::string name = key() + state_of_headers(rules);
    std::optional<fs::path> folder = cache.find(name + confined_mark);
    if (!folder && !is_confined()) folder = cache.find(name);
    return folder ? std::optional(build_in(*folder, cache)) : std::nullopt;
  }

  [[nodiscard]] Build compile_into(BuildCache& cache) const {
    Runner runner(solution_.isolation);
    RunRequest request = {.command = command(),
                          .environment = language_.environment,
                          .file_name = fmt::format("{}-input", work_folder),
                          .limits = compiler_limits,
                          .files = sources_.copies};
    request.limits.cpu_seconds = std::min(request.limits.cpu_seconds, solution_.compile_seconds);
    if (is_confined())
      request.readable = readable_headers(solution_, sources_.copies, header_folders());
    append(request.readable, toolchain_.files);
    const bool lacks_own_cache = is_confined() || !cache.is_writable();
    if (lacks_own_cache && !language_.cache_variable.empty()) {
      request.environment.push_back(language_.cache_variable + '=' +
                                    (runner.folder() / work_folder).string());
      request.files.merge(filled_cache(runner, request, cache));
    }
    if (language_.has_headers) {
      // A library beside the source names its own headers from there.
      append(request.command, {"-idirafter", home(), "-MD", "-MF", "-"});
      for (const fs::path& library : libraries_beside(home())) {
        append(request.command, {"-idirafter", library.parent_path()});
      }
    }
    if (const std::optional<fs::path> folder = precompiled(cache)) {
      append(request.command, {"-I", *folder, "-fpch-deps"});
      request.readable.push_back(*folder);
    }
    const auto started = fs::file_time_type::clock::now();
    RunResult result = runner.run(request);
    // Some systems have no static libraries.
    if (lacks_library(result) && std::erase(request.command, "-static") > 0) {
      result = runner.run(request);
    }
    const std::string rules = language_.has_headers ? std::exchange(result.out, "") : "";
    if (!result.status.succeeded()) throw_failure(result, runner.folder());
    // A confined linker cannot mark its output as a program.
    const fs::path main = runner.folder() / "main";
    if (fs::is_regular_file(main) && read_file(main, 4) == "\177ELF") {
      fs::permissions(main, fs::perms::owner_all);
    }
    remove_tree(runner.folder() / work_folder);
    remove_tree(runner.folder() / request.file_name);
    std::string state = state_of_headers(rules);
    // If a header was saved meanwhile, or is gone, no later run may find this build.
    for (const fs::path& header : prerequisites_in(rules)) {
      std::error_code absent;
      if (fs::last_write_time(header, absent) > started || absent) state += runner.folder();
    }
    if (language_.has_headers) cache.set_hint(key(), rules);
    if (is_confined()) state += confined_mark;
    return build_in(cache.store(key() + state, runner.folder()), cache);
  }

 private:
  [[nodiscard]] bool is_confined() const { return solution_.isolation == Isolation::sandbox; }

  // A cache that solutions shared would show them each other, and an empty one takes Go many
  // seconds to fill. So each gets a copy of one that was filled with no source at hand.
  [[nodiscard]] Files filled_cache(Runner& runner, RunRequest request, BuildCache& cache) const {
    request.files.clear();
    request.command = language_.fill_cache;
    request.command.insert(request.command.begin(), toolchain_.path);
    const std::string name =
        fmt::format("{} {}", fmt::join(request.command, " "), toolchain_.version);
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    std::optional<fs::path> folder = cache.find(name);
    if (!folder && !runner.run(request).status.succeeded()) return {};
    if (!folder) folder = cache.store(name, runner.folder());
    Files files;
    for (const fs::path& file : files_under(*folder, "")) {
      files[file.lexically_relative(*folder)] = read_file(file);
    }
    return files;
  }

  // Only the judge's build is made often enough to be worth the disk space.
  [[nodiscard]] std::optional<fs::path> precompiled(BuildCache& cache) const {
    const auto names_a_file = [](const std::string& flag) {
      return !flag.starts_with('-') || flag.starts_with("-i") || flag.starts_with("--");
    };
    if (language_.name != "c++" || &dialect_ != &language_.dialects.front() || solution_.sanitize ||
        solution_.replaces_flags || !solution_.runtime.empty() || sources_.compiled.size() > 1 ||
        std::ranges::any_of(solution_.flags, names_a_file) ||
        !can_use_precompiled_header(sources_.copies.at(sources_.compiled.front()))) {
      return std::nullopt;
    }
    Strings words = dialect_.arguments;
    for (const char* word : {"{}", native_driver_name, "-o", "main"}) std::erase(words, word);
    words.insert(words.begin(), toolchain_.path);
    append(words, flags());
    return precompiled_header(words, toolchain_, language_, header_folders(), cache);
  }

  [[nodiscard]] Strings flags() const {
    Strings all = solution_.sanitize ? language_.sanitizer_flags : language_.plain_flags;
    if (solution_.replaces_flags) all.clear();
    if (has_flag(solution_, "-fsanitize=")) std::erase(all, "-static");
    append(all, solution_.flags);
    return all;
  }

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
    for (const auto& [name, text] : solution_.runtime) words.push_back(name);
    append(words, flags());
    for (const fs::path& folder : solution_.include_folders) {
      if (language_.has_headers) words.push_back("-I" + fs::absolute(folder).string());
    }
    // Rust refuses a second edition.
    if (language_.name == "rust" && has_flag(solution_, "--edition")) {
      const auto own = std::ranges::find(words, "--edition");
      words.erase(own, own + 2);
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

  [[nodiscard]] std::vector<fs::path> header_folders() const {
    std::vector<fs::path> folders = solution_.include_folders;
    for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}) {
      append(folders, folders_in_variable(variable));
    }
    return folders;
  }

  // The rest of the key: each header that the compiler read for these `rules`, and where the names
  // in it lead now. The latter changes when a new file hides a header, or meets a __has_include.
  [[nodiscard]] std::string state_of_headers(const std::string& rules) const {
    if (!language_.has_headers) return "";
    std::vector<fs::path> folders = header_folders();
    std::string state = rules.empty() ? "\nunknown" : "\n";
    for (const fs::path& folder : folders) state += folder.string() + '\n';
    for (const fs::path& each : libraries_beside(home())) folders.push_back(each.parent_path());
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
            .dialect = &dialect_,
            .runtime_files = toolchain_.files};
  }

  [[noreturn]] void throw_failure(const RunResult& result, const fs::path& scratch) const {
    if (is_toolchain_fault(result)) throw_broken(toolchain_.path, result, solution_.isolation);
    if (is_confined() && !toolchain_.path.native().starts_with("/usr/")) {
      require_confinable(toolchain_, language_);
    }
    if (result.status.ending != Ending::exited) {
      throw CompileError("the compiler crashed or met a limit\n");
    }
    std::string text = replaced(result.out + result.err, scratch.string() + '/', "");
    std::string header = language_.has_headers ? missing_header_in(text) : "";
    if (!fs::is_directory(solution_.file)) {
      text = replaced(text, sources_.compiled.front(), solution_.file.string());
    }
    if (is_confined() && mentions(text, {"permission denied"})) {
      text += "note: the sandbox hides that file. Name a library's folder with --include\n";
    }
    if (header.starts_with("atcoder/")) {
      text +=
          "note: put AtCoder's folder atcoder or ac-library beside the source, or name the "
          "folder above atcoder with --include\n";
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
    if (solution.dialect != nullptr && solution.dialect != &dialect) continue;
    const Attempt& attempt = attempts.emplace_back(solution, language, dialect);
    if (const std::optional<Build> build = attempt.find_in(cache)) return *build;
    if (has_flag(solution, "-std=")) break;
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
