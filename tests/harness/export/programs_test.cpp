// The programs of a package: their protocols in this process, and their sources by compiling some.
#include "crosscheck/judge/programs.hpp"

#include <cstdio>
#include <cstdlib>

#include <gtest/gtest.h>
#include <sys/wait.h>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/export/amalgamate.hpp"
#include "crosscheck/harness/io/shell.hpp"
#include "crosscheck/tests/support/exported.hpp"
#include "crosscheck/tests/support/sketch.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck {
namespace {

using testing::ExitedWithCode;

class Programs : public testing::Test {
 protected:
  Programs() {
    put("input", print_board(test::sketched_board(".R.#B/.#.##/.O.##")));
    put("answer", "3\nLDR\n");
    put("right", "3\nRDL\n");
    put("wrong", "3\nLDL\n");
    put("empty", "");
  }

  [[nodiscard]] std::string at(const std::string& name) const { return folder_.path() / name; }
  void put(const std::string& name, std::string_view text) const { write_file(at(name), text); }

  // For a death test: exits as main() would.
  template <class Main>
  void run(const std::string& input, const std::string& output, Main main) const {
    fs::current_path(folder_.path());
    const bool ready = std::freopen(input.c_str(), "r", stdin) != nullptr &&
                       std::freopen(output.c_str(), "w", stdout) != nullptr;
    std::exit(ready ? main() : -1);
  }

  void solve(const std::string& input, const std::string& output) const {
    run(input, output, [] { return programs::solution(builtin_problem("15644").reference); });
  }

  void validate(const std::string& input) const {
    run(input, "out", [] {
      return programs::input_validator(
          [](auto text) { builtin_problem("15644").domain->validate(text); });
    });
  }

  void judge(decltype(programs::kattis_checker)* protocol, std::vector<const char*> arguments,
             const std::string& input = "empty") const {
    arguments.insert(arguments.begin(), "checker");
    const programs::Checker& check = builtin_problem("15644").check;
    run(input, "out", [&] { return protocol(check, std::ssize(arguments), arguments.data()); });
  }

  [[nodiscard]] int shell(const std::string& command) const {
    const std::string line = "cd " + shell_word(at("")) + " && " + command;
    const int status = std::system(line.c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  [[nodiscard]] int compile(const std::string& source) const {
    put("main.cpp", source);
    return shell("c++ -std=c++17 -Wall -Wextra -Werror main.cpp -o main");
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(Programs, SolutionAnswersOrSaysWhyNot) {
  EXPECT_EXIT(solve("input", "out"), ExitedWithCode(0), "");
  EXPECT_EQ(read_file(at("out")), "3\nLDR\n");
  EXPECT_EXIT(solve("empty", "out"), ExitedWithCode(1), "input:1:1: expected the number of rows");
  EXPECT_EXIT(solve("input", "/dev/full"), ExitedWithCode(1), "cannot write");
}

TEST_F(Programs, InputValidatorTakesOneCaseAndNothingMore) {
  EXPECT_EXIT(validate("input"), ExitedWithCode(42), "");
  put("longer", read_file(at("input")) + '\n');
  EXPECT_EXIT(validate("longer"), ExitedWithCode(43), "expected the end of the input");
}

TEST_F(Programs, KattisCheckerLeavesItsReasonInTheFeedbackFolder) {
  const auto kattis = programs::kattis_checker;
  EXPECT_EXIT(judge(kattis, {"input", "answer", "./"}, "right"), ExitedWithCode(42), "");
  EXPECT_EXIT(judge(kattis, {"input", "answer", "./"}, "wrong"), ExitedWithCode(43), "");
  EXPECT_CONTAINS(read_file(at("judgemessage.txt")), "never wins");
  EXPECT_EXIT(judge(kattis, {"empty", "answer", "./"}, "right"), ExitedWithCode(3), "input:1:1");
  EXPECT_EXIT(judge(kattis, {"input", "answer"}), ExitedWithCode(3), "FEEDBACK_DIR");
}

TEST_F(Programs, TestlibCheckerTellsWrongFromMalformedFromItsOwnFault) {
  const auto testlib = programs::testlib_checker;
  EXPECT_EXIT(judge(testlib, {"input", "right", "answer"}), ExitedWithCode(0), "");
  EXPECT_EXIT(judge(testlib, {"input", "wrong", "answer"}), ExitedWithCode(1), "never wins");
  EXPECT_EXIT(judge(testlib, {"input", "empty", "answer"}), ExitedWithCode(2), "empty");
  EXPECT_EXIT(judge(testlib, {"input", "right", "gone"}), ExitedWithCode(3), "cannot open gone");
  EXPECT_EXIT(judge(testlib, {"input", "right", "."}), ExitedWithCode(3), "cannot read");
  EXPECT_EXIT(judge(testlib, {"input"}), ExitedWithCode(3), "INPUT OUTPUT ANSWER");
}

TEST_F(Programs, WrongSolutionBuildsAloneAndMakesItsMistake) {
  ASSERT_EQ(compile(test::wrong_solution(builtin_problem("15644"), "path-reversed")), 0);
  EXPECT_EQ(shell("./main < input > out"), 0);
  EXPECT_EQ(read_file(at("out")), "3\nRDL\n");
}

TEST_F(Programs, OthelloValidatorBuildsAloneAndKnowsTheRules) {
  const Problem& problem = builtin_problem("15671");
  ASSERT_EQ(compile(problem.package->validators(problem, {}).front().text), 0);
  put("legal", "1\n2 3\n");
  put("tie", "2\n2 3\n2 2\n");
  EXPECT_EQ(shell("./main < legal"), 42);
  EXPECT_EQ(shell("./main < tie 2> out"), 43);
}

// A program finds its mistake by its place in the description's list.
TEST(Sources, PairEveryMistakesNameWithItsPlace) {
  for (const Problem& problem : builtin_problems()) {
    for (std::size_t i = 0; i < problem.mistakes.size(); ++i) {
      EXPECT_CONTAINS(test::wrong_solution(problem, problem.mistakes[i].name),
                      "solution(problem.mistakes[" + std::to_string(i) + "].solve)");
    }
  }
}

TEST(Sources, HoldEachFileOnceAndBringItsBody) {
  const std::string include = "#include \"crosscheck/judge/input_error.hpp\"\n";
  const std::string source = amalgamate(include + include + "int main() {}");
  EXPECT_EQ(source.find("class InputError"), source.rfind("class InputError"));
  EXPECT_LT(source.find("class InputError"), source.find("int main() {}\n"));
  EXPECT_CONTAINS(source, "std::string InputError::message(");
  EXPECT_CONTAINS(source, "std::string escaped_byte(");
  EXPECT_EQ(source.find("#include \""), std::string::npos);
  EXPECT_EQ(source.find("#pragma once"), std::string::npos);
}

}  // namespace
}  // namespace crosscheck
