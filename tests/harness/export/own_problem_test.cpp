// Exports of folders and of descriptions. Their programs are built and run as a judge would.
#include <gtest/gtest.h>
#include <sys/wait.h>

#include "crosscheck/harness/io/shell.hpp"
#include "crosscheck/tests/support/doubling.hpp"
#include "crosscheck/tests/support/sum_folder.hpp"

namespace crosscheck::test {
namespace {

int exit_code_in(const Tool& tool, const std::string& command) {
  const std::string line = "cd " + shell_word(tool.path("").native()) + " && " + command;
  return WEXITSTATUS(std::system(("(" + line + ") 2> /dev/null").c_str()));
}

void add_own_tests(const Tool& tool) {
  tool.write("sum/samples/first one.in", "1\r\n5\r\n");
  tool.write("sum/tests/a b.in", "2\n3 4\n");
  tool.write("sum/tests/a b.ans", "7\r\n");
}

TEST(FolderExport, MakesAValidatorOfTheFormatThatBuildsByItself) {
  SumFolder sum;
  sum.write("sum/input.format", "# )format\"\n" + sum.read("sum/input.format"));
  const Outcome outcome = sum.run({"export", "./sum", "--out", "p", "--count", "3"});
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_CONTAINS(outcome.err, "the statement is empty");
  EXPECT_EQ(files_under(sum.path("p/data/secret"), ".in").size(), 3);
  ASSERT_EQ(exit_code_in(sum, "c++ -std=c++17 p/input_validators/format.cpp -o valid"), 0);
  EXPECT_EQ(exit_code_in(sum, "./valid < p/data/secret/001-large.in"), 42);
  EXPECT_EQ(exit_code_in(sum, "./valid < p/data/sample/1.in"), 42);
  EXPECT_EQ(exit_code_in(sum, "printf '1\\n0\\n' | ./valid"), 43);
}

TEST(FolderExport, CarriesItsOwnTestsAndPlacesEachSolutionByItsVerdict) {
  SumFolder sum;
  add_own_tests(sum);
  sum.write("sum/statement.tex", "Add them up.\n");
  sum.write("sum/problem.yaml", "validator_flags: float_tolerance 0.5\n");
  sum.write("sum/twist.h", "return 3;\n");
  sum.write_adder("sum/submissions/rejected/crash.c", "#include \"../../twist.h\"");
  sum.write_adder("sum/submissions/wrong_answer/lucky.c", "if (n > 2) sum = 0;");
  const Outcome outcome = sum.run({"export", "./sum", "--out", "p"});
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_CONTAINS(outcome.err, "lucky.c: its verdict on these tests is accepted");
  EXPECT_FALSE(fs::exists(sum.path("p/submissions/wrong_answer")));
  EXPECT_CONTAINS(sum.read("p/submissions/run_time_error/crash.c"), "return 3;");
  EXPECT_EQ(sum.read("p/submissions/accepted/reference.c"), sum.read("sum/reference.c"));
  EXPECT_EQ(sum.read("p/data/sample/1.in"), "1\n5\n");
  EXPECT_EQ(sum.read("p/data/secret/001-tests-a-b.ans"), "7\n");
  EXPECT_CONTAINS(sum.read("p/problem_statement/problem.en.tex"), "{sum}\n\nAdd them up.");
  EXPECT_CONTAINS(sum.read("p/problem.yaml"), "float_absolute_tolerance 0.5");

  sum.write("sum/tests/a b.ans", "70\n");
  EXPECT_CONTAINS(sum.run({"export", "./sum", "--out", "q"}).err,
                  "reference.c fails the test ./sum/tests/a b.in");
  EXPECT_FALSE(fs::exists(sum.path("q")));
}

TEST(FolderExport, AdaptsItsValidatorAndCheckerToEachJudge) {
  SumFolder sum;
  add_own_tests(sum);
  sum.write("sum/validator.py", "assert input() != '13'\n");
  sum.write("sum/checker.c",
            "#include <stdio.h>\nint main(int argc, char** argv) { long long got = 0, want;\n"
            "fscanf(fopen(argv[2], \"r\"), \"%lld\", &got);\n"
            "fscanf(fopen(argv[3], \"r\"), \"%lld\", &want); return got < want; }\n");
  ASSERT_EQ(sum.run({"export", "./sum", "--out", "a b"}).exit_code, 0);
  ASSERT_EQ(sum.run({"export", "./sum", "--out", "oj", "--format", "oj"}).exit_code, 0);
  fs::remove_all(sum.path("sum"));
  fs::remove_all(sum.path("cache"));

  const std::string validator = "'a b'/input_validators/validator/";
  const std::string checker = "'a b'/output_validators/checker/";
  ASSERT_EQ(exit_code_in(sum, validator + "build && " + checker + "build"), 0);
  EXPECT_EQ(exit_code_in(sum, "echo 12 | " + validator + "run"), 42);
  EXPECT_EQ(exit_code_in(sum, "echo 13 | " + validator + "run"), 43);
  sum.write("7", "7\n");
  sum.write("8", "8\n");
  EXPECT_EQ(exit_code_in(sum, checker + "run 7 7 . < 8"), 42);
  EXPECT_EQ(exit_code_in(sum, checker + "run 7 8 . < 7"), 43);
  EXPECT_EQ(exit_code_in(sum, "oj/judge 7 8 7"), 0);
  EXPECT_EQ(exit_code_in(sum, "oj/judge 7 7 8"), 1);
}

TEST(FolderExport, GivesOjACheckerThatComparesAsTheFolderDoes) {
  SumFolder sum;
  add_own_tests(sum);
  sum.write("sum/problem.yaml", "validator_flags: case_insensitive float_absolute_tolerance 0.5\n");
  ASSERT_EQ(sum.run({"export", "./sum", "--out", "oj", "--format", "oj"}).exit_code, 0);
  sum.write("answer", "Yes 100\n");
  sum.write("near", "YES 100.5\n");
  sum.write("far", "Yes 100.6\n");
  EXPECT_EQ(exit_code_in(sum, "oj/judge answer near answer"), 0);
  EXPECT_EQ(exit_code_in(sum, "oj/judge answer far answer"), 1);
}

TEST(DescriptionExport, BuildsItsProgramsFromItsOwnSource) {
  const TemporaryFolder sources;
  const fs::path source = sources.path() / "doubling.cpp";
  write_file(source, R"(#include "crosscheck/harness/describe.hpp"
struct Doubling {
  static constexpr auto name = "doubling";
  static constexpr std::size_t max_case_bytes = 4;
  static constexpr crosscheck::Limits limits{.seconds = 1};
  static std::string generate(crosscheck::Random& random) { return random.word("12", 2) + '\n'; }
  static void validate(int number) {
    if (number == 13) throw crosscheck::InputError({}, "unlucky");
  }
  static int read(crosscheck::Scanner& in) {
    const int number = in.integer(1, 1000, "the number");
    in.newline();
    return number;
  }
  static std::string reference(int number) { return std::to_string(number + number) + '\n'; }
  static std::string fast(int number) { return std::to_string(2 * number) + '\n'; }
};
crosscheck::Problem crosscheck_problem() { return crosscheck::describe(Doubling{}); }
)");
  Problem problem = doubling();
  problem.source_files = {source};
  Tool tool(problem);
  const auto run_export = [&] {
    return tool.run({"export", "doubling", "--out", "p", "--count", "3"}, "",
                    [&] { setenv("XDG_CACHE_HOME", tool.path("cache").c_str(), 1); });
  };
  EXPECT_CONTAINS(run_export().err, "has changed since this tool was built");

  fs::last_write_time(source, fs::last_write_time("/proc/self/exe"));
  const Outcome outcome = run_export();
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  ASSERT_EQ(exit_code_in(tool, "c++ -std=c++20 p/submissions/accepted/fast.cpp -o fast"), 0);
  EXPECT_EQ(exit_code_in(tool, "./fast < p/data/sample/1.in | cmp - p/data/sample/1.ans"), 0);

  ASSERT_EQ(exit_code_in(tool, "c++ -std=c++20 p/input_validators/validator.cpp -o valid"), 0);
  EXPECT_EQ(exit_code_in(tool, "echo 999 | ./valid"), 42);
  EXPECT_EQ(exit_code_in(tool, "echo 13 | ./valid"), 43);
  EXPECT_EQ(exit_code_in(tool, "echo 1000 | ./valid 2> reason"), 43);
  EXPECT_CONTAINS(tool.read("reason"), "has 5 bytes, and the problem's max_case_bytes is 4");
}

}  // namespace
}  // namespace crosscheck::test
