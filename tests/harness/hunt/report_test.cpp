#include "crosscheck/harness/hunt/report.hpp"

#include <gtest/gtest.h>

#include "crosscheck/tests/support/samples.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::test {
namespace {

TEST(HuntReport, NamesItsSourceAndQuotesTheOutputAsItIs) {
  Trial trial = {.input = {two_tilt_board}, .run = {.out = "Found at case 1\n"}};
  trial.outcome = crosscheck::Outcome::wrong_answer;
  hunt::Report report;
  report.search.failure = {trial};
  report.search.runs_to_failure = 7;
  report.finding = {trial};
  const auto text = [&] { return hunt::to_text(builtin_problem("13460"), report, "", false); };
  EXPECT_CONTAINS(text(), "\nFound at case 7.\n");
  report.is_from_fuzzer = true;
  EXPECT_CONTAINS(text(), "\nFound by fuzzing.\n");
  EXPECT_CONTAINS(text(), "Output:\nFound at case 1\n");
}

}  // namespace
}  // namespace crosscheck::test
