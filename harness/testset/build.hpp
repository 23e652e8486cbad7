// Builds test sets. The result depends on the problem, the count, the seed and the request alone,
// unless one of the problem's programs comes near a limit of time.
//
// If a problem has classes, features or mistakes, the candidates are its hard cases, generated
// ones, and variants of the starters and of the best so far. spread.hpp serves the others.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/harness/judging/test.hpp"
#include "crosscheck/harness/testset/coverage.hpp"
#include "crosscheck/harness/testset/requests.hpp"

namespace crosscheck {

// Is told things by one thread at a time. They are safe to print.
struct Listener {
  std::function<void(std::string_view)> progress = [](std::string_view) {};
  std::function<void(std::string_view)> note = [](std::string_view) {};
};

struct TestSetPlan {
  std::size_t count = 100;
  std::uint64_t seed = 1;
  int jobs = 1;
  std::optional<Request> request;
  double request_seconds = 10;  // How long to look for the cases that a request asks for.
  bool may_fall_short = false;  // If a problem that chooses its sizes has fewer cases than `count`.
  Listener listener;
};

struct TestCase : Profile {
  std::string name;  // Its rank and what it tests, fit for a file name.
  std::string answer;
  bool is_verified = true;  // Whether two witnesses agree on the answer.
};

// The result must not outlive the case.
judging::Test test_of(const TestCase& each);

// With a dash for each character that a judge may refuse in the name of a file.
std::string file_safe(std::string_view name);

// Exactly plan.count distinct valid cases, the strongest first. Throws an Error if it cannot find
// that many, and a Disagreement if the solvers differ on one.
std::vector<TestCase> build_test_set(const Problem& problem, const TestSetPlan& plan);

// A few cases that close the gaps. What they cannot close stays in `gaps`.
std::vector<TestCase> close_gaps(const Problem& problem, Gaps& gaps, const TestSetPlan& plan);

}  // namespace crosscheck
