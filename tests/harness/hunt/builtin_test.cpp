// The built-in problems, with real programs. The target hunt_catalogue does all mistakes.
#include "crosscheck/harness/hunt/case_order.hpp"
#include "crosscheck/harness/hunt/diagnose.hpp"
#include "crosscheck/harness/pursuit/reduce.hpp"
#include "crosscheck/harness/verify.hpp"
#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/tests/support/exported.hpp"
#include "crosscheck/tests/support/sketch.hpp"
#include "hunter.hpp"

namespace crosscheck::test {
namespace {

TEST(Builtin, AcceptsOtherShortestPaths) {
  Hunter hunter;
  Json report = hunter.report({"15644", solution_path("right.c"), "--cases", "400"});
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_GT(report["classes"].size(), 5);
}

Json hunt_with_tilt_limit(const std::string& limit) {
  Hunter hunter;
  hunter.write("a.c", edited(read_file(solution_path("right.c")), "most_tilts = 10",
                             "most_tilts = " + limit));
  return hunter.report({"15644", "a.c"});
}

TEST(Builtin, NamesAnEleventhTiltInASolutionThatPrintsOtherPaths) {
  Json report = hunt_with_tilt_limit("11");
  EXPECT_VERDICT(report, "wrong-answer");
  EXPECT_LE(report["runs_to_failure"], 300);
  EXPECT_EQ(report["expected"], "-1\n");
  EXPECT_EQ(report["mistakes"], Json({"eleventh-tilt"}));
  expect_minimal(builtin_problem("15644"), "eleventh-tilt", report["input"]);
}

TEST(Builtin, FitsAMistakesParameter) {
  Json report = hunt_with_tilt_limit("8");
  EXPECT_VERDICT(report, "wrong-answer");
  EXPECT_EQ(report["mistakes"], Json({"depth-cap-8"}));
}

TEST(Builtin, OffersTheClosestMistakeOnlyIfItIsClose) {
  const Problem& problem = builtin_problem("15653");
  // A program that gives up on the boards for which this holds.
  const auto closest_to = [&](const std::function<bool(int rows, int tilts)>& gives_up) {
    std::array<std::vector<Trial>, 2> trials;
    for (const std::string& input : problem.corpus.starters()) {
      Trial trial = {.input = {input}, .expected = problem.engine(input)};
      trial.run.out =
          gives_up(std::stoi(input), std::stoi(*trial.expected)) ? "-1\n" : *trial.expected;
      if (trial.run.out != trial.expected) trial.outcome = crosscheck::Outcome::wrong_answer;
      trials[trial.failed()].push_back(trial);
    }
    return hunt::closest_suspect(problem, trials[1], trials[0], [] { return false; });
  };
  const auto near = closest_to([](int rows, int tilts) { return tilts > 22 || rows == 3; });
  ASSERT_TRUE(near);
  EXPECT_EQ(near->suspect.name, "depth-cap-22");
  EXPECT_EQ(near->passes_failed, 0);
  EXPECT_FALSE(closest_to([](int rows, int tilts) { return (rows + tilts) % 5 == 0; }));
}

TEST(Slowest, ClimbsToAnInputThatNoStyleOfCaseComesNear) {
  Hunter hunter;
  hunter.write("in.format", "a b\n\nwhere\n0 <= a, b <= 1000\n");
  hunter.write("right.c", "#include <stdio.h>\nint main() { puts(\"0\"); }");
  hunter.write("slow.c", R"(#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
  int a, b;
  if (scanf("%d %d", &a, &b) != 2) return 1;
  const clock_t end = clock() + 100 * (300 - abs(a - 700)) - 20 * abs(b - 300);
  while (clock() < end) {}
  puts("0");
})");
  Json report = hunter.report({"slow.c", "--reference", "right.c", "--input-format", "in.format",
                               "--slowest", "--cases", "200"});
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_NEAR(std::stoi(report["slowest"]["input"].get<std::string>()), 700, 60) << report;
  EXPECT_EQ(hunter.read(report["slowest"]["file"].get<std::string>()),
            report["slowest"]["input"].get<std::string>());
}

TEST(Builtin, DrawsTheRightPlayOfAnOthelloLog) {
  const Problem& problem = builtin_problem("15671");
  const auto& mistake = problem.mistakes.front();
  Hunter hunter;
  hunter.write("a.cpp", wrong_solution(problem, mistake.name));
  const std::string text = hunter.hunt({"othello", "a.cpp"}).out;
  EXPECT_CONTAINS(text, "The right play:\n");
  EXPECT_CONTAINS(text, "It behaves like " + mistake.explanation);
  const fs::path saved = files_under(hunter.path("crosscheck-failures"), ".in").at(0);
  expect_minimal(problem, mistake.name, read_file(saved));
}

std::vector<std::string> bold_steps_of(const Problem& problem, const std::string& input) {
  std::vector<std::string> steps = problem.domain->steps_from(input);
  steps.resize(std::min(steps.size(), bold_steps));
  return steps;
}

// So even a slow program's case is shrunk until none of these can go.
TEST(Builtin, EveryRowColumnAndWallOfTheFullestBoardIsABoldStep) {
  using namespace marble;
  std::string inside = "RBO#####";
  for (int row = 1; row < 8; ++row) inside += "/########";
  const Board board = sketched_board(inside);
  std::vector<Board> simpler;
  for (int line = 1; line <= 8; ++line) {
    if (const auto cut = without_row(board, line)) simpler.push_back(*cut);
    if (const auto cut = without_row(transposed(board), line)) simpler.push_back(transposed(*cut));
  }
  for (const Cell cell : inner_cells(board)) {
    if (board.is_wall(cell)) simpler.push_back(with_wall_toggled(board, cell));
  }
  EXPECT_EQ(simpler.size(), 7 + 5 + 61);
  const auto bold = bold_steps_of(builtin_problem("13460"), print_board(board));
  for (const Board& each : simpler) {
    EXPECT_GT(std::ranges::count(bold, print_board(each)), 0) << print_board(each);
  }
}

TEST(Builtin, EveryValidStartOfALogIsABoldStep) {
  const Problem& problem = builtin_problem("15671");
  const std::string log = std::ranges::max(problem.corpus.starters(), {},
                                           [](const std::string& each) { return each.size(); });
  const auto bold = bold_steps_of(problem, log);
  const std::string moves = log.substr(log.find('\n'));
  for (int count = 1; count < std::stoi(log); ++count) {
    const std::string start = std::to_string(count) + moves.substr(0, 1 + 4 * count);
    EXPECT_EQ(std::ranges::count(bold, start) > 0, is_valid(problem, start)) << start;
  }
}

TEST(Builtin, TheSeedChoosesOnlyTheCasesAfterTheStarters) {
  for (const Problem& problem : builtin_problems()) {
    const auto one = hunt::strongest_first(problem, 1);
    const auto two = hunt::strongest_first(problem, 2);
    int same = 0;
    for (std::uint64_t index = 0; index < 400; ++index)
      same += one.at(index).text == two.at(index).text;
    EXPECT_NEAR(same, 305, 5) << problem.name;
  }
}

}  // namespace
}  // namespace crosscheck::test
