#include "crosscheck/harness/programs/toolchain.hpp"

#include <mutex>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/runner.hpp"
#include "crosscheck/harness/programs/symptoms.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/system/sandbox.hpp"

namespace crosscheck {
namespace {

// With no source at hand it runs nothing of anyone else's, and so need not be confined.
std::string ask(const Toolchain& toolchain, const Language& language, Strings words,
                Isolation isolation = Isolation::none) {
  words.insert(words.begin(), toolchain.path);
  const RunResult result = Runner(isolation).run({.command = words,
                                                  .environment = language.environment,
                                                  .limits = compiler_limits,
                                                  .readable = toolchain.files});
  if (!result.status.succeeded()) throw_broken(toolchain.path, result, isolation);
  return result.out + result.err;
}

std::string line_after(const std::string& text, std::string_view label) {
  if (text.find(label) == std::string::npos) return "";
  const std::size_t start = text.find(label) + label.size();
  return text.substr(start, text.find('\n', start) - start);
}

Toolchain identify(const fs::path& path, const Language& language) {
  Toolchain found = {path};
  const fs::path real = fs::canonical(path);
  found.version = language.identify.empty()
                      ? fmt::format("{} {}", real.string(),
                                    fs::last_write_time(path).time_since_epoch().count())
                      : ask(found, language, language.identify);
  fs::path told = line_after(found.version, "");
  const fs::path prefix = real.parent_path().parent_path();
  const bool is_launcher = real.parent_path().filename() != "bin" || !fs::exists(prefix / "lib");
  if (is_launcher && !language.locate.empty()) {
    told = line_after(ask(found, language, language.locate), language.home_label);
    told /= "bin" / path.filename();
  }
  if (told.is_absolute() && is_executable_file(told)) found.path = told;

  found.files = runtime_files(found.path);
  if (const auto helper = find_on_path(language.helper)) {
    append(found.files, runtime_files(*helper));
  }
  // Python tells where its modules are. Those of PYTHONPATH may be any of the user's files.
  std::istringstream libraries(line_after(found.version, "\n"));
  for (std::string folder; std::getline(libraries, folder, ':');) {
    if (mentions(folder, {"/lib/py", "/site-packages"})) found.files.push_back(folder);
  }
  return found;
}

}  // namespace

Toolchain toolchain_of(const Language& language) {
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
  if (!known.contains(*path)) known[*path] = identify(*path, language);
  return known[*path];
}

void throw_broken(const fs::path& compiler, const RunResult& run, Isolation isolation) {
  throw Error(fmt::format("{} does not work: {}{}", shown(compiler), last_words(run),
                          isolation == Isolation::none
                              ? ""
                              : "\nIt ran confined. If it works otherwise, put the real compiler "
                                "first on PATH, or give --no-sandbox"));
}

void require_confinable(const Toolchain& toolchain, const Language& language) {
  if (!language.identify.empty()) ask(toolchain, language, language.identify, Isolation::sandbox);
}

}  // namespace crosscheck
