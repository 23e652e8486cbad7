// The built-in problems, with real programs. The target hunt_catalogue does all mistakes.
#include "crosscheck/harness/export/package.hpp"
#include "crosscheck/harness/hunt/case_order.hpp"
#include "hunter.hpp"

namespace crosscheck::test {
namespace {

TEST(Builtin, AcceptsOtherShortestPaths) {
  Hunter hunter;
  Json report = hunter.report({"15644", solution_path("right.c"), "--cases", "400"});
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_GT(report["classes"].size(), 5);
}

TEST(Builtin, NamesAnEleventhTiltInASolutionThatPrintsOtherPaths) {
  Hunter hunter;
  hunter.write("a.c",
               edited(read_file(solution_path("right.c")), "most_tilts = 10", "most_tilts = 11"));
  Json report = hunter.report({"15644", "a.c"});
  EXPECT_VERDICT(report, "wrong-answer");
  EXPECT_LE(report["runs_to_failure"], 300);
  EXPECT_EQ(report["expected"], "-1\n");
  EXPECT_EQ(report["mistakes"], Json({"eleventh-tilt"}));
  expect_minimal(builtin_problem("15644"), "eleventh-tilt", report["input"]);
}

TEST(Builtin, CatchesButDoesNotNameAMistakeOutsideTheCatalogue) {
  Hunter hunter;
  hunter.write("a.c",
               edited(read_file(solution_path("right.c")), "most_tilts = 10", "most_tilts = 8"));
  Json report = hunter.report({"15644", "a.c"});
  EXPECT_VERDICT(report, "wrong-answer");
  EXPECT_EQ(report["diagnosis"], Json::array());
}

TEST(Builtin, DrawsTheRightPlayOfAnOthelloLog) {
  const Problem& problem = builtin_problem("15671");
  const auto& mistake = problem.mistakes.front();
  Hunter hunter;
  hunter.write("a.cpp", problem.package->mistaken_solution(mistake.name));
  const std::string text = hunter.hunt({"othello", "a.cpp"}).out;
  EXPECT_CONTAINS(text, "The right play:\n");
  EXPECT_CONTAINS(text, "It behaves like " + mistake.explanation);
  const fs::path saved = files_under(hunter.path("crosscheck-failures"), ".in").at(0);
  expect_minimal(problem, mistake.name, read_file(saved));
}

TEST(Builtin, TheSeedChoosesOnlyTheCasesAfterTheStarters) {
  for (const Problem& problem : builtin_problems()) {
    const auto one = hunt::CaseOrder::strongest_first(problem, 1);
    const auto two = hunt::CaseOrder::strongest_first(problem, 2);
    int same = 0;
    for (std::uint64_t index = 0; index < 400; ++index) same += one.at(index) == two.at(index);
    EXPECT_NEAR(same, 305, 5) << problem.name;
  }
}

}  // namespace
}  // namespace crosscheck::test
