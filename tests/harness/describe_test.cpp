// What each part of a description does, as the user of its tool sees it.
#include "crosscheck/harness/describe.hpp"

#include <gtest/gtest.h>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/verify.hpp"
#include "crosscheck/tests/support/every_draw.hpp"
#include "crosscheck/tests/support/sanitised.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::test {
namespace {

struct Halving {
  static constexpr auto name = "halving";
  static int read(Scanner& in) {
    const int number = in.integer(0, 1000, "the number");
    in.newline();
    return number;
  }
  static std::string reference(int number) { return std::to_string(number / 2.0) + '\n'; }
  static std::string fast(int number) { return std::to_string(number * 0.5) + '\n'; }
};

// Users store these bytes, so the cases must never change.
TEST(Describe, StoredFuzzInputsKeepTheirMeaning) {
  const Problem problem = describe(EveryDraw{});
  EXPECT_EQ(problem.domain->decode(Bytes{}).text, "5 3 149 9493 262 0\n");
  EXPECT_EQ(problem.domain->decode(Bytes{1, 2, 3, 4, 5}).text, "6 61844 -69995 7 0 297 287\n");
  EXPECT_EQ(problem.domain->decode(Bytes(40, 201)).text, "6 1 276 -5701 57 -5701 3\n");
}

TEST(Describe, AToolWithOneProblemNeedsNoNameForIt) {
  Tool tool(describe(Halving{}));
  tool.write("a.in", "3\n");
  EXPECT_EQ(tool.run({"solve"}, "3\n").out, "1.500000\n");
  EXPECT_EQ(tool.run({"solve", "a.in"}).out, "1.500000\n");
  EXPECT_EQ(tool.run({"solve", "halving", "a.in"}).out, "1.500000\n");
  EXPECT_EQ(tool.run({"validate", "a.in"}).exit_code, 0);
  EXPECT_EQ(tool.run({"gen", "--out", "set", "--count", "3"}).exit_code, 0);
  EXPECT_EQ(files_under(tool.path("set"), ".in").size(), 3);
  EXPECT_EQ(Tool().run({"solve"}, "3\n").exit_code, 2);
}

struct Rounding : Halving {
  static constexpr Tolerance tolerance = {.absolute = 0.01};
  static std::string fast(int number) {
    return std::to_string(number * 0.5 + (number < 900 ? 0.009 : 0.011)) + '\n';
  }
};

TEST(Describe, AToleranceHoldsForTheEngineAndForOutputs) {
  Tool tool(describe(Rounding{}));
  EXPECT_EQ(tool.run({"solve"}, "3\n").out, "1.500000\n");
  const Outcome beyond = tool.run({"solve"}, "950\n");
  EXPECT_EQ(beyond.exit_code, 3);
  EXPECT_CONTAINS(beyond.err, "shrunk:\n900\n");
  tool.write("in", "3\n");
  for (const auto& [output, exit_code] : {std::pair("1.51", 0), {"1.52", 1}, {"nan", 1}}) {
    tool.write("out", output);
    EXPECT_EQ(tool.run({"check", "in", "out"}).exit_code, exit_code) << output;
  }
}

struct Frugal : Halving {
  static bool reference_affords(int number) { return number <= 100; }
  static std::string reference(int number) {
    if (number > 100) std::abort();
    return Halving::reference(number);
  }
  static std::string fast(int number) {
    if (number >= 990) std::abort();
    return Halving::fast(number);
  }
};

TEST(Describe, WhatTheReferenceCannotAffordGoesToTheEngineAlone) {
  Tool tool(describe(Frugal{}));
  EXPECT_EQ(tool.run({"solve"}, "100\n").err, "");
  const Outcome alone = tool.run({"solve"}, "101\n");
  EXPECT_EQ(alone.out, "50.500000\n");
  EXPECT_CONTAINS(alone.err, "the engine alone answers it");
  const Outcome crash = tool.run({"solve"}, "1000\n");
  EXPECT_EQ(crash.exit_code, 3);
  EXPECT_CONTAINS(crash.err, "shrunk:\n990\n\nthe engine was killed");
}

struct Generic : Halving {
  static void validate(const auto& number) {
    if (number % 2 != 0) throw InputError({}, "it is odd");
  }
  static Verdict check(int, std::string_view, std::string_view) { return Verdict::accept(); }
  static Verdict check(int) { return Verdict::wrong("another overload"); }
  template <class Case>
  static bool reference_affords(const Case& number) {
    return number < 10;
  }
  static std::string generate(auto& /*random*/) { return "42\n"; }
  static std::string print(const auto& number) { return std::to_string(number) + '\n'; }
  static std::vector<int> shrink_steps(auto number) { return {number - 2}; }
};

TEST(Describe, APartMayBeATemplateOrOverloaded) {
  const Problem problem = describe(Generic{});
  Random random(1);
  EXPECT_FALSE(is_valid(problem, "3\n"));
  EXPECT_TRUE(problem.check("2\n", "anything", "1\n").accepted());
  EXPECT_FALSE(reference_affords(problem, "10\n"));
  EXPECT_EQ(problem.domain->generate(random).text, "42\n");
  EXPECT_EQ(problem.domain->steps_from("8\n"), std::vector<std::string>{"6\n"});
}

TEST(Describe, SolveRefusesWhatValidateRejects) {
  Tool tool(describe(Generic{}));
  for (const Outcome& outcome :
       {tool.run({"solve"}, "3\n"), tool.run({"solve", "--impl", "engine"}, "3\n"),
        tool.run({"solve", "--batch"}, "3\n")}) {
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_CONTAINS(outcome.err, "it is odd");
  }
}

struct Careless : Halving {
  static Verdict check(int, std::string_view output, std::string_view answer) {
    const bool same = std::stod(std::string(output)) == std::stod(std::string(answer));
    return same ? Verdict::accept() : Verdict::wrong("another number");
  }
};

TEST(Describe, AnExceptionInCheckNamesItAndTheOutput) {
  Tool tool(describe(Careless{}));
  tool.write("in", "3\n");
  tool.write("out", "half\n");
  const Outcome outcome = tool.run({"check", "in", "out"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_CONTAINS(outcome.err, "`check` of halving threw the exception 'stod' on the output 'half");
}

struct Terse : Halving {
  static constexpr std::size_t max_case_bytes = 3;
};

struct Wordy : Terse {
  static std::string generate(Random& /*random*/) { return "1000\n"; }
};

TEST(Describe, NoCaseIsWrittenThatIsTooLargeToRead) {
  Tool terse(describe(Terse{}));
  ASSERT_EQ(terse.run({"gen", "--out", "set", "--count", "20"}).exit_code, 0);
  EXPECT_EQ(terse.run({"solve", "set"}).exit_code, 0);
  EXPECT_CONTAINS(terse.run({"solve"}, "1000\n").err, "max_case_bytes");
  const Outcome wordy = Tool(describe(Wordy{})).run({"gen", "--out", "set"});
  EXPECT_EQ(wordy.exit_code, 2);
  EXPECT_CONTAINS(wordy.err, "max_case_bytes");
  // An exported validator calls this.
  EXPECT_NO_THROW(described::validate(Terse{}, "10\n"));
  EXPECT_THROW(described::validate(Terse{}, "100\n"), InputError);
}

struct Fragile : Halving {
  crosscheck::Limits limits = {0.2, 32};
  void (*break_down)();

  [[nodiscard]] std::string fast(int number) const {
    if (number >= 37) break_down();
    return Halving::fast(number);
  }
};

void expect_reported(void (*break_down)(), const std::vector<std::string>& command,
                     const std::string& cause) {
  Tool tool(describe(Fragile{.break_down = break_down}));
  const Outcome outcome = tool.run(command, "800\n");
  EXPECT_EQ(outcome.exit_code, 3) << outcome.err;
  EXPECT_CONTAINS(outcome.err, "shrunk:\n37\n\n" + cause);
  const std::vector<fs::path> saved = files_under(tool.path("crosscheck-failures"), ".in");
  ASSERT_EQ(saved.size(), 1);
  EXPECT_EQ(read_file(saved.front()), "37\n");
}

using Words = std::vector<std::string>;

// Only its generator knows that the numbers are multiples of 7.
struct Sevens : Halving {
  bool crashes;

  static std::string generate(Random& random) {
    return std::to_string(7 * random.between(0, 100)) + '\n';
  }

  [[nodiscard]] std::string fast(int number) const {
    if (crashes && number >= 37) std::abort();
    return number < 37 ? Halving::fast(number) : "wrong\n";
  }
};

TEST(Breakdown, OrADisagreementKeepsTheOriginOfItsCase) {
  for (const bool crashes : {false, true}) {
    for (const Words& command : {Words{"gen", "--out", "set"}, {"hunt", "--command", "true"}}) {
      Tool tool(describe(Sevens{.crashes = crashes}));
      EXPECT_CONTAINS(tool.run(command).err, "shrunk:\n42\n");
    }
  }
}

TEST(Breakdown, InTheToolIsShrunkAndSavedWithExitCode3) {
  for (const Words& command : {Words{"solve"}, {"solve", "--batch"}, {"gen", "--out", "set"}}) {
    expect_reported(std::abort, command, "the engine was killed by SIGABRT");
  }
  const auto loop = [] {
    for (const volatile bool stuck = true; stuck;) continue;
  };
  expect_reported(loop, {"solve"},
                  std::string("the engine did not end within ") + (is_sanitised ? "1 s" : "0.2 s"));
}

}  // namespace
}  // namespace crosscheck::test
