#include "crosscheck/problems/marble/generate.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "crosscheck/harness/testset/mistakes.hpp"
#include "crosscheck/problems/problems.hpp"

namespace crosscheck {
namespace {

const Problem& problem_called(const std::string& name) {
  return name == "full_rules" ? *builtin_problem("15671").full_rules : builtin_problem(name);
}

class Generator : public testing::TestWithParam<std::string> {
 protected:
  const Problem& problem = problem_called(GetParam());
};

INSTANTIATE_TEST_SUITE_P(, Generator,
                         testing::Values("13459", "13460", "15644", "15653", "15671", "full_rules"),
                         [](const auto& test) { return test.param; });

TEST_P(Generator, GivesEveryClassItsShareInManyDifferentCases) {
  constexpr int draws = 2000;
  // Per thousand. Any other class must have ten.
  const std::map<std::string, int> least_share = {
      {"tilts-10", 70}, {"tilts-11", 60},    {"full-board", 150},      {"draw", 80},
      {"pass", 80},     {"no-win-stuck", 1}, {"no-win-rolls-past", 5}, {"many-flips", 3},
      {"late-win", 2}};
  // There are only 4 logs of one move, and 12 boards with no free cell.
  const std::map<std::string, int> all_there_are = {{"one-move", 4}, {"smallest", 12}};

  std::map<std::string, int> counts;
  std::map<std::string, std::set<std::string>> distinct;
  for (int i = 0; i < draws; ++i) {
    Random random(1, i);
    const std::string input = problem.domain->generate(random).text;
    ASSERT_NO_THROW(problem.domain->validate(input)) << input;
    for (const std::string& name : problem.traits.classify(input)) {
      ++counts[name];
      distinct[name].insert(input);
    }
  }
  EXPECT_EQ(counts.size(), problem.traits.classes.size());
  for (const auto& [name, meaning] : problem.traits.classes) {
    EXPECT_GE(counts[name] * 1000 / draws, least_share.contains(name) ? least_share.at(name) : 10)
        << name;
    const int possible = all_there_are.contains(name) ? all_there_are.at(name) : counts[name];
    EXPECT_GE(2 * std::ssize(distinct[name]), possible) << name;
  }
}

TEST_P(Generator, CatchesEveryMistakeWithinAFewHundredCases) {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Gaps gaps = known_gaps(problem);
    for (int i = 0; i < 400 && !gaps.mistakes.empty(); ++i) {
      Random random(seed, i);
      gaps.close(profile_of(problem, problem.domain->generate(random)));
    }
    EXPECT_EQ(gaps.mistakes, std::vector<std::string>()) << "seed " << seed;
  }
}

TEST_P(Generator, UniformCasesAndTheirVariantsAreValidAndVaried) {
  Random random(2);
  std::set<std::string> seen;
  for (int chain = 0; chain < 50; ++chain) {
    std::string input = problem.domain->generate_uniform(random).text;
    for (int step = 0; step < 40; ++step, input = problem.domain->mutate({input}, random).text) {
      ASSERT_NO_THROW(problem.domain->validate(input)) << input;
      seen.insert(input);
    }
  }
  EXPECT_GT(seen.size(), 1200U);
}

TEST_P(Generator, FollowsAFuzzersBytesToAValidCase) {
  for (const int byte : {0x00, 0x01, 0x7F, 0xFF}) {
    const Bytes bytes(4000, byte);
    Random random = Random::steered_by(bytes);
    EXPECT_NO_THROW(problem.domain->validate(problem.domain->generate(random).text)) << byte;
  }
}

TEST(MarbleGenerator, ReachesEverySize) {
  std::set<std::pair<int, int>> sizes;
  Random random(3);
  for (int i = 0; i < 3000; ++i) {
    const marble::Board board = marble::generate(random, marble::boj_13460);
    sizes.emplace(board.rows, board.cols);
  }
  EXPECT_EQ(sizes.size(), 8U * 8 - 3);  // 3x3, 3x4 and 4x3 have no room for the pieces.
}

}  // namespace
}  // namespace crosscheck
