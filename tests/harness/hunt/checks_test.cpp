// The checked builds, the constants of sources, and where a hunt's time goes.
#include <csignal>
#include <set>

#include <gtest/gtest.h>

#include "crosscheck/harness/choices/described_domain.hpp"
#include "crosscheck/harness/choices/reader_domain.hpp"
#include "crosscheck/harness/folders/folder_domain.hpp"
#include "crosscheck/harness/hunt/constants.hpp"
#include "crosscheck/harness/hunt/lanes.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"
#include "crosscheck/tests/support/doubling.hpp"
#include "hunter.hpp"

namespace crosscheck::test {
namespace {

std::string doubler(const std::string& body) {
  return "#include <stdio.h>\n#include <stdlib.h>\nint cells[4], spare[4];\n"
         "int deep(int n) { volatile char pad[8]; pad[0] = 0; return n ? deep(n - 1) + pad[0] : 0; "
         "}\n"
         "int main() { int n; scanf(\"%d\", &n);\n" +
         body + "\nprintf(\"%d\\n\", 2 * n); }\n";
}

class Checks : public testing::Test {
 protected:
  Checks() { hunter.has_checked_builds = true; }

  Json hunt(const std::string& body, Words more, const std::string& name = "a.c") {
    hunter.write(name, doubler(body));
    more.insert(more.begin(), {"doubling", name, "--no-explain"});
    return hunter.report(more);
  }

  Hunter hunter{full_doubling()};
};

TEST_F(Checks, ReportAHarmlessOverflowWithItsLine) {
  const std::string body = "  spare[0] = n * 4000000;";
  Json found = hunt(body, {"--cases", "5"});
  EXPECT_VERDICT(found, "undefined-behaviour");
  EXPECT_EQ(found["input"], "537\n");
  EXPECT_EQ(found["forgiven_by"], "--no-sanitize");
  EXPECT_CONTAINS(found["reason"].get<std::string>(), "signed integer overflow");
  EXPECT_CONTAINS(found["reason"].get<std::string>(), "a.c:6, in `spare[0] = n * 4000000;`");
  EXPECT_VERDICT(hunt(body, {"--replay", found["file"]}), "undefined-behaviour");
  EXPECT_VERDICT(hunt(body, {"--cases", "5", "--no-sanitize"}), "no-failure-found");
}

TEST_F(Checks, NameTheLineOfABadUseOfTheHeap) {
  hunter.write("a.in", "7\n");
  Json found = hunt("volatile int* p = malloc(4 * n); spare[0] = p[n];", {"--replay", "a.in"});
  EXPECT_VERDICT(found, "undefined-behaviour");
  EXPECT_CONTAINS(found["reason"].get<std::string>(), "(heap-buffer-overflow), at a.c:6");
}

TEST_F(Checks, SeeAValueThatWasNeverSet) {
  hunter.write("a.in", "7\n");
  Json found = hunt("int unset; if (unset == 12345) spare[0] = 1;", {"--replay", "a.in"});
  EXPECT_VERDICT(found, "undefined-behaviour");
  EXPECT_CONTAINS(found["reason"].get<std::string>(), "never set, at a.c:6");
}

TEST_F(Checks, SayWhyABuildWasLeftOut) {
  const Json report = hunt("#ifdef __SANITIZE_ADDRESS__\n#error no\n#endif", {"--cases", "3"});
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_CONTAINS(report["err"].get<std::string>(), "it does not compile for that");
}

TEST_F(Checks, LetARightProgramBe) {
  hunter.write("a.in", "7\n");
  const std::string body =
      "void* volatile leak = malloc(9); leak = 0; int none[n - 7]; n += deep(1000000);"
      "fputs(\"a.c:1:1: runtime error: not really\\n\", stderr);";
  Json report = hunt(body, {"--replay", "a.in", "--memory-limit", "128"});
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_EQ(report["err"], "");
}

TEST_F(Checks, AreNotEvenBuiltForAWrongAnswer) {
  Json found = hunt("spare[0] = n * 4000000; if (n % 97 == 5) n = 0;", {});
  EXPECT_VERDICT(found, "wrong-answer");
  EXPECT_EQ(files_under(hunter.path("cache"), "main").size(), 1);
}

TEST(Budget, CtrlCKeepsAWeakFinding) {
  Hunter hunter(full_doubling());
  hunter.write_script("s", "read n; [ $n = 777 ] && exec echo 1554.0; kill -INT $HUNT; sleep 9");
  const Outcome outcome = hunter.run({"hunt", "doubling", "s", "--json", "--jobs", "1"}, "", [] {
    std::signal(SIGINT, SIG_DFL);
    setenv("HUNT", std::to_string(getpid()).c_str(), 1);
  });
  const Json found = Json::parse(outcome.out);
  EXPECT_VERDICT(found, "wrong-answer");
  EXPECT_EQ(hunter.read(found["file"].get<std::string>()), "777\n");
}

TEST(Budget, CtrlCReportsWhileACaseIsBeingMade) {
  Hunter hunter(with_case_parts(doubling(), [](auto& parts) {
    parts.generate = [](Random&) {
      raise(SIGINT);
      for (const Stopwatch clock; clock.seconds() < 20;) usleep(1000);
      return "1\n";
    };
  }));
  const Stopwatch clock;
  const Outcome outcome = hunter.run({"hunt", "doubling", "--command", "true"}, "",
                                     [] { std::signal(SIGINT, SIG_DFL); });
  EXPECT_CONTAINS(outcome.out, "the hunt was stopped");
  EXPECT_EQ(outcome.exit_code, 128 + SIGINT);
  EXPECT_LT(clock.seconds(), 10);
}

TEST(Budget, ShrinkingEndsWithTheSeconds) {
  Hunter hunter(doubling());
  hunter.write_script("s", "read n; sleep 0.3; echo $((n < 537 ? 2 * n : 0))");
  hunter.write("crosscheck-failures/doubling/a.in", "1000\n");
  Json report = hunter.report({"doubling", "s", "--seconds", "0.5"});
  EXPECT_VERDICT(report, "wrong-answer");
  EXPECT_EQ(report["minimal"], false);
}

TEST(Constants, AreReadAsTheCompilerWould) {
  Constants found;
  hunt::add_constants(
      "int a1000[200'005], M = (int)1e9 + 7, I = 0x3f3f3f3f, B = 1LL << 20; x = 10**6 # it's\n"
      "if (s == \"dream\" || c == 'x') printf(\"%d\\n\", 2.5);",
      found);
  EXPECT_EQ(found.numbers, (std::vector<long long>{200'005, 1'000'000'000, 7, 1'000'000'007,
                                                   0x3f3f3f3f, 20, 1 << 20, 10, 6, 1'000'000}));
  EXPECT_EQ(found.words, (Words{"dream", "x"}));
}

TEST(Lanes, GiveSmallCasesTheTurnsOfLargeOnesThatTakeLong) {
  const Problem problem = doubling();
  const Constants none;
  const auto large_among_200 = [&](double seconds_of_a_large_one) {
    hunt::Lanes lanes(*problem.domain, none, {[](std::uint64_t) { return Case{"large"}; }}, {});
    const CaseSource source = lanes.source();
    int large = 0;
    for (std::uint64_t index = 0; index < 200; ++index) {
      const bool is_large = source.at(index).text == "large";
      large += is_large ? 1 : 0;
      source.note_time(index, is_large ? seconds_of_a_large_one : 0.001);
    }
    return large;
  };
  EXPECT_GE(large_among_200(0.001), 50);
  EXPECT_LE(large_among_200(0.5), 6);
}

TEST(Lanes, GiveTheTurnOfARepeatToALongerCase) {
  const ReaderDomain bits(reader_of(format::Format("s\nwhere\ns in [01]{1,500}\n")), nullptr, 999);
  const Constants none;
  const auto distinct_among_1000 = [&](bool heeds_time) {
    hunt::Lanes lanes(bits, none, {}, {.small_first = 1000, .heeds_time = heeds_time});
    const CaseSource source = lanes.source();
    std::set<std::string> texts;
    for (std::uint64_t index = 0; index < 1000; ++index) texts.insert(source.at(index).text);
    return texts.size();
  };
  EXPECT_GT(distinct_among_1000(true), distinct_among_1000(false) * 3 / 2);
}

TEST(Proof, IsClaimedOnlyIfEveryInputHasRun) {
  Hunter hunter(doubling());
  hunter.write("p/input.format", "a b\nwhere\n1 <= a <= b <= 6\n");
  hunter.write("p/reference.py", "print(sum(map(int, input().split())))\n");
  hunter.write_script("s", "read a b; echo $((a + b))");
  const Json whole = hunter.report({"./p", "s"});
  EXPECT_VERDICT(whole, "no-failure-found");
  EXPECT_EQ(whole.value("all_inputs", 0), 21);
  EXPECT_CONTAINS(hunter.hunt({"./p", "s"}).out, "every valid input passed, and there are only 21");
  EXPECT_FALSE(hunter.report({"./p", "s", "--cases", "20"}).contains("all_inputs"));
}

}  // namespace
}  // namespace crosscheck::test
