#include "crosscheck/harness/verify.hpp"

#include <gtest/gtest.h>

#include "crosscheck/harness/io/saved_cases.hpp"
#include "crosscheck/judge/input_error.hpp"
#include "crosscheck/tests/support/samples.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::test {
namespace {

auto always(const std::string& answer) {
  return [answer](std::string_view) { return answer; };
}

TEST(Verify, ReplaysAPathThatBothSolversGive) {
  Problem problem = builtin_problem("15644");
  problem.reference = problem.engine = always("2\nDL\n");
  EXPECT_THROW(verified_answer(problem, two_tilt_board), Disagreement);
}

TEST(Verify, TakesAnotherRightAnswerOnlyIfAnswersAreNotCanonical) {
  Problem problem = builtin_problem("15644");
  problem.engine = always("2\nDR\n");
  EXPECT_THROW(verified_answer(problem, two_path_board), Disagreement);
  problem.check.canonical_answers = false;
  EXPECT_EQ(verified_answer(problem, two_path_board), "2\nRD\n");
  problem.engine = always("2\nDL\n");
  EXPECT_THROW(verified_answer(problem, two_path_board), Disagreement);
}

TEST(Verify, NeedsTheSameRefusalFromBoth) {
  Problem problem = builtin_problem("15671");
  EXPECT_THROW(verified_answer(problem, tied_log), InputError);
  EXPECT_EQ(find_difference(problem, tied_log), std::nullopt);
  problem.engine = [](std::string_view) -> std::string { throw InputError({3, 1}, "other"); };
  EXPECT_THROW(verified_answer(problem, tied_log), Disagreement);
  EXPECT_THROW(verified_answer(problem, three_move_log), Disagreement);
}

TEST(FindDifference, CoversTheTidyPathAndSingleSteps) {
  Problem problem = builtin_problem("13460");
  problem.fast.compare_steps = always("a step differs");
  EXPECT_EQ(find_difference(problem, two_tilt_board), "a step differs");
  problem.fast.answer_tidy = [](std::string_view, std::string&) { return false; };
  EXPECT_EQ(find_difference(problem, two_tilt_board),
            "engine:\n2\nengine, many cases at once:\nrefused\n");
}

TEST(SavedCases, AreNamedByTheirContent) {
  const TemporaryFolder folder;
  const Problem& problem = builtin_problem("13460");
  EXPECT_TRUE(saved_cases(folder.path(), problem).empty());
  save_case(folder.path(), problem, "a");
  save_case(folder.path(), problem, "a");
  EXPECT_EQ(saved_cases(folder.path(), problem),
            std::vector{folder.path() / "13460/af63dc4c8601ec8c.in"});
}

}  // namespace
}  // namespace crosscheck::test
