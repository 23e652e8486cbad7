#include <algorithm>

#include <gtest/gtest.h>

#include "crosscheck/harness/testset/mistakes.hpp"
#include "crosscheck/problems/embedded.hpp"
#include "crosscheck/problems/marble/known_cases.hpp"
#include "crosscheck/problems/marble/state_graph.hpp"
#include "crosscheck/problems/problems.hpp"

namespace crosscheck {
namespace {

using Names = std::vector<std::string>;

Names classes_of(std::string_view problem, std::string_view input) {
  return builtin_problem(problem).traits.classify(input);
}

TEST(Classes, TellEachCauseOfNoWin) {
  EXPECT_EQ(classes_of("13460", "3 5\n#####\n#ORB#\n#####\n"),
            (Names{"no-win-both-drop", "red-then-blue-drop", "smallest", "one-row", "wide"}));
  EXPECT_EQ(classes_of("13460", "5 3\n###\n#R#\n#B#\n#O#\n###\n"),
            (Names{"no-win-both-drop", "blue-then-red-drop", "smallest", "one-column", "tall"}));
  EXPECT_EQ(classes_of("13460", "3 6\n######\n#R#BO#\n######\n"),
            (Names{"no-win-blue-drops", "no-win-walled-off", "one-row", "wide"}));
  EXPECT_EQ(classes_of("13460", "3 7\n#######\n#R#B#O#\n#######\n"),
            (Names{"no-win-walled-off", "no-win-stuck", "one-row", "wide"}));
  EXPECT_EQ(
      classes_of("13460", "7 7\n#######\n#RB...#\n#.....#\n#.....#\n#..O..#\n#.....#\n#######\n")
          .front(),
      "no-win-rolls-past");
}

TEST(Classes, CountOnlyEventsThatTheAnswerNeeds) {
  // Left, with red stopped by blue, and then down.
  constexpr std::string_view collision = "4 6\n######\n#B..R#\n##O###\n######\n";
  EXPECT_EQ(classes_of("13460", collision),
            (Names{"tilts-2", "collision-left", "single-path", "wide"}));
  // The marbles collide if the board tilts left, but the win is straight down.
  EXPECT_EQ(classes_of("13460", "4 6\n######\n#B..R#\n####O#\n######\n"),
            (Names{"tilts-1", "wide"}));
  // Left and down, or down and left.
  EXPECT_EQ(classes_of("13460", "4 7\n#######\n#..R#B#\n#O..###\n#######\n"),
            (Names{"tilts-2", "many-paths", "wide"}));
}

TEST(Classes, TellAWinThatIsLongForItsBoard) {
  const auto is_cramped = [](marble::Size size) {
    const std::string input = marble::print_board(marble::deepest_board(size));
    return std::ranges::count(classes_of("13460", input), "cramped") == 1;
  };
  EXPECT_TRUE(is_cramped({4, 8}));   // 10 tilts
  EXPECT_FALSE(is_cramped({4, 7}));  // 7
  EXPECT_FALSE(is_cramped({6, 6}));  // 17
}

TEST(Classes, DescribeALog) {
  EXPECT_EQ(classes_of("15671", "1\n2 3\n"), (Names{"one-move", "unfinished"}));
  EXPECT_EQ(builtin_problem("15671").full_rules->traits.classify("2\n2 3\n2 2\n"),
            (Names{"draw", "short", "unfinished", "line-to-gap"}));
}

TEST(Features, TellMirrorImagesApart) {
  const Problem& problem = builtin_problem("13460");
  const auto left = problem.traits.features("4 6\n######\n#B..R#\n##O###\n######\n");
  EXPECT_NE(left, problem.traits.features("4 6\n######\n#R..B#\n###O##\n######\n"));
  EXPECT_EQ(std::set(left.begin(), left.end()).size(), left.size());
  EXPECT_NE(builtin_problem("15671").traits.features("1\n2 3\n"),
            builtin_problem("15671").traits.features("1\n3 2\n"));
}

std::string reference_answers(const Problem& problem) {
  std::string answers;
  for (const std::string& input : problem.corpus.hard_cases()) {
    EXPECT_NO_THROW(problem.domain->validate(input)) << input;
    answers += problem.reference(input);
  }
  return answers;
}

TEST(HardCases, HaveTheStoredAnswers) {
  EXPECT_EQ(reference_answers(builtin_problem("15653")),
            std::string(embedded_file("corpus/hard/deepest.ans"))
                .append(embedded_file("corpus/hard/widest.ans")));
  EXPECT_EQ(reference_answers(builtin_problem("15671")), embedded_file("corpus/hard/games.ans"));
}

TEST(HardCases, HoldARecordForEverySize) {
  for (int rows = marble::min_side; rows <= marble::max_side; ++rows) {
    for (marble::Size size{rows, marble::min_side}; size.cols <= marble::max_side; ++size.cols) {
      if (!size.holds_pieces()) continue;
      EXPECT_EQ(marble::size_of(marble::deepest_board(size)), size);
      EXPECT_EQ(marble::size_of(marble::widest_board(size)), size);
    }
  }
  EXPECT_EQ(marble::tilts_needed(marble::deepest_board({6, 6})), 17);
  EXPECT_GE(marble::tilts_needed(marble::deepest_board({10, 10})), 100);
  EXPECT_GE(marble::reachable_positions(marble::widest_board({10, 10})).size(), 1170U);
}

TEST(Starters, AreValidAndCatchTheWholeCatalogueEarly) {
  for (const Problem& problem : builtin_problems()) {
    const std::vector<std::string> starters = problem.corpus.starters();
    ASSERT_EQ(starters.size(), 300U) << problem.name;
    Gaps gaps = known_gaps(problem);
    for (std::size_t i = 0; i < starters.size(); ++i) {
      ASSERT_NO_THROW(problem.domain->validate(starters[i])) << starters[i];
      gaps.close(profile_of(problem, {starters[i]}));
      if (i + 1 == 10) {
        EXPECT_EQ(gaps.mistakes, Names()) << problem.name;
      }
    }
    EXPECT_EQ(gaps.classes, Names()) << problem.name;
  }
}

}  // namespace
}  // namespace crosscheck
