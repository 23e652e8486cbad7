// Other tools' packages. In each, the problem is to add up a list.
#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/oracle/stored_answers.hpp"
#include "crosscheck/tests/harness/packages/package_test.hpp"

namespace crosscheck::test {
namespace {

class Packages : public PackageTest {
 protected:
  // Its validator wants values from the first flag to the second.
  void write_kattis() const {
    write_all("sum", {{"problem.yaml", "type: scoring\nlimits:\n  time_limit: 1.5\n"},
                      {"data/testdata.yaml", "input_validator_flags: 5 9\n"},
                      {"data/sample/1.in", "2\n5 6\n"},
                      {"data/sample/1.ans", "11\n"},
                      {"data/secret/a/1.in", "4\n7 9 8 9\n"},
                      {"data/secret/a/1.ans", "33\n"},
                      {"data/secret/b/testdata.yaml", "input_validator_flags: 20 30\n"},
                      {"data/secret/b/1.in", "3\n20 30 25\n"},
                      {"data/secret/b/1.ans", "75\n"},
                      {"submissions/accepted/a.py", adds},
                      {"submissions/accepted/a.py.bin", ""},
                      {"submissions/wrong_answer/set.py", skips_repeats},
                      {"shared.py", R"(import sys
n, values = int(input()), [int(word) for word in input().split()]
assert 0 < n == len(values) and not sys.stdin.read()
if all(int(sys.argv[1]) <= value <= int(sys.argv[2]) for value in values): sys.exit(42))"}});
    fs::create_directories(path("sum/input_validators/range"));
    fs::create_symlink("../../shared.py", path("sum/input_validators/range/range.py"));
    fs::create_symlink("../a/1.in", path("sum/data/secret/b/again.in"));
    fs::create_symlink("../a/1.ans", path("sum/data/secret/b/again.ans"));
  }

  void write_testcase_ac() const {
    write_all("repo/testcase/boj/1",
              {{"metadata.yaml", "title: 합\ntimeLimitMs: 500\nmemoryLimitMb: 128\n"},
               {"correct_1.py", adds},
               {"rejected_1.py", skips_repeats},
               {"generator_1.py", "import sys\nprint(3)\nprint(7, 5 + int(sys.argv[1]) % 5, 4)"},
               {"singlegen.py", "print(9)\nprint(*range(1, 10))"},
               {"testcase_1", "1\n8\n"},
               {"testcase_2.in.txt", "2\n1 2\n"},
               {"testcase_2.out.txt", "3\n"},
               {"validator.cpp", R"(#include "testlib.h"
                  int main() { for (int n = positive(); n > 0; --n) positive(); return more(); })"}});
  }

  void write_testlib(const fs::path& folder) const {
    write(folder / "testlib.h", R"(#include <cstdio>
      #include <cstdlib>
      int positive() { int n; if (scanf("%d", &n) != 1 || n < 1) exit(3); return n; }
      bool more() { char c; return scanf(" %c", &c) == 1; })");
  }
};

TEST_F(Packages, KattisShrinksWithinTheFlagsOfAGroupAndStaysUntouched) {
  write_kattis();
  const Files before = contents("sum");
  Json found = report({"sum", "sum/submissions/wrong_answer/set.py"});
  EXPECT_VERDICT(found, "wrong-answer");
  EXPECT_EQ(found["input"], "2\n5 5\n");
  EXPECT_EQ(found["validated"], true);
  EXPECT_EQ(judge("sum").exit_code, 0);
  EXPECT_EQ(contents("sum"), before);

  const Parts parts = find_parts(path("sum"));
  EXPECT_EQ(parts.tests.size(), 4);
  EXPECT_EQ(in_order_of_running(parts.tests).size(), 3);
  EXPECT_EQ(parts.submissions.size(), 2);
  EXPECT_EQ(parts.limits.seconds, 1.5);
}

TEST_F(Packages, KattisComparesAsItsFlagsSay) {
  write_kattis();
  EXPECT_TRUE(find_parts(path("sum")).comparison.ignores_case);
  write("sum/problem.yaml", "\xEF\xBB\xBFvalidator_flags: case_sensitive\r\n");
  write("sum/.timelimit", "3\n");
  write("sum/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 0.25]");
  const Parts parts = find_parts(path("sum"));
  EXPECT_FALSE(parts.comparison.ignores_case);
  EXPECT_FALSE(parts.groups.front().comparison.tolerance);
  EXPECT_FALSE(parts.groups.back().comparison.ignores_case);
  EXPECT_EQ(parts.groups.back().comparison.tolerance.value().absolute, 0.25);
  EXPECT_EQ(parts.limits.seconds, 3);
  write("sum/data/secret/a/testdata.yaml", "output_validator_flags: float_tolerence 0.25");
  EXPECT_CONTAINS(refusal("sum"), "testdata.yaml:1:25: unknown flag `float_tolerence`");
}

TEST_F(Packages, KattisAsksItsOutputValidator) {
  write_kattis();
  write("sum/problem.yaml", "validation: custom\nvalidator_flags: 100\n");
  EXPECT_CONTAINS(refusal("sum"), "needs one output validator, and has 0");
  write("sum/output_validators/near/near.py", R"(import sys
sys.exit(42 if abs(int(input()) - int(open(sys.argv[2]).read())) < int(sys.argv[4]) else 43))");
  for (const auto& [offset, verdict] :
       {std::pair("99", "no-failure-found"), {"100", "wrong-answer"}}) {
    write("off.py", edited(adds, "print(", std::string("print(") + offset + '+'));
    Json found = report({"sum", "off.py", "--cases", "5"});
    EXPECT_VERDICT(found, verdict);
  }
}

TEST_F(Packages, KattisLetsARunScriptReadItsOwnFolder) {
  write_kattis();
  fs::remove_all(path("sum/input_validators"));
  write_script("sum/input_validators/own/run", R"sh(. "$(dirname "$0")/rules")sh");
  write("sum/input_validators/own/rules", "exit 42");
  write_script("wrong.sh", "echo 0");
  EXPECT_EQ(report({"sum", "wrong.sh"})["validated"], true);
}

TEST_F(Packages, KattisUsesChecktestdataOrSaysThatItIsMissing) {
  write_kattis();
  fs::remove_all(path("sum/input_validators"));
  write("sum/input_format_validators/sum.ctd", "exit 0");
  write_script("bin/checktestdata", "exec /bin/sh \"$1\"");
  write_script("wrong.sh", "echo 0");
  write_script("right.sh", "read n; read line; echo $((${line%% *} + 6))");
  fs::remove_all(path("sum/data/secret"));
  for (const bool is_installed : {false, true}) {
    environment["PATH"] = path(is_installed ? "bin" : "none");
    Json found = report({"sum", "wrong.sh", "--reference", "right.sh"});
    EXPECT_EQ(found["validated"], is_installed);
    EXPECT_EQ(found.dump().find("needs checktestdata") == std::string::npos, is_installed);
  }
}

TEST_F(Packages, KattisRefusesWhatCannotBeRun) {
  write_kattis();
  for (const auto& [yaml, cause] :
       {std::pair("type: interactive", "is interactive, but has no output"),
        {"type: [scoring, multi-pass]", "is multi-pass"},
        {"constants: {n: 5}", "`constants`"},
        {"problem_format_version: 2031-01", "2031-01` is unknown"},
        {"limits: {timelimit: 3}", "`timelimit` is no key"},
        {"validator_flags: 100", "unknown flag `100`"},
        {"name: a\nlimits: [", "problem.yaml:"}}) {
    write("sum/problem.yaml", yaml);
    EXPECT_CONTAINS(refusal("sum"), cause);
  }
}

TEST_F(Packages, TestcaseAcNeedsTestlibAndFindsItInTheRepository) {
  const std::string folder = "repo/testcase/boj/1";
  write_testcase_ac();
  EXPECT_CONTAINS(refusal(folder), "needs the header testlib.h");
  write_testlib("repo/third_party/testlib");
  Json found = report({folder, folder + "/rejected_1.py"});
  EXPECT_VERDICT(found, "wrong-answer");
  EXPECT_EQ(found["input"], "2\n1 1\n");

  const Parts parts = find_parts(path(folder));
  EXPECT_EQ(parts.limits.seconds, 0.5);
  EXPECT_EQ(parts.limits.megabytes, 128);
  ASSERT_EQ(parts.tests.size(), 2);
  EXPECT_EQ(parts.tests[1].answer, path(folder + "/testcase_2.out.txt"));
}

TEST_F(Packages, TestcaseAcMayHaveNoInputButNeedsItsChecker) {
  write_all("p", {{"metadata.yaml", "outputOnly: true"}, {"correct.py", "print('Hello')"}});
  write("bye.py", "print('Bye')");
  Json right = report({"p", "p/correct.py"});
  EXPECT_VERDICT(right, "no-failure-found");
  Json wrong = report({"p", "bye.py"});
  EXPECT_VERDICT(wrong, "wrong-answer");
  write("p/metadata.yaml", "isSpecialJudge: true");
  EXPECT_CONTAINS(refusal("p"), "has no checker.cpp");
}

TEST_F(Packages, TestcaseAcTrimsWhatItsCheckerReads) {
  write_all("p", {{"metadata.yaml", "outputOnly: true"},
                  {"correct.py", R"(print('a \t\r\n b \n'))"},
                  {"checker.cpp", R"(#include <stdio.h>
                #include <string.h>
                int differs(char* file) {
                  char text[20] = {};
                  fread(text, 1, 19, fopen(file, "r"));
                  return strcmp(text, "a\n b") != 0;
                }
                int main(int, char** v) { return differs(v[3]) ? 3 : differs(v[2]); })"}});
  write("unindented.py", R"(print('a\nb'))");
  EXPECT_VERDICT(report({"p", "p/correct.py"}), "no-failure-found");
  EXPECT_VERDICT(report({"p", "unindented.py"}), "wrong-answer");
}

TEST_F(Packages, TestcaseAcCountsBlanksAndReadsItsMetadata) {
  write_all("p", {{"metadata.yaml", "timeLimitMs: 0\ncodes:\n  correct.txt: python3\n"},
                  {"correct.txt", R"(print('a  b\nc'))"},
                  {"singlegen.py", "import sys\nassert len(sys.argv) == 1\nprint(1)"}});
  write_all("s", {{"squeezed.py", R"(print('a b\nc'))"},
                  {"one_line.py", R"(print('a  b c\n\n'))"},
                  {"padded.py", R"(print('a  b \nc'))"}});
  EXPECT_EQ(verdicts({"p", "s"}), (Verdicts{{"one_line.py", "accepted"},
                                            {"padded.py", "accepted"},
                                            {"squeezed.py", "wrong-answer"}}));
  EXPECT_EQ(find_parts(path("p")).limits.seconds, 2);
}

TEST_F(Packages, AScoreFromTestlibIsNoVerdict) {
  write_all("p", {{"reference.py", adds}, {"samples/1.in", "1\n1\n"}, {"samples/1.ans", "1\n"}});
  for (const auto& [words, code] : {std::pair("partially correct (0) ", "0"),
                                    {"partially correct (1) ", "1"},
                                    {"points 100 ", "7"}}) {
    write("p/checker.py",
          std::string("import sys\nsys.stderr.write('") + words + "')\nsys.exit(" + code + ")");
    EXPECT_CONTAINS(refusal("p"), "gave a score");
  }
}

TEST_F(Packages, PolygonIsRefusedByName) {
  write("p/problem.xml", "<problem/>");
  EXPECT_CONTAINS(refusal("p"), "it is a Polygon package");
}

TEST_F(Packages, StoredAnswersAloneMakeAProblem) {
  write_all("oj/test", {{"sample-1.in", "3\n4 4 1\n"}, {"sample-1.out", "9\n"}});
  write_all("s", {{"right.py", adds}, {"wrong.py", skips_repeats}});
  EXPECT_EQ(verdicts({"oj", "s"}),
            (Verdicts{{"right.py", "accepted"}, {"wrong.py", "wrong-answer"}}));
  EXPECT_VERDICT(report({"oj", "s/right.py"}), "no-failure-found");
  EXPECT_EQ(report({"oj", "s/wrong.py"})["input"], "3\n4 4 1\n");
  EXPECT_EQ(report({"s/wrong.py", "--tests", "oj/test"})["input"], "3\n4 4 1\n");
  write("oj/test/bare.in", "1\n1\n");
  EXPECT_CONTAINS(refusal("oj"), "bare.in has no answer beside it");
}

TEST_F(Packages, AHuntRunsFurtherTestsBeforeABuiltInProblemsOwn) {
  write("more/1.in", "3 5\n#####\n#ORB#\n#####\n");
  write("more/1.ans", "7\n");
  write_script("right.sh", "echo -1");
  EXPECT_CONTAINS(hunt({"13460", "right.sh", "--tests", "more"}).err, "more/1.ans is wrong");
  write("more/1.ans", "-1\n");
  write_script("wrong.sh", "echo 7");
  EXPECT_VERDICT(report({"13460", "wrong.sh", "--tests", "more", "--no-explain"}), "wrong-answer");
  EXPECT_CONTAINS(hunt({"13460", "wrong.sh", "--tests", "none"}).err, "no folder with .in files");
}

TEST_F(Packages, LibraryCheckerBlamesNoGeneratorForALongTest) {
  write_all("p", {{"info.toml",
                   "timelimit = 5\nverifier = 'v.py'\nchecker = 'c.py'\n[[tests]]\nname = "
                   "'example.in'\nnumber = 1\n[[tests]]\nname = 'huge.py'\nnumber = 1\n"},
                  {"gen/example_00.in", "1\n"},
                  {"gen/huge.py", "for _ in range(300): print('1' * 2**20)"},
                  {"v.py", "assert open(0).read() == '1\\n'"},
                  {"c.py", "import sys\nassert open(sys.argv[2]).read() == '1\\n'"},
                  {"sol/correct.cpp", "#include <stdio.h>\nint main() { puts(\"1\"); }"}});
  Json found = report({"p", "p/sol/correct.cpp", "--cases", "2"});
  EXPECT_VERDICT(found, "no-failure-found");
  EXPECT_CONTAINS(found.dump(), "makes tests of over 64 MB");
  EXPECT_CONTAINS(judge("p").err, "a test that the package generates cannot be run");
}

TEST_F(Packages, LibraryCheckerGetsItsParametersAndStaysUntouched) {
  const std::string info = R"(timelimit = 5
[[tests]]
name = "example.in"
number = 1
[[tests]]
name = "flat.cpp"
number = 2
[[solutions]]
name = "set.py"
expect = "WA"
[params]
LEAST = 1_000
FORM = "%lld"
)";
  write_testlib("repo/common");
  write_all("repo/math/sum", {{"info.toml", info},
                              {"gen/example_00.in", "2\n1001 1002\n"},
                              {"gen/flat.cpp", R"(#include "testlib.h"
                #include "../params.h"
                int main(int, char** v) { printf("3\n1007 2000 " FORM "\n", LEAST + 7 * atoi(v[1])); })"},
                              {"verifier.cpp", R"(#include "testlib.h"
                #include "params.h"
                int main() {
                  for (int n = positive(); n > 0; --n) if (positive() < LEAST) return 3;
                  return more();
                })"},
                              {"checker.cpp", R"(#include "testlib.h"
                int in(char* file) { freopen(file, "r", stdin); return positive(); }
                int main(int, char** v) { return in(v[2]) != in(v[3]); })"},
                              {"sol/correct.cpp", R"(#include "testlib.h"
                int main() { long s = 0; for (int n = positive(); n--;) s += positive(); printf("%ld", s); })"},
                              {"sol/set.py", skips_repeats}});
  const Files before = contents("repo");
  Json found = report({"repo/math/sum", "repo/math/sum/sol/set.py"});
  EXPECT_VERDICT(found, "wrong-answer");
  EXPECT_EQ(found["input"], "2\n1000 1000\n");
  const std::size_t builds = contents("cache").size();
  Json right = report({"repo/math/sum", "repo/math/sum/sol/correct.cpp", "--cases", "10"});
  EXPECT_VERDICT(right, "no-failure-found");
  EXPECT_EQ(contents("cache").size(), builds);
  EXPECT_EQ(contents("repo"), before);

  write("repo/math/sum/info.toml", edited(info, "number = 2", "number = many"));
  EXPECT_CONTAINS(refusal("repo/math/sum"), "info.toml:7:");
}

}  // namespace
}  // namespace crosscheck::test
