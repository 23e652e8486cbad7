#include <csignal>

#include "sums.hpp"

namespace crosscheck::test {
namespace {

TEST_F(Sums, AFormatAloneFindsAnOverflowAndTellsWhatMatters) {
  const Json found = report({"narrow.c", "--reference", "sums/reference.c", "--input-format",
                             "sums/input.format", "--junit", "result.xml"});
  EXPECT_VERDICT(found, "wrong-answer");
  EXPECT_EQ(found["input"], "3\n147483648 1000000000 1000000000\n");
  EXPECT_EQ(found["nearest_passing_input"], "3\n147483647 1000000000 1000000000\n");
  EXPECT_EQ(found["validated"], true);
  EXPECT_EQ(found["input"], read(found["file"].get<std::string>()));
  EXPECT_CONTAINS(found["replay"].get<std::string>(), "--reference sums/reference.c");
  EXPECT_CONTAINS(read("result.xml"), "<failure type=\"wrong-answer\"");

  EXPECT_EQ(report({"sums", "three.c", "--out", "other"})["pattern"], "3\n? ? ?\n");
  EXPECT_EQ(report({"sums", "three.c", "--no-explain"})["explained"], false);
  EXPECT_VERDICT(report({"sums", "right.c", "--cases", "100"}), "no-failure-found");
}

TEST_F(Sums, AFormatAloneReachesTheGreatestLength) {
  write("short.c", summing("if (n == 2000) abort();"));
  const Json found = report({"sums", "short.c", "--no-explain"});
  EXPECT_VERDICT(found, "runtime-error");
  EXPECT_EQ(found["input"].get<std::string>().size(), 5 + 2 * 2000U);
}

TEST_F(Sums, AGeneratorAloneShrinksWithinWhatHeldInItsCases) {
  write("gen.c", sorted_lists);
  const Json found = report({"three.c", "--reference", "right.c", "--generator", "gen.c"});
  EXPECT_EQ(found["input"], "3\n1 2 3\n");
  EXPECT_EQ(found["validated"], false);
  EXPECT_TRUE(found["generated_input"].get<std::string>().starts_with("5\n"));
  EXPECT_CONTAINS(hunt({"three.c", "--reference", "right.c", "--generator", "gen.c"}).out,
                  "No format or validator vouches");
}

TEST_F(Sums, AValidatorGuardsEveryStep) {
  write("gen.c", sorted_lists);
  write("even.c",
        summing("for (int i = 0; i < n; ++i) if (a[i] < 1) abort(); return n % 2 ? 43 : 42;"));
  const Json found = report(
      {"three.c", "--reference", "right.c", "--generator", "gen.c", "--validator", "even.c"});
  EXPECT_EQ(found["input"], "4\n1 1 1 1\n");
  EXPECT_EQ(found["validated"], true);
  EXPECT_CONTAINS(found["err"].get<std::string>(), "gen.c prints invalid cases");
}

TEST_F(Sums, WalksFromValidCasesWhereAValidatorRefusesMost) {
  write("sevens.c", summing("for (int i = 0; i < n; ++i) if (a[i] % 7 != 3) return 43;"));
  write("two.c", summing("if (n == 2 && a[0] != a[1]) abort();"));
  EXPECT_VERDICT(
      report({"sums", "two.c", "--validator", "sevens.c", "--cases", "200", "--no-explain"}),
      "runtime-error");
  const Json sizes =
      report({"sums", "right.c", "--validator", "sevens.c", "--cases", "40"})["sizes"];
  EXPECT_GT(sizes["compared"]["most_bytes"], 2000);
  const std::string passed =
      hunt({"sums", "right.c", "--validator", "sevens.c", "--cases", "40"}).out;
  EXPECT_CONTAINS(passed, "The validator refused");
  EXPECT_CONTAINS(passed, "A generator of valid cases would test more");
}

TEST_F(Sums, AGeneratorTakesArguments) {
  write("gen.c", generating("printf(\"1\\n%s\\n\", count == 3 ? words[2] : \"0\");"));
  write("dies.c", summing("abort();"));
  EXPECT_EQ(report({"dies.c", "--generator", "gen.c {seed} 5", "--no-explain"})["generated_input"],
            "1\n5\n");
  EXPECT_CONTAINS(hunt({"dies.c", "--generator", "gone.c {seed}"}).err,
                  "gone.c, which does not exist");
}

TEST_F(Sums, NoReferenceIsNeeded) {
  fs::remove(path("sums/reference.c"));
  write("dies.c", summing("if (n >= 3) abort();"));
  const Json found = report({"dies.c", "--input-format", "sums/input.format"});
  EXPECT_EQ(found["input"], "3\n1 1 1\n");
  EXPECT_EQ(found["answers_compared"], false);
  EXPECT_TRUE(hunt({"sums", "three.c", "--cases", "20"})
                  .out.starts_with("no-failure-found: answers were not compared"));
  EXPECT_EQ(command({"validate", "sums"}, "1\n1\n").exit_code, 0);
  EXPECT_EQ(command({"validate", "--input-format", "sums/input.format"}, "1\n0\n").exit_code, 1);
  EXPECT_CONTAINS(command({"solve", "sums"}, "1\n1\n").err, "no answers for solve");

  const Outcome judged = command(
      {"judge", "three.c", "dies.c", "--input-format", "sums/input.format", "--count", "20"});
  EXPECT_TRUE(judged.out.starts_with("answers were not compared")) << judged.err;
  EXPECT_CONTAINS(judged.out, "1 of 2 solutions accepted on 20 tests");

  write("sums/samples/1.in", "3\n5 6 7\n");
  write("sums/samples/1.ans", "18\n");
  EXPECT_EQ(report({"sums", "three.c"})["expected"], "18\n");
}

TEST_F(Sums, WithNoReferenceOnlyACheckerThatNeedsNoAnswerConvicts) {
  fs::remove(path("sums/reference.c"));
  write_script("positive", "case $(cat $2) in -*) exit 1;; esac");
  write_script("equal", "cmp -s $2 $3");
  EXPECT_VERDICT(report({"sums", "narrow.c", "--checker", "positive", "--no-explain"}),
                 "wrong-answer");
  const Json passed = report({"sums", "right.c", "--checker", "equal", "--cases", "20"});
  EXPECT_VERDICT(passed, "no-failure-found");
  EXPECT_CONTAINS(passed["err"].get<std::string>(), "it needs an answer");
}

TEST_F(Sums, WarnsOfAGeneratorThatAlwaysPrintsTheSame) {
  write("gen.c", generating("puts(\"1\\n1\");"));
  EXPECT_CONTAINS(
      hunt({"right.c", "--reference", "right.c", "--generator", "gen.c", "--cases", "20"}).err,
      "gen.c prints the same case again");
}

TEST_F(Sums, ShrinksAGivenCaseHoweverItWasSaved) {
  std::string large =
      "\xEF\xBB\xBF"
      "2000\r\n";
  for (int value = 0; value < 2000; ++value) large += std::to_string(value + 7) + ' ';
  write("failed.in", large);
  EXPECT_EQ(report({"sums", "three.c", "--shrink", "failed.in"})["input"], "3\n1 1 1\n");
  EXPECT_EQ(report({"three.c", "--reference", "right.c", "--shrink", "failed.in"})["input"],
            "3\n7 8 9\n");
  EXPECT_VERDICT(report({"sums", "right.c", "--shrink", "failed.in"}), "no-failure-found");
}

// No part of the given case fails, since each of its values counts.
TEST_F(Sums, LeavesALongCaseForASmallOneThatFails) {
  std::string large = "2000\n";
  for (int value = 0; value < 2000; ++value) large += "1000003 ";
  write("failed.in", large);
  write("same.c", summing("if (sum == 2000006000 || (n == 1 && sum == 4)) sum = 0;"));
  EXPECT_EQ(report({"sums", "same.c", "--shrink", "failed.in"})["input"], "1\n4\n");

  write("other.c",
        summing("if (n == 1 && sum == 4) abort(); if (n == 2000 && a[0] == a[1999] && sum == "
                "2000006000) sum = 0;"));
  const Json found = report({"sums", "other.c", "--shrink", "failed.in", "--seconds", "2"});
  EXPECT_VERDICT(found, "runtime-error");
  EXPECT_EQ(found["input"], "1\n4\n");
  EXPECT_CONTAINS(found["err"].get<std::string>(), "a long case gets the verdict wrong-answer");
}

TEST_F(Sums, ASlowProgramGetsAVerdictFromFewerCases) {
  write("slow.c", summing("usleep(30000);"));
  const Json found = report({"sums", "slow.c", "--seconds", "2", "--jobs", "2"});
  EXPECT_VERDICT(found, "no-failure-found");
  EXPECT_LT(found["runs"], 300);
}

TEST_F(Sums, ASlowReferenceGetsWhatItCanAffordAndTheSolutionTheRest) {
  write("sums/reference.c", summing("if (n > 30) for (volatile int i = 0;;) i = 0;"));
  write("short.c", summing("if (n > 1000) abort();"));
  const Json found = report({"sums", "short.c", "--no-explain"});
  EXPECT_VERDICT(found, "runtime-error");
  EXPECT_GT(found["sizes"]["compared"]["cases"], 5);
  EXPECT_LT(found["sizes"]["compared"]["most_bytes"], 400);
  EXPECT_GT(found["sizes"]["solution_alone"]["most_bytes"], 2000);
}

TEST_F(Sums, BlamesThePartThatFails) {
  write("sums/problem.yaml", "limits: {time_limit: 0.5}");
  write("crash.c", summing("if (n == 2) *(volatile int*)0 = 0;"));
  write("stuck.c", summing("if (n == 2) for (volatile int i = 0;;) i = 0;"));
  write("broken.c", "int main( {");
  write("invalid.c", generating("puts(\"0\");"));
  write("picky.c", "int main() { return 1; }");
  write("gives_up.c", "int main() { return 3; }");
  const std::vector<std::pair<Words, std::string>> cases = {
      {{"--reference", "crash.c"}, "the reference crash.c crashed with SIGSEGV"},
      {{"--reference", "stuck.c", "--cases", "8"}, "the reference stuck.c hangs"},
      {{"--reference", "broken.c"}, "the reference broken.c does not compile"},
      {{"--generator", "picky.c"}, "the generator picky.c with the seed"},
      {{"--validator", "crash.c"}, "the validator crash.c crashed"},
      {{"--checker", "picky.c"}, "the checker picky.c refuses the answer"},
      {{"--checker", "gives_up.c"}, "the checker gives_up.c gave no verdict"}};
  for (auto [arguments, cause] : cases) {
    arguments.insert(arguments.begin(), {"sums", "right.c"});
    const Outcome outcome = hunt(arguments);
    EXPECT_EQ(outcome.exit_code, 2) << outcome.out;
    EXPECT_CONTAINS(outcome.err, cause);
    if (arguments[3] == "broken.c" || arguments[2] == "--generator") continue;
    EXPECT_CONTAINS(outcome.err, "It is saved as crosscheck-failures/sums/");
    fs::remove_all(path("crosscheck-failures"));
  }
  EXPECT_CONTAINS(hunt({"right.c", "--reference", "right.c", "--generator", "invalid.c",
                        "--validator", "picky.c"})
                      .err,
                  "invalid.c printed no valid case");

  write("sums/samples/1.in", "2\n1 2\n");
  write("sums/samples/1.ans", "4\n");
  const Outcome outcome = hunt({"sums", "narrow.c"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_CONTAINS(outcome.err, "reference.c fails the sample sums/samples/1.in");
}

TEST_F(Sums, DropsAShrunkCaseThatTheReferenceFailsOn) {
  write("sums/reference.c", summing("if (n == 3) abort();"));
  write("failed.in", "6\n9 9 9 9 9 9\n");
  EXPECT_EQ(report({"sums", "three.c", "--shrink", "failed.in"})["input"], "4\n1 1 1 1\n");
}

TEST_F(Sums, LongNumbersForShortOnesAreNoFlood) {
  const auto printing = [](const std::string& number) {
    return summing("for (int i = 0; i < 50000; ++i) puts(\"" + number + "\");");
  };
  write("sums/reference.c", printing("0"));
  write("sums/problem.yaml", "validator_flags: float_tolerance 0.01\n");
  write("precise.c", printing("0.000000000000000000000000000000"));
  write("huge.c", printing("-9223372036854775808"));
  EXPECT_VERDICT(report({"sums", "precise.c", "--cases", "2"}), "no-failure-found");
  EXPECT_VERDICT(report({"sums", "huge.c", "--no-explain"}), "wrong-answer");
}

TEST_F(Sums, JudgesByTheToleranceOrTheChecker) {
  write("near.c", summing("printf(\"%.3f\\n\", sum + 0.001); return 0;"));
  const Words near = {"sums", "near.c", "--cases", "30"};
  EXPECT_VERDICT(report(near), "wrong-answer");
  write("sums/problem.yaml", "limits:\n  time_limit: 3\nvalidator_flags: float_tolerance 0.01\n");
  const Json within = report(near);
  EXPECT_VERDICT(within, "no-failure-found");
  EXPECT_EQ(within["limits"]["seconds"], 3);

  write_script("sums/checker", "grep -q '[.]' \"$2\" || exit 0; echo has a point >&2; exit 1");
  EXPECT_EQ(report(near)["reason"], "has a point");
}

TEST_F(Sums, ALongHuntGoesOnFromWhereItStopped) {
  write("sums/engine.c", summing(""));
  const Words arguments = {"sums", "--seconds", "0.3", "--out", "long"};
  const Json first = report(arguments);
  const Json second = report(arguments);
  EXPECT_FALSE(first.contains("passed_earlier"));
  EXPECT_EQ(second["passed_earlier"], first["runs"]);
  write("sums/engine.c", summing("if (n < 0) abort();"));
  EXPECT_FALSE(report(arguments).contains("passed_earlier"));
}

TEST_F(Sums, CtrlCReportsAndSavesTheBestSoFar) {
  write("failed.in", "6\n9 9 9 9 9 9\n");
  write_script("wrong.sh", "read n; [ \"$n\" = 6 ] || kill -INT \"$HUNT\"; echo 0");
  const Outcome outcome =
      run({"hunt", "sums", "wrong.sh", "--shrink", "failed.in", "--json"}, "", [&] {
        std::signal(SIGINT, SIG_DFL);
        setenv("HUNT", std::to_string(getpid()).c_str(), 1);
        setenv("XDG_CACHE_HOME", environment["XDG_CACHE_HOME"].c_str(), 1);
      });
  EXPECT_EQ(outcome.exit_code, 128 + SIGINT);
  const Json found = Json::parse(outcome.out);
  EXPECT_VERDICT(found, "wrong-answer");
  EXPECT_EQ(found["interrupted"], true);
  EXPECT_EQ(found["minimal"], false);
  EXPECT_EQ(found["input"], read(found["file"].get<std::string>()));
}

}  // namespace
}  // namespace crosscheck::test
