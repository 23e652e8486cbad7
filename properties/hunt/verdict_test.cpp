// Finding, confirming, shrinking and explaining, with solutions in shell.
#include "doubling.hpp"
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
    more.insert(more.begin(), {"double", "s"});
    return hunter.report(more);
  }
  // Shell that holds on the first `times` occasions.
  [[nodiscard]] std::string at_first(int times) const {
    const std::string tally = hunter.path("tally");
    return "echo >>" + tally + "; [ $(wc -l <" + tally + ") -le " + std::to_string(times) + " ]";
  }

  Hunter hunter{doubling()};
};

TEST_F(Hunt, CountsTheCasesThatARightProgramPassed) {
  Json report = hunt_faulty("0", ":", {"--cases", "320"});
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_EQ(report["runs"], 320);
  EXPECT_NEAR(report["classes"]["odd"].get<int>(), 160, 40);
  EXPECT_FALSE(report.contains("input"));
  EXPECT_FALSE(fs::exists(hunter.path("crosscheck-failures")));

  const Outcome text = hunter.hunt({"double", "s", "--cases", "1"});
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
  const std::string text = hunter.hunt({"double", "s"}).out;
  EXPECT_CONTAINS(text, "Input:\n500\n\nExpected:\n1000\n\nOutput:\n0\n");
  EXPECT_CONTAINS(text, "It behaves like a fear of size (large).\n");
  EXPECT_CONTAINS(text, "also like its twin (large-too).\n");
  EXPECT_CONTAINS(text, "\ncrosscheck hunt double s --replay crosscheck-failures/double/");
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
  const std::string text = hunter.hunt({"double", "s"}).out;
  EXPECT_CONTAINS(text, "no known mistake");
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

TEST_F(Hunt, DoesNotShrinkATimeOutToACaseThatIsMerelySlow) {
  Json report = hunt_faulty("n == 777 || n == 776",
                            "[ $n = 777 ] && while :; do :; done; "
                            "while read -r _ _ _ _ _ _ _ _ _ _ _ _ _ u s _ </proc/$$/stat; "
                            "[ $((u + s)) -lt 5 ]; do :; done",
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
  const Outcome outcome = hunter.hunt({"double", "s"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_CONTAINS(outcome.out, "output varies");
  EXPECT_EQ(outcome.out.find("Diagnosis"), std::string::npos);
}

TEST_F(Hunt, DoesNotShrinkToACaseThatFailedByChance) {
  Json report =
      hunt_faulty("n == 777 || n == 0", "{ [ $n = 777 ] || { " + at_first(1) + "; }; } && n=1");
  EXPECT_VERDICT(report, "wrong-answer");
  EXPECT_EQ(report["input"], "777\n");
  EXPECT_EQ(report["varies"], true);
}

TEST_F(Hunt, IsInconclusiveIfTheStrongestCasesDidNotRun) {
  write_faulty("1", "sleep 0.05");
  const Outcome outcome = hunter.hunt({"double", "s", "--seconds", "0.1", "--jobs", "2"});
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
  hunter.write("kept/double/bad.in", "1000\n");
  Json first = hunt_faulty("n % 97 == 5", "n=0", {"--out", "kept"});
  EXPECT_GT(first["runs_to_failure"], 1);
  EXPECT_CONTAINS(first["err"].get<std::string>(), "skipped a saved case: kept/double/bad.in:1:");
  EXPECT_EQ(hunter.report({"double", "s", "--out", "kept"})["runs_to_failure"], 1);
}

TEST_F(Hunt, UniformCasesLeaveOutSavedAndHardOnes) {
  hunter.write("crosscheck-failures/double/a.in", "777\n");
  Json report = hunt_faulty("n == 777", "n=0", {"--uniform", "--cases", "20"});
  EXPECT_VERDICT(report, "no-failure-found");
}

TEST_F(Hunt, ReplaysOneCaseAsItIs) {
  hunter.write("-big.in", "900\n");
  hunter.write("small.in", "9\n");
  hunter.write("bad.in", "nine\n");
  Json report = hunt_faulty("n >= 500", "n=0", {"--replay=-big.in", "--time-limit", "3"});
  EXPECT_EQ(report["input"], "900\n");
  EXPECT_EQ(report["replay"], "crosscheck hunt double s --time-limit 3 --replay ./-big.in");
  EXPECT_EQ(hunter.report({"double", "s", "--replay", "small.in"})["runs"], 1);
  EXPECT_EQ(hunter.hunt({"double", "s", "--replay", "bad.in"}).exit_code, 2);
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
  const std::string text = hunter.hunt({"double", "s"}).out;
  EXPECT_CONTAINS(text, " more lines]\n");
  EXPECT_CONTAINS(text, "000...\n");
  const auto printable = [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); };
  EXPECT_TRUE(std::ranges::all_of(text, printable)) << text;
  EXPECT_TRUE(std::ranges::all_of(hunter.hunt({"double", "s", "--json"}).out, printable));
}

TEST(BareProblem, IsHuntedWithoutShrinkingOrDiagnosis) {
  Hunter hunter(bare_doubling());
  hunter.write_script("s", "read n; echo $((n < 900 ? 2 * n : 0))");
  Json report = hunter.report({"double", "s"});
  EXPECT_VERDICT(report, "wrong-answer");
  EXPECT_GE(std::stoi(report["input"].get<std::string>()), 900);
  EXPECT_EQ(report["diagnosis"], Json::array());
}

TEST(FaultyProblem, NeverConvictsTheProgram) {
  Problem invalid = bare_doubling();
  invalid.generate = [](Random&) { return "1000\n"; };
  Problem disagreeing = bare_doubling();
  disagreeing.engine = [](auto) { return "-1\n"; };
  for (const auto& [problem, code] : {std::pair(invalid, 2), {disagreeing, 3}}) {
    EXPECT_EQ(Hunter(problem).hunt({"double", "--command", "true"}).exit_code, code);
  }
}

}  // namespace
}  // namespace crosscheck::test
