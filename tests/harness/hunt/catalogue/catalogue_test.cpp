// Every catalogued mistake, as a real program, is caught within 300 runs, shrunk and named.
#include <fmt/format.h>

#include "crosscheck/harness/programs/program.hpp"
#include "crosscheck/tests/harness/hunt/hunter.hpp"
#include "crosscheck/tests/support/exported.hpp"

namespace crosscheck::test {
namespace {

// The problem's wrong solutions differ only in the line that names the mistake. To compile just
// once, this makes that line choose by the program's argument.
std::string all_mistakes_in_one(const Problem& problem) {
  return edited(wrong_solution(problem, problem.mistakes[0].name), "problem.mistakes[0]",
                "problem.mistakes[std::stoi(argv[1])]");
}

class Catalogue : public testing::TestWithParam<const char*> {};

TEST_P(Catalogue, IsCaughtShrunkAndNamed) {
  const Problem& problem = builtin_problem(GetParam());
  Hunter hunter;
  hunter.write("all.cpp", all_mistakes_in_one(problem));
  setenv("XDG_CACHE_HOME", hunter.path("cache").c_str(), 1);
  BuildCache cache;
  const Program program = prepare({.file = hunter.path("all.cpp")}, problem.limits, cache);

  std::vector<int> runs;
  for (const auto& mistake : problem.mistakes) {
    SCOPED_TRACE(mistake.name);
    const std::string command = fmt::format("'{}' {}", program.command[0], runs.size());
    Json report = hunter.report(
        {problem.name, "--command", command, "--cases", "300", "--out", mistake.name});
    ASSERT_EQ(report["verdict"], "wrong-answer");
    EXPECT_EQ(report["mistakes"], Json({mistake.name}));
    expect_minimal(problem, mistake.name, report["input"]);
    runs.push_back(report["runs_to_failure"]);
  }
  std::ranges::sort(runs);
  fmt::print("{}: {} mistakes; runs to failure: median {}, most {}\n", problem.name, runs.size(),
             runs[runs.size() / 2], runs.back());
}

INSTANTIATE_TEST_SUITE_P(Problems, Catalogue,
                         testing::Values("13459", "13460", "15644", "15653", "15671"));

}  // namespace
}  // namespace crosscheck::test
