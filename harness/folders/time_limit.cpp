// The time limit of a package that leaves it to the judge.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/folders/open_problem.hpp"
#include "crosscheck/harness/judging/judge.hpp"
#include "crosscheck/harness/oracle/stored_answers.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck {
namespace {

constexpr double most_timed_seconds = 60;

// It changes with the programs, their languages and the tests.
std::string timing_key(const Parts& parts) {
  std::string key = "slowest run";
  const auto add = [&](const fs::path& path) {
    for (const fs::path& file : files_at(path)) {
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

struct Timed {
  double slowest = 0;
  std::string untimed;  // The names of the submissions that could not be timed.
  bool is_cut_short = false;
};

// It is no Error, so that judge() does not hold it against a submission.
struct OutOfTimingTime {};

// Only the time counts here, so no case is validated and no output is checked.
Timed time_slowest_run(Parts parts, int jobs, const Progress& progress, double seconds) {
  const Stopwatch clock;
  parts.limits.seconds = most_timed_seconds;
  parts.format.reset();
  parts.validators.clear();
  if (!parts.interactor) parts.checker.reset();
  const Problem problem = open_problem(parts);
  const auto keep_budget = [&](std::string_view) {
    if (clock.seconds() > seconds) throw OutOfTimingTime();
  };
  Timed timed;
  bool has_timed = false;
  for (const auto& [program, names] : parts.time_rule->runs) {
    progress("deriving the time limit from " + shown(program.filename()));
    std::vector<judging::Test> tests;
    for (const StoredTest& stored : parts.tests) {
      if (!names.contains(stored.name)) continue;
      tests.push_back({.name = stored.name,
                       .input = [&stored] { return read_file(stored.input); },
                       .is_verified = true,
                       .group = stored.group});
      if (parts.interactor)
        tests.back().answer = [&stored] { return stored.answer ? read_answer(stored) : ""; };
    }
    const judging::Entry entry = {judging::solution_for(problem, program), {"time-limit"}};
    judging::Score score;
    try {
      score = judging::judge(problem, {&entry, 1}, tests, jobs, keep_budget).front();
    } catch (const OutOfTimingTime&) {
      timed.is_cut_short = true;
      return timed;
    }
    if (score.tests.empty() || score.verdict == Outcome::time_limit) {
      timed.untimed += ' ' + shown(program.filename());
    } else {
      timed.slowest = std::max(timed.slowest, score.seconds);
      has_timed = true;
    }
  }
  if (!has_timed) {
    refuse_package(parts.folder.value(),
                   "it states no time limit, and no submission can be timed to derive one. Give "
                   "--time-limit, or put the seconds in a file .timelimit");
  }
  return timed;
}

}  // namespace

void derive_time_limit(Parts& parts, int jobs, const Progress& progress, double seconds) {
  const TimeRule& rule = *parts.time_rule;
  const auto limit_for = [&](double slowest) {
    return std::max(1.0, std::ceil(slowest * rule.factor / rule.step)) * rule.step;
  };
  // A limit that stays the same from one command to the next lets a failure be replayed.
  BuildCache cache;
  const std::string key = timing_key(parts);
  std::optional<fs::path> kept = cache.find(key);
  if (!kept) {
    const Timed timed = time_slowest_run(parts, jobs, progress, seconds);
    if (timed.is_cut_short) {
      // The runs that are left may be the slow ones, and too low a limit would convict.
      constexpr double roomy_seconds = 10;
      parts.limits.seconds = std::max(roomy_seconds, limit_for(timed.slowest));
      parts.notes.push_back(fmt::format(
          "the package states no time limit, and --seconds left no time to derive one, so it is "
          "{:g} s. Give --time-limit, or run once without --seconds",
          parts.limits.seconds));
      return;
    }
    const TemporaryFolder draft;
    write_file(draft.path() / "timing", fmt::format("{:f}{}", timed.slowest, timed.untimed));
    kept = cache.store(key, draft.path());
  }
  const std::string timing = read_file(*kept / "timing");
  std::size_t length = 0;
  const double slowest = std::stod(timing, &length);
  parts.limits.seconds = limit_for(slowest);
  parts.notes.push_back(fmt::format(
      "the package states no time limit, so it is {:g} s: {:g} times the {:.2f} s that its "
      "submissions need here, rounded up{}{}",
      parts.limits.seconds, rule.factor, slowest,
      length < timing.size() ? ". These could not be timed:" : "", timing.substr(length)));
}

}  // namespace crosscheck
