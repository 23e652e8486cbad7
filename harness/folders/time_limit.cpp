#include "crosscheck/harness/folders/time_limit.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/folders/open_problem.hpp"
#include "crosscheck/harness/testset/stored.hpp"

namespace crosscheck {
namespace {

constexpr double most_timed_seconds = 60;

// It changes with the programs, their languages and the tests.
std::string timing_key(const Parts& parts) {
  std::string key = "slowest run";
  const auto add = [&](const fs::path& path) {
    for (const fs::path& file :
         fs::is_directory(path) ? files_under(path, "") : std::vector{path}) {
      key += fmt::format("\n{} {} {}", fs::canonical(file).native(), fs::file_size(file),
                         fs::last_write_time(file).time_since_epoch().count());
    }
  };
  for (const auto& [program, tests] : parts.time_rule->runs) {
    add(program);
    for (const std::string& test : tests) key += ' ' + test;
  }
  for (const StoredTest& test : parts.tests) add(test.input);
  for (const Language& language : languages()) key += compiler_of(language).value_or("-");
  return key;
}

// The seconds, and after them the names of the submissions that could not be timed.
std::string time_slowest_run(Parts parts, int jobs, const Progress& progress) {
  parts.limits.seconds = most_timed_seconds;
  const Problem problem = open_problem(parts);
  const std::vector<judging::Test> all = own_tests(problem, {.jobs = jobs});
  std::optional<double> slowest;
  std::string untimed;
  for (const auto& [program, names] : parts.time_rule->runs) {
    progress("deriving the time limit from " + shown(program.filename()));
    std::vector<judging::Test> tests;
    for (judging::Test test : all) {
      test.is_verified = true;  // Only the time counts here.
      if (names.contains(test.name)) tests.push_back(std::move(test));
    }
    const judging::Entry entry = {judging::solution_for(problem, program), {"time-limit"}};
    const judging::Score score =
        judging::judge(problem, {&entry, 1}, tests, jobs, [](std::string_view) {}).front();
    if (score.tests.empty() || score.verdict == Outcome::time_limit) {
      untimed += ' ' + shown(program.filename());
    } else {
      slowest = std::max(slowest.value_or(0), score.seconds);
    }
  }
  if (!slowest) {
    refuse_package(parts.folder.value(),
                   "it states no time limit, and no submission can be timed to derive one. Give "
                   "--time-limit, or put the seconds in a file .timelimit");
  }
  return fmt::format("{:f}{}", *slowest, untimed);
}

}  // namespace

void derive_time_limit(Parts& parts, int jobs, const Progress& progress) {
  // A limit that stays the same from one command to the next lets a failure be replayed.
  BuildCache cache;
  const std::string key = timing_key(parts);
  std::optional<fs::path> kept = cache.find(key);
  if (!kept) {
    const TemporaryFolder draft;
    write_file(draft.path() / "timing", time_slowest_run(parts, jobs, progress));
    kept = cache.store(key, draft.path());
  }
  const std::string timing = read_file(*kept / "timing");
  std::size_t length = 0;
  const double slowest = std::stod(timing, &length);
  const auto& [factor, step, runs] = *parts.time_rule;
  parts.limits.seconds = std::max(1.0, std::ceil(slowest * factor / step)) * step;
  parts.notes.push_back(fmt::format(
      "the package states no time limit, so it is {:g} s: {:g} times the {:.2f} s that its "
      "submissions need here, rounded up{}{}",
      parts.limits.seconds, factor, slowest,
      length < timing.size() ? ". These could not be timed:" : "", timing.substr(length)));
}

}  // namespace crosscheck
