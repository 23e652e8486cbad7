// Builds test sets. The result depends on the problem, the count, the seed and the request alone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/harness/testset/coverage.hpp"
#include "crosscheck/harness/testset/requests.hpp"

namespace crosscheck {

struct TestSetPlan {
  std::size_t count = 100;
  std::uint64_t seed = 1;
  int jobs = 1;
  std::optional<Request> request;
  double request_seconds = 10;  // How long to look for the cases that a request asks for.
};

struct TestCase : Profile {
  std::string name;    // Its rank and what it tests, fit for a file name.
  std::string answer;  // Both solvers give it.
};

// Exactly plan.count distinct valid cases, the strongest first. Throws an Error if it cannot find
// that many, and a Disagreement if the solvers differ on one.
std::vector<TestCase> build_test_set(const Problem& problem, const TestSetPlan& plan);

// A few cases that close the gaps. What they cannot close stays in `gaps`.
std::vector<TestCase> close_gaps(const Problem& problem, Gaps& gaps, int jobs);

}  // namespace crosscheck
