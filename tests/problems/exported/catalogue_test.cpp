#include <algorithm>
#include <map>

#include <gtest/gtest.h>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/problems/marble/exported/answers.hpp"
#include "crosscheck/problems/marble/exported/mistakes.hpp"
#include "crosscheck/problems/othello/exported/description.hpp"
#include "crosscheck/problems/othello/exported/mistakes.hpp"
#include "crosscheck/problems/problems.hpp"

namespace crosscheck {
namespace {

std::vector<std::string> sample_of(const Problem& problem) {
  std::vector<std::string> inputs = problem.corpus.hard_cases();
  Random random(1);
  for (int count = 0; count < 1000; ++count)
    inputs.push_back(problem.domain->generate(random).text);
  return inputs;
}

marble::Board board_of(std::string_view input) {
  Scanner in(input);
  return marble::read_board(in);
}

TEST(MistakenSolvers, AreRightAboutBoardsWithoutAMistake) {
  for (const std::string& input : sample_of(builtin_problem("15653"))) {
    const marble::Board board = board_of(input);
    for (const auto question : {marble::boj_13459, marble::boj_15644, marble::boj_15653}) {
      ASSERT_EQ(mistaken_answer(board, question, marble::MistakeId::none),
                reference_answer(board, question))
          << input;
    }
  }
}

TEST(MistakenSolvers, AreRightAboutLogsWithoutAMistake) {
  for (const std::string& input : sample_of(builtin_problem("15671"))) {
    Scanner in(input);
    const othello::Log log = othello::read_log(in);
    ASSERT_EQ(mistaken_answer(log, othello::MistakeId::none),
              reference_answer(log, othello::Rules::judge))
        << input;
  }
}

TEST(MistakenSolvers, MissTheLimitByExactlyWhatTheirNamesSay) {
  using marble::MistakeId;
  const std::map<MistakeId, int> limits = {
      {MistakeId::nine_tilts, 9},    {MistakeId::depth_cap_10, 10}, {MistakeId::eleventh_tilt, 11},
      {MistakeId::depth_cap_20, 20}, {MistakeId::depth_cap_30, 30}, {MistakeId::depth_cap_50, 50}};
  for (const std::string& input : sample_of(builtin_problem("15653"))) {
    const marble::Board board = board_of(input);
    const int tilts = std::stoi(reference_answer(board, marble::boj_15653));
    for (const auto& [mistake, limit] : limits) {
      ASSERT_EQ(std::stoi(mistaken_answer(board, marble::boj_13460, mistake)),
                tilts <= limit ? tilts : -1)
          << input;
    }
  }
}

// What each mistake does on the sample: its output where that is rejected, and nothing elsewhere.
// Another right path is no difference, since a solution may print any.
using Behaviour = std::vector<std::string>;

std::map<std::string, Behaviour> behaviours_in(const Problem& problem) {
  std::map<std::string, Behaviour> behaviours;
  for (const std::string& input : sample_of(problem)) {
    const std::string answer = problem.reference(input);
    for (const auto& mistake : problem.mistakes) {
      const std::string output = mistake.solve(input);
      const bool right = output == answer || problem.check(input, output, answer).accepted();
      behaviours[mistake.name].push_back(right ? "" : output);
    }
  }
  return behaviours;
}

TEST(Catalogue, HoldsOnlyMistakesThatFailAndThatDifferFromEachOther) {
  for (const Problem& problem : builtin_problems()) {
    std::map<Behaviour, std::string> seen;
    for (const auto& [name, behaviour] : behaviours_in(problem)) {
      SCOPED_TRACE(problem.name + ' ' + name);
      const std::size_t passes = std::ranges::count(behaviour, "");
      EXPECT_LT(passes, behaviour.size());
      // This one prints the mirror image of the board, which is hardly ever the same.
      if (name != "row-and-column-swapped") {
        EXPECT_GT(passes, 0U);
      }
      EXPECT_EQ(seen.emplace(behaviour, name).first->second, name);
    }
    EXPECT_EQ(seen.size(), problem.mistakes.size());
  }
}

}  // namespace
}  // namespace crosscheck
