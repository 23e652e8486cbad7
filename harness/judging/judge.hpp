// Runs many solutions on one test set.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "crosscheck/harness/judging/test.hpp"
#include "crosscheck/harness/pursuit/workers.hpp"

namespace crosscheck::judging {

// "accepted", or the name that hunt gives the failure.
std::string_view verdict_name(Outcome outcome);

// The names of the ways in which a run can fail.
Strings any_failure();

struct Entry {
  Solution solution;
  // The verdicts that it is meant to get, if it is not simply meant to pass. The first test that
  // gives one of them ends its judging.
  Strings promised;
  // If given, it runs on every test, and this alone tells whether it kept its promise.
  decltype(Submission::rule) rule;
};

struct TestResult {
  Outcome outcome = Outcome::no_failure;
  std::string reason;  // Why it failed, or else what a stricter judge would mind. Safe to print.
  std::string errors;  // What a failed run wrote to standard error. Safe to print.
  double seconds = 0;
  std::uint64_t peak_bytes = 0;
  Start start = Start::fresh;
};

struct Score {
  [[nodiscard]] std::size_t passed() const;
  // Whether it got the verdict that was promised, or else was accepted.
  [[nodiscard]] bool is_as_meant() const;

  Entry entry;
  // Outcome::inconclusive if it could not be run, through no fault of its own.
  Outcome verdict = Outcome::no_failure;
  std::optional<std::size_t> deciding_test;
  std::string reason;             // Safe to print, like the detail and the notes.
  std::string detail;             // What the compiler or the deciding run wrote to standard error.
  std::string breach;             // What the rule of its entry has against it.
  std::vector<TestResult> tests;  // Of the first so many.
  // The most that a fresh run took.
  double seconds = 0;
  std::uint64_t peak_bytes = 0;
  Strings notes;
};

// With what the problem's own programs get: its headers, and its sandbox.
Solution solution_for(const Problem& problem, const fs::path& file);

// Throws if another witness shows the test's answer to be wrong. Returns false if none can tell.
bool require_right_answer(const Problem& problem, const Test& test);

// Whatever is wrong with a solution ends up in its score. Throws an Error if a solution failed
// on a test whose answer is wrong. Ctrl-C takes effect once all is cleared away.
std::vector<Score> judge(const Problem& problem, std::span<const Entry> entries,
                         std::span<const Test> tests, int jobs, const Progress& progress);

}  // namespace crosscheck::judging
