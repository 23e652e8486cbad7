// The sources of a package's programs, some of which are compiled and run.
#include <cstdlib>

#include <gtest/gtest.h>
#include <sys/wait.h>

#include "crosscheck/harness/export/amalgamate.hpp"
#include "crosscheck/harness/io/shell.hpp"
#include "crosscheck/tests/support/exported.hpp"
#include "crosscheck/tests/support/sketch.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck {
namespace {

class Programs : public testing::Test {
 protected:
  [[nodiscard]] std::string at(const std::string& name) const { return folder_.path() / name; }
  void put(const std::string& name, std::string_view text) const { write_file(at(name), text); }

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

TEST_F(Programs, WrongSolutionBuildsAloneAndMakesItsMistake) {
  put("input", print_board(test::sketched_board(".R.#B/.#.##/.O.##")));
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
