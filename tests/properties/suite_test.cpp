#include <cstdlib>
#include <sstream>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sys/wait.h>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/io/shell.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck {
namespace {

class Suite : public testing::Test {
 protected:
  // Both streams go to `out`.
  test::Outcome shell(const std::string& command) {
    const std::string line =
        fmt::format("cd {} && {} >log 2>&1", shell_word(folder.path().string()), command);
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), read_file(folder.path() / "log"), ""};
  }
  test::Outcome laws(const std::string& flags) {
    return shell(shell_word(LAWS_SUITE) + " " + flags);
  }
  test::Outcome faulty(const std::string& fault, const std::string& flags = "") {
    return shell(fmt::format("FAULT={} {} {}", fault, shell_word(FAULTY_SUITE), flags));
  }

  TemporaryFolder folder;
};

std::string line_after(const std::string& text, std::string_view label) {
  const std::size_t start = text.find(label) + label.size();
  return text.substr(start, text.find('\n', start) - start);
}

TEST_F(Suite, PassesForARightProblemWithOnlyTheRequiredParts) {
  const auto outcome = faulty("none");
  EXPECT_EQ(outcome.exit_code, 0) << outcome.out;
  EXPECT_CONTAINS(outcome.out, "OK ] doubling.differential");
}

TEST_F(Suite, EachGenericLawCanFail) {
  const std::array<std::pair<std::string, std::string>, 12> failing = {
      {{"engine", "differential"},
       {"throw", "differential"},
       {"generate", "generated_cases_are_valid"},
       {"mutate", "mutated_cases_are_valid"},
       {"shrink", "shrunk_cases_are_valid"},
       {"decode", "decoded_cases_are_valid"},
       {"encode", "decoded_cases_are_valid"},
       {"read", "reading_undoes_printing"},
       {"length", "solve_reads_what_validate_accepts"},
       {"check", "checker_accepts_the_answer"},
       {"law", "is_short"},
       {"batch", "batches_get_the_same_answers"}}};
  for (const auto& [fault, law] : failing) {
    const auto outcome =
        faulty(fault, fmt::format("--failures={} '--gtest_filter=*plus.{}'", fault, law));
    EXPECT_EQ(outcome.exit_code, 1) << fault << outcome.out;
    EXPECT_CONTAINS(outcome.out, "To reproduce");
  }
  const std::string listed = faulty("none", "'--gtest_filter=*plus.*' --gtest_list_tests").out;
  std::istringstream names(listed.substr(listed.find("plus.\n") + 5));
  for (std::string name; names >> name;) {
    if (name == "Seed:") break;
    EXPECT_GT(std::ranges::count(failing, name, [](auto& each) { return each.second; }), 0) << name;
  }
  const auto stuck = faulty("stuck");
  EXPECT_EQ(stuck.exit_code, 1);
  EXPECT_CONTAINS(stuck.out, "out of ideas");
}

TEST_F(Suite, AFailureIsShrunkSavedReproducedAndReplayedFirst) {
  const auto first = faulty("engine", "--gtest_filter=doubling_plus.differential --seconds 60");
  EXPECT_CONTAINS(first.out, "The case, generated and shrunk:\n37\n");
  EXPECT_CONTAINS(first.out, "74");
  const fs::path saved = folder.path() / line_after(first.out, "Saved as ");
  EXPECT_EQ(read_file(saved), "37\n");

  const std::string command = "FAULT=engine " + line_after(first.out, "To reproduce:\n");
  EXPECT_CONTAINS(shell(command).out, "The case, replayed from");
  fs::remove(saved);
  const auto again = shell(command);
  EXPECT_EQ(again.exit_code, 1);
  EXPECT_CONTAINS(again.out, "The case, generated and shrunk:\n37\n");
  EXPECT_EQ(faulty("none").exit_code, 0);
}

TEST_F(Suite, AFailureCountsEvenIfItCannotBeSaved) {
  write_file(folder.path() / "file", "");
  const auto outcome = faulty("engine", "--failures file");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_CONTAINS(outcome.out, "Not saved");
}

TEST_F(Suite, RapidChecksOwnSettingsCannotHideAFailure) {
  EXPECT_EQ(
      faulty("engine RC_PARAMS=reproduce=BAA", "--gtest_filter=doubling.differential").exit_code,
      1);
  for (const std::string settings : {"reproduce=BAA", "max_success=0"}) {
    const auto outcome = faulty("own RC_PARAMS=" + settings, "--gtest_filter=Own.is_small");
    EXPECT_EQ(outcome.exit_code, 1) << outcome.out;
    EXPECT_CONTAINS(outcome.out, "37 < 37");
  }
}

TEST_F(Suite, ABreakdownIsShrunkAndSavedAndTheOtherLawsGoOn) {
  const std::array<std::pair<std::string, std::string>, 6> causes = {
      {{"crash", "the engine was killed by SIGABRT"},
       {"exit", "the engine ended the program with code 0"},
       {"loop", "the engine did not end within"},
       {"hoard", "the engine took over"},
       {"throw-int", "the engine threw"},
       {"crash-reference", "the reference was killed"}}};
  for (const auto& [fault, cause] : causes) {
    const auto outcome = faulty(
        fault, "--failures=" + fault + " '--gtest_filter=doubling.differential:doubling.reading*'");
    EXPECT_EQ(outcome.exit_code, 1) << outcome.out;
    EXPECT_CONTAINS(outcome.out, "generated and shrunk:\n37\n\n");
    EXPECT_CONTAINS(outcome.out, cause);
    EXPECT_CONTAINS(outcome.out, "OK ] doubling.reading_undoes_printing");
    EXPECT_EQ(files_under(folder.path() / fault, ".in").size(), 1);
  }
}

TEST_F(Suite, AnEmptyShardAndShortHelpAreNoErrors) {
  const auto shard = [&](const std::string& index, const std::string& filter) {
    return faulty("none GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=" + index,
                  "--gtest_filter=" + filter);
  };
  EXPECT_EQ(shard("1", "doubling.differential").exit_code, 0);
  EXPECT_EQ(shard("0", "nothing").exit_code, 2);
  EXPECT_EQ(faulty("none", "-h").exit_code, 0);
}

TEST_F(Suite, TheCheckersLawCatchesStateLeftOverWithoutAChecker) {
  EXPECT_EQ(faulty("state", "'--gtest_filter=doubling.checker*'").exit_code, 1);
}

TEST_F(Suite, TriesTheHardCases) {
  EXPECT_CONTAINS(faulty("hard").out, "The case, a known one and shrunk:\n950\n");
}

TEST_F(Suite, JudgesRegressionsByTheirStoredAnswers) {
  write_file(folder.path() / "regressions/doubling/a.in", "4\n");
  write_file(folder.path() / "regressions/doubling/a.ans", "8\n");
  EXPECT_EQ(faulty("none").exit_code, 0);
  write_file(folder.path() / "regressions/doubling/a.ans", "9\n");
  EXPECT_CONTAINS(faulty("none").out, "a.ans holds\n9\nand both solvers give\n8\n");
}

TEST_F(Suite, FailsOnARegressionThatItCannotRead) {
  write_file(folder.path() / "regressions/doubling/a.in", "4");
  const auto outcome = faulty("none");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_CONTAINS(outcome.out, "a.in:1:2: expected a line feed");
}

TEST_F(Suite, HoldsAStoredAnswerToTheFullRulesIfTheJudgesRuleTheCaseOut) {
  const auto exit_code_with = [&](const std::string& log) {
    write_file(folder.path() / "crosscheck-failures/15671/a.in", log);
    return laws("'--gtest_filter=15671.differential*' --cases 1").exit_code;
  };
  const std::string tie = "2\n2 3\n2 2\n";
  write_file(folder.path() / "crosscheck-failures/15671/a.ans",
             builtin_problem("15671").full_rules->reference(tie));
  EXPECT_EQ(exit_code_with(tie), 0);
  EXPECT_EQ(exit_code_with("1\n1 1\n"), 1) << "an illegal log has no answer under either rules";
}

TEST_F(Suite, PassesOverWhatABrokenGeneratorOnceSaved) {
  write_file(folder.path() / "crosscheck-failures/13460/a.in", "2 2\n");
  const auto outcome = laws("--gtest_filter=13460.differential --cases 1");
  EXPECT_EQ(outcome.exit_code, 0) << outcome.out;
}

TEST_F(Suite, IsSeededUnlessItRunsForATime) {
  const auto found = [&](const std::string& flags) {
    return line_after(faulty("first", "--gtest_filter=doubling.differential " + flags).out,
                      "first case: ");
  };
  EXPECT_EQ(found(""), found("--seed 1"));
  EXPECT_NE(found(""), found("--seed 2"));
  const auto seed = [&] { return line_after(faulty("none", "--seconds 0.01").out, "Seed: "); };
  EXPECT_NE(seed(), seed());
}

TEST_F(Suite, RefusesWhatWouldPassWithoutTesting) {
  for (const char* flags :
       {"--second 5", "--seconds nan", "--seconds inf", "--cases 0", "--seed -1", "--seed",
        "--cases 5 --seconds 1", "--plant nothing", "--gtest_filter=no"}) {
    EXPECT_EQ(faulty("none", flags).exit_code, 2) << flags;
  }
  EXPECT_CONTAINS(faulty("none", "--help").out, "--seconds S");
  EXPECT_EQ(faulty("none", "--gtest_list_tests").exit_code, 0);
}

TEST_F(Suite, EachProblemsPropertyFailsOnAPlantedMistake) {
  for (const Problem& problem : builtin_problems()) {
    const std::string& mistake = problem.mistakes.front().name;
    const auto outcome =
        laws(fmt::format("--gtest_filter={}.differential --plant {}", problem.name, mistake));
    EXPECT_EQ(outcome.exit_code, 1) << outcome.out;
    EXPECT_CONTAINS(outcome.out, "generated and shrunk");
    const std::string saved = read_file(folder.path() / line_after(outcome.out, "Saved as "));
    EXPECT_NO_THROW(problem.domain->validate(saved));
    EXPECT_CONTAINS(outcome.out, saved);
  }
}

TEST_F(Suite, LawsCatchMistakesWithoutASecondSolver) {
  for (const char* flags : {"15644.the_path_wins_and_no_shorter_one --plant path-not-shortest",
                            "13460.symmetries_keep_the_count --plant first-tilt-vertical"}) {
    EXPECT_EQ(laws(std::string("--gtest_filter=") + flags).exit_code, 1) << flags;
  }
}

}  // namespace
}  // namespace crosscheck
