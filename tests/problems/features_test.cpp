#include "crosscheck/problems/marble/features.hpp"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "crosscheck/harness/testset/build.hpp"
#include "crosscheck/harness/testset/coverage.hpp"
#include "crosscheck/problems/feature_list.hpp"
#include "crosscheck/problems/marble/generate.hpp"
#include "crosscheck/problems/marble/state_graph.hpp"
#include "crosscheck/problems/marble/terrain.hpp"
#include "crosscheck/problems/othello/features.hpp"
#include "crosscheck/problems/problems.hpp"
#include "crosscheck/tests/support/sketch.hpp"

namespace crosscheck {
namespace {

template <class Family>
int count_in_family(std::string_view problem, std::string_view input, Family family) {
  return std::ranges::count_if(
      builtin_problem(problem).traits.fine_features(input),
      [=](auto feature) { return feature >> 24 == static_cast<std::uint32_t>(family); });
}

TEST(FineFeatures, NeverRepeatOneAnotherOrTheOthers) {
  for (const Problem& problem : builtin_problems()) {
    Random random(1);
    for (int i = 0; i < 50; ++i) {
      const Profile profile = traits_of(problem, problem.domain->generate(random));
      EXPECT_EQ(std::set(profile.features.begin(), profile.features.end()).size(),
                profile.features.size())
          << profile.input;
    }
  }
}

TEST(FineFeatures, CountALossOnlyIfOverlookingItWouldChangeTheAnswer) {
  using marble::Family;
  // Left drops blue, and red could then go down.
  EXPECT_GT(
      count_in_family("13460", "4 6\n######\n#.R###\n#OB###\n######\n", Family::win_without_blue),
      0);
  // Here red is walled in.
  EXPECT_EQ(count_in_family("13460", "3 6\n######\n#R#OB#\n######\n", Family::win_without_blue), 0);
}

TEST(FineFeatures, SeeTheMovesOfACloseGame) {
  using othello::Family;
  // Black leads by 4 to 1.
  EXPECT_EQ(count_in_family("15671", "1\n2 3\n", Family::move_of_close_game), 0);
  // One colour leads by 5 to 4.
  const std::string close = "5\n5 4\n3 5\n2 2\n6 4\n6 5\n";
  const std::string answer = builtin_problem("15671").reference(close);
  const auto discs = [&](char colour) {
    return std::count(answer.begin(), answer.end() - 6, colour);
  };
  ASSERT_EQ(std::abs(discs('B') - discs('W')), 1) << answer;
  EXPECT_GT(count_in_family("15671", close, Family::move_of_close_game), 0);
}

TEST(FeatureList, HasEachPairOfFactsOnce) {
  FeatureList<int> list;
  for (int value = 0; value < 27; ++value) {
    list.add_pairs(1, std::array{value % 3, value / 3 % 3, value / 9});
  }
  EXPECT_EQ(std::move(list).finish().size(), 3 * 9);
}

TEST(Steering, ByItsOwnRulesAgreesWithTheReference) {
  const Problem& problem = builtin_problem("15653");
  for (int i = 0; i < 1000; ++i) {
    Random random(1, i);
    const marble::Board board = i % 10 == 0 ? marble::generate(random, marble::boj_15653)
                                            : marble::generate_uniform(random);
    const int answer = std::stoi(problem.reference(print_board(board)));
    ASSERT_EQ(marble::tilts_needed(board), answer) << print_board(board);
    ASSERT_EQ(marble::StateGraph(board, marble::boj_15653).fewest.value_or(-1), answer);
  }
}

TEST(Relatives, HaveNamesOfTheirOwnAndNonePassesADefaultSet) {
  for (const char* name : {"13460", "15671"}) {
    const Problem& problem = builtin_problem(name);
    const std::vector<TestCase> set = build_test_set(problem, {.seed = 2});
    std::set<std::string> names;
    for (const auto& mistake : problem.mistakes) names.insert(mistake.name);
    for (const auto& relative : problem.relatives()) {
      EXPECT_TRUE(names.insert(relative.name).second) << relative.name;
      const auto catches = [&](const TestCase& each) {
        return relative.solve(each.input) != each.answer;
      };
      EXPECT_TRUE(std::ranges::any_of(set, catches)) << relative.name;
    }
  }
}

TEST(StrongestFirst, PrefersAFeatureOfASmallFamily) {
  constexpr std::uint32_t other_family = 1 << 24;
  std::vector<Profile> cases(100);
  for (std::uint32_t i = 0; i < cases.size(); ++i) cases[i].features = {i};
  cases.push_back({.features = {other_family}});
  EXPECT_EQ(strongest_first(cases, 2), (std::vector<std::size_t>{100, 0}));
}

TEST(Terrain, ALoneMarbleNeedsWhatRedNeedsWhenBlueIsWalledIn) {
  Random random(1);
  int wins = 0;
  for (int i = 0; i < 3000; ++i) {
    const marble::Board board = marble::generate_uniform(random);
    if (are_joined(board, board.blue, board.hole) || are_joined(board, board.blue, board.red)) {
      continue;
    }
    const int tilts = marble::tilts_needed(board);
    wins += tilts != marble::never;
    EXPECT_EQ(marble::HoleDistances(board).from(board.red),
              tilts == marble::never ? marble::HoleDistances::out_of_reach : tilts)
        << print_board(board);
  }
  EXPECT_GT(wins, 50);
}

TEST(Terrain, OnlyItsOwnMirrorKeepsABoardsWalls) {
  const marble::Board board = test::sketched_board("R#./.../BO.");
  for (int symmetry = 0; symmetry < marble::board_symmetries; ++symmetry) {
    EXPECT_EQ(keeps_walls(board, symmetry), symmetry == 0 || symmetry == 2) << symmetry;
  }
}

}  // namespace
}  // namespace crosscheck
