// Finding, confirming, shrinking and explaining, with solutions in shell.
#include <fcntl.h>

#include "crosscheck/harness/choices/described_domain.hpp"
#include "crosscheck/harness/system/descriptor.hpp"
#include "crosscheck/tests/support/doubling.hpp"
#include "hunter.hpp"

namespace crosscheck::test {
namespace {

class Hunt : public testing::Test {
 protected:
  // A right solution, except that it does `fault` first whenever `condition` holds for $n.
  void write_faulty(const std::string& condition, const std::string& fault) const {
    hunter.write_script(
        "s", "read n; if [ $((" + condition + ")) = 1 ]; then " + fault + "; fi; echo $((2 * n))");
  }
  Json hunt_faulty(const std::string& condition, const std::string& fault, Words more = {}) {
    write_faulty(condition, fault);
    more.insert(more.begin(), {"doubling", "s"});
    return hunter.report(more);
  }
  // Shell that holds on the first `times` occasions.
  [[nodiscard]] std::string at_first(int times) const {
    const std::string tally = hunter.path("tally");
    return "echo >>" + tally + "; [ $(wc -l <" + tally + ") -le " + std::to_string(times) + " ]";
  }

  Hunter hunter{full_doubling()};
};

TEST_F(Hunt, CountsTheCasesThatARightProgramPassed) {
  Json report = hunt_faulty("0", ":", {"--cases", "320"});
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_EQ(report["runs"], 320);
  EXPECT_NEAR(report["classes"]["odd"].get<int>(), 160, 40);
  EXPECT_FALSE(report.contains("input"));
  EXPECT_FALSE(fs::exists(hunter.path("crosscheck-failures")));

  const Outcome text = hunter.hunt({"doubling", "s", "--cases", "1"});
  EXPECT_CONTAINS(text.out, "no-failure-found: 1 case passed");
  EXPECT_CONTAINS(text.out, "  large: 1  odd: 1\n");
  EXPECT_EQ(text.err, "");
}

TEST_F(Hunt, ShrinksAWrongAnswerAndNamesItsMistake) {
  Json report = hunt_faulty("n >= 500 && n % 2", "n=0");
  EXPECT_VERDICT(report, "wrong-answer");
  EXPECT_EQ(report["format"], 1);
  EXPECT_EQ(report["runs_to_failure"], 1);
  EXPECT_EQ(report["output"], "0\n");
  EXPECT_EQ(report["minimal"], true);
  EXPECT_EQ(report["varies"], false);
  EXPECT_EQ(report["mistakes"], Json({"large-odd"}));
  EXPECT_EQ(report["diagnosis"], Json({"behaves like a fear of odd size"}));
  EXPECT_EQ(report["input"], hunter.read(report["file"].get<std::string>()));
}

TEST_F(Hunt, PrintsTheCaseAndEveryMistakeThatFits) {
  write_faulty("n >= 500", "n=0");
  const std::string text = hunter.hunt({"doubling", "s"}).out;
  EXPECT_CONTAINS(text, "Input:\n500\n\nExpected:\n1000\n\nOutput:\n0\n");
  EXPECT_CONTAINS(text, "It behaves like a fear of size (large).\n");
  EXPECT_CONTAINS(text, "also like its twin (large-too).\n");
  EXPECT_CONTAINS(text, "\ncrosscheck hunt doubling s --replay crosscheck-failures/doubling/");
}

TEST_F(Hunt, NamesNoMistakeThatExplainsOnlyPart) {
  // It passes where the mistake fails; it fails where that passes; it fails in another way.
  for (const auto& [condition, fault] :
       {std::pair("n >= 550", "n=0"), {"n >= 450", "n=0"}, {"n >= 500", "n=1"}}) {
    Json report = hunt_faulty(condition, fault);
    EXPECT_VERDICT(report, "wrong-answer");
    EXPECT_EQ(report["diagnosis"], Json::array()) << condition;
  }
}

TEST_F(Hunt, TellsWhatTheFailingCasesShare) {
  write_faulty("n >= 600", "n=0");
  const std::string text = hunter.hunt({"doubling", "s"}).out;
  EXPECT_CONTAINS(text, "No known mistake fits exactly. The closest is a fear of size");
  EXPECT_CONTAINS(text, "a case that is large;");
  EXPECT_EQ(text.find("is odd"), std::string::npos) << text;
}

TEST_F(Hunt, KeepsTheVerdictWhileShrinking) {
  Json report = hunt_faulty("n >= 100", "[ $n -ge 700 ] && kill -SEGV $$; n=0");
  EXPECT_VERDICT(report, "runtime-error");
  EXPECT_EQ(report["input"], "700\n");
  EXPECT_CONTAINS(report["reason"].get<std::string>(), "SIGSEGV");
}

TEST_F(Hunt, ConvictsARightAnswerWithABadExitCode) {
  Json report = hunt_faulty("n >= 700", "echo $((2 * n)); exit 3");
  EXPECT_VERDICT(report, "runtime-error");
  EXPECT_EQ(report["reason"], "exited with code 3");
}

TEST_F(Hunt, GivesEachLimitItsVerdict) {
  Json loop = hunt_faulty("n >= 776", "while :; do :; done", {"--time-limit", "0.1"});
  EXPECT_VERDICT(loop, "time-limit");
  EXPECT_EQ(loop["input"], "776\n");
  EXPECT_EQ(loop["shared_classes"], Json({"large"}));
  Json hoard = hunt_faulty("n == 777", "exec tail /dev/zero", {"--memory-limit", "32"});
  EXPECT_VERDICT(hoard, "memory-limit");
  Json flood = hunt_faulty("n == 777", "yes");
  EXPECT_VERDICT(flood, "output-limit");
  EXPECT_LE(flood["output"].get<std::string>().size(), 4096);
}

TEST_F(Hunt, ConvictsEndlessSleepButNotANap) {
  const Words once = {"--cases", "1", "--time-limit", "0.1"};
  Json nap = hunt_faulty("1", "sleep 0.3", once);
  EXPECT_VERDICT(nap, "no-failure-found");
  Json coma = hunt_faulty("n == 777", "sleep 600", once);
  EXPECT_VERDICT(coma, "time-limit");
  EXPECT_CONTAINS(coma["reason"].get<std::string>(), "slept or waited");
}

// Shell that uses 50 ms of CPU time.
const std::string dawdle =
    "while read -r _ _ _ _ _ _ _ _ _ _ _ _ _ u s _ </proc/$$/stat; [ $((u + s)) -lt 5 ]; do :; "
    "done";

TEST_F(Hunt, ShrinksAWrongAnswerThroughAStepThatIsMuchSlower) {
  Json report = hunt_faulty("n == 777 || n == 776", "[ $n = 776 ] && " + dawdle + "; n=0",
                            {"--time-limit", "0.25"});
  EXPECT_VERDICT(report, "wrong-answer");
  EXPECT_EQ(report["input"], "776\n");
}

TEST_F(Hunt, EndsTheDiagnosisOfAWrongAnswerAtTheFirstTimeOut) {
  Json report = hunt_faulty("n == 777 || n > 800", "[ $n = 777 ] || while :; do :; done; n=0",
                            {"--time-limit", "0.1"});
  EXPECT_VERDICT(report, "wrong-answer");
  EXPECT_EQ(report["compared"]["failures"], 2);
  EXPECT_EQ(report["diagnosis"], Json::array());
}

TEST_F(Hunt, DoesNotShrinkATimeOutToACaseThatIsMerelySlow) {
  Json report =
      hunt_faulty("n == 777 || n == 776", "[ $n = 777 ] && while :; do :; done; " + dawdle,
                  {"--time-limit", "0.25"});
  EXPECT_VERDICT(report, "time-limit");
  EXPECT_EQ(report["input"], "777\n");
}

TEST_F(Hunt, ForgivesATimeOutThatDoesNotComeAgain) {
  Json report = hunt_faulty("n == 777", at_first(1) + " && while :; do :; done",
                            {"--time-limit", "0.1", "--cases", "20"});
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_EQ(report["runs"], 20);
}

TEST_F(Hunt, DoesNotConvictOnAFailureThatDoesNotComeAgain) {
  Json report = hunt_faulty("n == 777", at_first(1) + " && n=0", {"--cases", "20"});
  EXPECT_VERDICT(report, "inconclusive");
  EXPECT_EQ(report["runs"], 20);
  EXPECT_EQ(report["varies"], true);
  EXPECT_EQ(report["input"], "777\n");
}

TEST_F(Hunt, ReportsAProgramWhoseOutputVaries) {
  write_faulty("n >= 500", "n=$$");
  const Outcome outcome = hunter.hunt({"doubling", "s"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_CONTAINS(outcome.out, "output varies");
  EXPECT_EQ(outcome.out.find("Diagnosis"), std::string::npos);
}

TEST_F(Hunt, DoesNotShrinkToACaseThatFailedByChance) {
  Json report =
      hunt_faulty("n == 777 || n == 1", "{ [ $n = 777 ] || { " + at_first(1) + "; }; } && n=0");
  EXPECT_VERDICT(report, "wrong-answer");
  EXPECT_EQ(report["input"], "777\n");
  EXPECT_EQ(report["varies"], true);
}

TEST_F(Hunt, IsInconclusiveIfTheStrongestCasesDidNotRun) {
  write_faulty("1", "sleep 0.05");
  const Outcome outcome = hunter.hunt({"doubling", "s", "--seconds", "0.1", "--jobs", "2"});
  EXPECT_EQ(outcome.exit_code, 4);
  EXPECT_CONTAINS(outcome.out, "of the 300 strongest cases");
}

TEST_F(Hunt, GivesTheSameResultForAnyJobs) {
  const auto result = [&](const char* seed, const char* jobs) {
    fs::remove_all(hunter.path("crosscheck-failures"));
    Json report = hunt_faulty("n % 97 == 5", "n=0", {"--seed", seed, "--jobs", jobs});
    report.erase("seconds");
    return report;
  };
  const Json alone = result("5", "1");
  EXPECT_EQ(alone, result("5", "7"));
  EXPECT_NE(alone["runs_to_failure"], result("6", "2")["runs_to_failure"]);
}

TEST_F(Hunt, RunsSavedCasesFirstAndSkipsInvalidOnes) {
  hunter.write("kept/doubling/bad.in", "1001\n");
  Json first = hunt_faulty("n % 97 == 5", "n=0", {"--out", "kept"});
  EXPECT_GT(first["runs_to_failure"], 1);
  EXPECT_CONTAINS(first["err"].get<std::string>(), "skipped a saved case: kept/doubling/bad.in:1:");
  EXPECT_EQ(hunter.report({"doubling", "s", "--out", "kept"})["runs_to_failure"], 1);
}

TEST_F(Hunt, UniformCasesLeaveOutSavedAndHardOnes) {
  hunter.write("crosscheck-failures/doubling/a.in", "777\n");
  Json report = hunt_faulty("n == 777", "n=0", {"--uniform", "--cases", "20"});
  EXPECT_VERDICT(report, "no-failure-found");
}

TEST_F(Hunt, ReplaysOneCaseAsItIs) {
  hunter.write("-big.in", "900\n");
  hunter.write("small.in", "9\n");
  hunter.write("bad.in", "nine\n");
  Json report = hunt_faulty("n >= 500", "n=0", {"--replay=-big.in", "--time-limit", "3"});
  EXPECT_EQ(report["input"], "900\n");
  EXPECT_EQ(report["replay"], "crosscheck hunt doubling s --time-limit 3 --replay ./-big.in");
  EXPECT_EQ(hunter.report({"doubling", "s", "--replay", "small.in"})["runs"], 1);
  EXPECT_EQ(hunter.hunt({"doubling", "s", "--replay", "bad.in"}).exit_code, 2);
}

TEST_F(Hunt, GivesAPastedCaseToTheProgramInTheJudgesFormat) {
  hunter.write("pasted.in", "\xEF\xBB\xBF\r\n 900 \r\n");
  EXPECT_EQ(hunt_faulty("n >= 500", "n=0", {"--replay", "pasted.in"})["input"], "900\n");
  hunter.write("crosscheck-failures/doubling/mine.in", "123");
  EXPECT_EQ(hunt_faulty("n == 123", "n=0")["runs_to_failure"], 1);
}

TEST_F(Hunt, RunsTheSmallestSavedCaseFirst) {
  hunter.write("crosscheck-failures/doubling/a.in", "123\n");
  hunter.write("crosscheck-failures/doubling/b.in", "12\n");
  EXPECT_EQ(hunt_faulty("n == 12 || n == 123", "n=0")["input"], "12\n");
}

TEST_F(Hunt, ShowsItsProgressOnATerminalAndThenErasesIt) {
  const Descriptor terminal(posix_openpt(O_RDWR | O_NOCTTY), "open a terminal");
  ASSERT_EQ(unlockpt(terminal.get()), 0);
  write_faulty("n == 777 || n == 1", "sleep 0.21; [ $n = 777 ] && n=0");
  hunter.run({"hunt", "doubling", "s", "--jobs", "1"}, "",
             [&] { dup2(open(ptsname(terminal.get()), O_WRONLY), STDERR_FILENO); });
  std::string shown;
  for (char byte = 0; read(terminal.get(), &byte, 1) == 1;) shown += byte;
  EXPECT_CONTAINS(shown, "\r\x1b[Ksearching: 1 run\r");
  EXPECT_CONTAINS(shown, "shrinking it for at most 50 s: ");
  EXPECT_TRUE(shown.ends_with("\r\x1b[K")) << shown;
}

TEST_F(Hunt, StillReportsACaseThatItCannotSave) {
  hunter.write("taken", "");
  Json report = hunt_faulty("n >= 500", "n=0", {"--out", "taken"});
  EXPECT_EQ(report["input"], "500\n");
  EXPECT_CONTAINS(report["err"].get<std::string>(), "not saved");
}

TEST_F(Hunt, EscapesAndAbridgesWhatTheProgramPrinted) {
  write_faulty("n == 777",
               R"(printf '\033[2J\377\302\233\177\n'; seq 5000; printf '\a%0300d' >&2)");
  const std::string text = hunter.hunt({"doubling", "s"}).out;
  EXPECT_CONTAINS(text, " more lines]\n");
  EXPECT_CONTAINS(text, "000...\n");
  const auto printable = [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); };
  EXPECT_TRUE(std::ranges::all_of(text, printable)) << text;
  EXPECT_TRUE(std::ranges::all_of(hunter.hunt({"doubling", "s", "--json"}).out, printable));
}

TEST(SlowProgram, IsShrunkByTheBoldStepsAndDiagnosedFromFewerCases) {
  const auto every_step = [](std::string_view input) {
    Words steps;
    for (int less = 1; less < std::stoi(std::string(input)); ++less) {
      steps.push_back(std::to_string(less) + '\n');
    }
    return steps;
  };
  const Problem problem =
      with_case_parts(full_doubling(), [&](auto& parts) { parts.shrink_steps = every_step; });
  const auto hunt = [&](const std::string& cpu_microseconds) {
    Hunter hunter(problem);
    hunter.write("a.c",
                 "#include <stdio.h>\n#include <time.h>\nint main() { int n; scanf(\"%d\", &n);"
                 "if (n == 777 || n == 150) { while (clock() < " +
                     cpu_microseconds + "); n = 0; } printf(\"%d\", 2 * n); }");
    return hunter.report({"doubling", "a.c"});
  };
  Json slow = hunt("40000");
  EXPECT_EQ(slow["input"], "777\n");
  EXPECT_EQ(slow["minimal"], true);
  EXPECT_LE(slow["compared"]["passes"], 100);
  Json quick = hunt("0");
  EXPECT_EQ(quick["input"], "150\n");
  EXPECT_GT(quick["compared"]["passes"], 200);
}

TEST(BareProblem, IsShrunkByItsChoicesAndNotDiagnosed) {
  Hunter hunter(doubling());
  hunter.write_script("s", "read n; echo $((n < 900 ? 2 * n : 0))");
  Json report = hunter.report({"doubling", "s"});
  EXPECT_VERDICT(report, "wrong-answer");
  EXPECT_EQ(report["input"], "900\n");
  EXPECT_EQ(report["minimal"], true);
  EXPECT_EQ(report["diagnosis"], Json::array());
}

TEST(FaultyProblem, NeverConvictsTheProgram) {
  const Problem invalid = with_case_parts(
      doubling(), [](auto& parts) { parts.generate = [](Random&) { return "1001\n"; }; });
  Problem disagreeing = doubling();
  disagreeing.engine = [](auto) { return "-1\n"; };
  for (const auto& [problem, code] : {std::pair(invalid, 2), {disagreeing, 3}}) {
    EXPECT_EQ(Hunter(problem).hunt({"doubling", "--command", "true"}).exit_code, code);
  }
}

}  // namespace
}  // namespace crosscheck::test
