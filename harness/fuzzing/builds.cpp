#include "crosscheck/harness/fuzzing/builds.hpp"

#include <map>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "crosscheck/harness/hunt/checks.hpp"
#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/runner.hpp"
#include "crosscheck/harness/programs/toolchain.hpp"
#include "crosscheck/harness/pursuit/workers.hpp"
#include "crosscheck/harness/support/embedded.hpp"
#include "crosscheck/harness/support/replaced.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::fuzzing {
namespace {

constexpr std::string_view own_folder = "harness/fuzzing/";

struct Clang {
  fs::path compiler;
  fs::path libfuzzer;
};

// Clang names no runtime library but its builtins, and the others lie beside that one.
Clang find_clang(Runner& runner) {
  for (const char* version : {"-19", "", "-22", "-21", "-20", "-18", "-17", "-16", "-15", "-14"}) {
    const std::optional<fs::path> compiler = find_on_path(std::string("clang++") + version);
    if (!compiler) continue;
    const std::string told =
        runner
            .run({.command = {*compiler, "--rtlib=compiler-rt", "-print-libgcc-file-name"},
                  .limits = compiler_limits})
            .out;
    const fs::path library =
        replaced(told.substr(0, told.find('\n')), "rt.builtins", "rt.fuzzer_no_main");
    if (std::error_code absent; fs::is_regular_file(library, absent)) return {*compiler, library};
  }
  throw Error(
      "fuzzing needs Clang with libFuzzer, and none is on PATH. On Debian or Ubuntu:\n"
      "  sudo apt-get install clang-19 libclang-rt-19-dev");
}

// The source's language if that is C or C++, and then the one that it may really be in.
std::vector<const Language*> c_languages_of(const Solution& solution) {
  const Language* const language = source_language(solution);
  if (language == nullptr || !language->has_headers) return {};
  if (language->fallback_language.empty()) return {language};
  return {language, language_named(language->fallback_language)};
}

bool is_clang(const Language& language) {
  return toolchain_of(language).version.find("clang") != std::string::npos;
}

// Gives `build` a copy of each language to change, until one compiles the source.
bool compiles_as_any(const Solution& solution, const std::function<void(Language)>& build) {
  return std::ranges::any_of(c_languages_of(solution), [&](const Language* language) {
    try {
      Language copy = *language;
      copy.name += " for fuzzing";  // So it gets no precompiled header, which takes 100 MB.
      build(std::move(copy));
      return true;
    } catch (const CompileError&) {
      return false;
    } catch (const PartFailure&) {
      return false;
    }
  });
}

using LineCounts = std::map<std::string, std::map<std::size_t, double>>;  // By file and line.

LineCounts counts_in(const std::string& report) {
  LineCounts counts;
  std::istringstream units(report);
  for (std::string unit; std::getline(units, unit);) {
    const nlohmann::json parsed = nlohmann::json::parse(unit, nullptr, false);
    if (!parsed.is_object()) continue;
    for (const nlohmann::json& file : parsed.at("files")) {
      const std::string name = file.at("file");
      // Those of the system, and the driver of warm starts.
      if (name.starts_with('.') || name.starts_with("/usr/") || name.find("/c++/") < name.size()) {
        continue;
      }
      for (const nlohmann::json& line : file.at("lines")) {
        counts[name][line.at("line_number")] += line.at("count").get<double>();
      }
    }
  }
  return counts;
}

}  // namespace

fs::path fuzzing_tools(BuildCache& cache) {
  Runner runner;
  const auto [compiler, libfuzzer] = find_clang(runner);
  const char* const script = R"(f=crosscheck/harness/fuzzing
"$0" -std=c++17 -w -O2 -fPIC -I. -shared $f/runtime/driver.cpp "$1" -pthread -o libfuzzer.so &&
"$0" -std=c++17 -w -O2 -fPIC -I. -fno-exceptions -fno-builtin -c $f/runtime/hooks.cpp -o hooks.o)";
  RunRequest request = {.command = {"/bin/sh", "-c", script, compiler, libfuzzer},
                        .limits = compiler_limits};
  std::string key = fmt::format("{} {}", fmt::join(request.command, " "), fs::file_size(libfuzzer));
  for (const auto& [path, text] : library_files()) {
    if (path.starts_with(own_folder))
      key += request.files[fmt::format("crosscheck/{}", path)] = text;
  }
  if (const std::optional<fs::path> kept = cache.find(key)) return *kept;
  const RunResult result = runner.run(std::move(request));
  if (!result.status.succeeded()) throw_broken(compiler, result, Isolation::none);
  return cache.store(key, runner.folder());
}

fs::path libfuzzer_in(const fs::path& tools) { return tools / "libfuzzer.so"; }

fs::path campaign_script_in(const fs::path& tools) {
  return tools / "crosscheck" / own_folder / "run_campaign.py";
}

bool can_trace(const Solution& solution) { return !c_languages_of(solution).empty(); }

Tracer::Tracer(const fs::path& tools) : hooks_(read_file(tools / "hooks.o")) {
  if (ftruncate(file_.get(), sizeof(Trace)) != 0) throw_system_error("share memory");
}

bool Tracer::build(const Solution& solution, bool checks,
                   const std::function<void(const Language&)>& build) {
  return compiles_as_any(solution, [&](Language plain) {
    language_ = std::move(plain);
    language_.project_files[".hooks.o"] = hooks_;
    language_.environment.push_back(
        fmt::format("CROSSCHECK_TRACE=/proc/{}/fd/{}", getpid(), file_.get()));
    Strings& flags = language_.plain_flags;
    // GCC would turn some comparisons into a minimum or a maximum, which it does not trace.
    flags = {"-O1",      "-static",
             "-no-pie",  "-fsanitize-coverage=trace-pc,trace-cmp",
             ".hooks.o", is_clang(language_) ? "-fno-sanitize-link-runtime" : "-fno-ssa-phiopt"};
    for (const char* name : {"bcmp", "memcmp", "strcmp", "strncmp", "strcasecmp", "strstr"}) {
      flags.push_back(fmt::format("-fno-builtin-{}", name));
      flags.push_back(fmt::format("-Wl,--wrap={}", name));
    }
    if (checks) {
      flags.insert(flags.end(), {"-fsanitize=undefined", hunt::forgiving_flag,
                                 "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"});
    }
    build(language_);
  });
}

// It reads a copy, since a program may do anything to the file, even while it is being read.
void Tracer::read_into(Observation& seen, std::uint32_t program) {
  constexpr auto head = static_cast<ssize_t>(offsetof(Trace, places));
  const int file = file_.get();
  if (pread(file, copy_.get(), head, 0) != head || copy_->has_begun == 0) return;
  const auto sites =
      static_cast<ssize_t>(std::min(copy_->site_count, Trace::most_sites) * sizeof(Site));
  copy_->has_begun = 0;
  if (pread(file, copy_->sites, sites, offsetof(Trace, sites)) == sites &&
      pwrite(file, copy_.get(), sizeof copy_->has_begun, 0) > 0) {
    seen.add(*copy_, program);
  }
}

LineCounter::LineCounter(const Problem& problem, const Solution& solution, BuildCache& cache)
    : problem_(problem), source_(solution.file) {
  if (solution.isolation != Isolation::none || !find_on_path("gcov")) return;
  compiles_as_any(solution, [&](Language language) {
    if (is_clang(language)) return;
    language.plain_flags = {"-O0", "--coverage", "-static"};
    language.environment.push_back("GCOV_PREFIX=" + counts_.path().string());
    language.environment.emplace_back("GCOV_PREFIX_STRIP=1000");
    Solution counted = solution;
    counted.language = &language;
    counted.sanitize = false;
    program_ = prepare(counted, problem.limits, cache);
  });
}

Strings LineCounter::unreached_by(const std::vector<Case>& cases) const {
  constexpr int slowdown = 10;
  Problem unanswered = problem_;  // Only an interactor needs the answers.
  if (!problem_.interactor) {
    unanswered.reference = {[](auto) { return std::string(); }, [](auto) { return false; }};
    unanswered.engine = {};
    unanswered.accepted.clear();
  }
  ProgramSubject subject(*program_);
  const std::unique_ptr<Oracle> oracle = oracle_for(unanswered, source_);
  Workers workers(subject, *oracle, 1, [](std::string_view) {});
  workers.limits.seconds *= slowdown;
  workers.skips_part_failures = true;
  for (const Case& each : cases) workers.run(each, Start::fresh);

  // A program that ends with _exit() writes no counts, and then nothing is known.
  const fs::path build = fs::path(program_->command.front()).parent_path();
  RunRequest request = {.command = {find_on_path("gcov").value(), "--json-format", "--stdout"},
                        .limits = compiler_limits};
  request.limits.output_bytes = request.limits.memory_bytes;
  for (const fs::path& file : files_under(counts_.path(), ".gcda")) {
    const fs::path notes = file.filename().replace_extension(".gcno");
    request.files[notes] = read_file(build / notes);
    request.files[request.command.emplace_back(file.filename())] = read_file(file);
  }
  Strings unreached;
  for (const auto& [name, counts] : counts_in(Runner().run(std::move(request)).out)) {
    const fs::path own = fs::is_directory(source_) || name[0] == '/' ? source_ / name : source_;
    std::istringstream source(read_file(build / name));
    std::string line;
    for (std::size_t number = 1; std::getline(source, line); ++number) {
      // A lone brace stands for the clearing up after an exception.
      if (line.find_first_not_of(" \t\r{};") == std::string::npos) continue;
      if (!counts.contains(number) || counts.at(number) > 0) continue;
      line.erase(line.find_last_not_of(" \t\r") + 1).erase(0, line.find_first_not_of(" \t"));
      unreached.push_back(fmt::format("{}:{}: {}", shown(own), number, escaped(line)));
    }
  }
  return unreached;
}

}  // namespace crosscheck::fuzzing
