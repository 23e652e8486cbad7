#include <cstdlib>

#include <gtest/gtest.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <nlohmann/json.hpp>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include "crosscheck/tests/support/doubling.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::test {
namespace {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

constexpr const char* doubles = "read n; echo $((2 * n))";
constexpr const char* fears_size = "read n; [ $n -lt 500 ] && echo $((2 * n)) || echo 0";
constexpr const char* right_python = "print(2 * int(input()))\n";

class Judge : public testing::Test {
 protected:
  explicit Judge(const Problem& problem = doubling()) : tool(problem) {
    for (const int number : {1, 20, 600, 700}) {
      const std::string name = "tests/" + std::to_string(number);
      tool.write(name + ".in", std::to_string(number) + '\n');
      tool.write(name + ".ans", std::to_string(2 * number) + '\n');
    }
  }

  void script(const fs::path& name, const std::string& body) {
    tool.write(name, "#!/bin/sh\n" + body + '\n');
    fs::permissions(tool.path(name), fs::perms::owner_all);
  }

  Outcome judge(Words words) {
    words.insert(words.begin(), {"judge", "doubling"});
    return tool.run(words, "", [&] { setenv("XDG_CACHE_HOME", tool.path("cache").c_str(), 1); });
  }

  // "FILE VERDICT PASSED/TOTAL" for each solution.
  Words rows(Words words, int exit_code) {
    words.emplace_back("--json");
    const Outcome outcome = judge(words);
    EXPECT_EQ(outcome.exit_code, exit_code) << outcome.err;
    const Json report = Json::parse(outcome.out);
    Words found;
    for (const Json& each : report["solutions"]) {
      found.push_back(each["file"].get<std::string>() + ' ' + each["verdict"].get<std::string>() +
                      ' ' + each["passed"].dump() + '/' + each["total"].dump());
    }
    return found;
  }

  Tool tool;
};

TEST_F(Judge, GivesEachSolutionItsVerdictWhateverTheOthersDo) {
  script("right", doubles);
  script("wrong", fears_size);
  script("crash", "read n; [ $n != 20 ] || exit 3; echo $((2 * n))");
  script("slow", "read n; while [ $n = 1 ]; do :; done; echo $((2 * n))");
  script("flood", "yes");
  tool.write("broken.c", "int main( {");
  tool.write("notes.txt", "no program");
  EXPECT_EQ(rows({"broken.c", "notes.txt", "gone.c", "wrong", "crash", "slow", "flood", "right",
                  "--tests", "tests", "--time-limit", "0.3", "--jobs", "2"},
                 1),
            (Words{"broken.c compile-error 0/4", "notes.txt inconclusive 0/4",
                   "gone.c inconclusive 0/4", "wrong wrong-answer 2/4", "crash runtime-error 3/4",
                   "slow time-limit 3/4", "flood output-limit 0/4", "right accepted 4/4"}));
}

TEST_F(Judge, ExitsWithAnErrorIfOneCouldNotBeJudgedAndNoneFailed) {
  script("right", doubles);
  EXPECT_EQ(rows({"right", "gone.c", "--tests", "tests"}, 2),
            (Words{"right accepted 4/4", "gone.c inconclusive 0/4"}));
  EXPECT_CONTAINS(judge({}).err, "name a SOLUTION");
}

TEST_F(Judge, GeneratesTheTestsIfNoneAreNamed) {
  script("right", doubles);
  EXPECT_EQ(rows({"right"}, 0), Words{"right accepted 100/100"});
  EXPECT_EQ(rows({"right", "--count", "7"}, 0), Words{"right accepted 7/7"});
}

TEST_F(Judge, FindsTheSolutionsInAFolder) {
  tool.write("class/main.py", right_python);
  tool.write("class/kim/first.py", "print(2)\n");
  tool.write("class/kim/second.py", right_python);
  tool.write("class/lee/main.py", "import twice\n");
  tool.write("class/lee/twice.py", right_python);
  tool.write("class/.git/hook.py", "");
  tool.write("class/park.py.txt", right_python);
  EXPECT_EQ(rows({"class", "class/main.py", "--tests", "tests"}, 1),
            (Words{"class/kim/first.py wrong-answer 1/4", "class/kim/second.py accepted 4/4",
                   "class/lee accepted 4/4", "class/main.py accepted 4/4"}));
  EXPECT_CONTAINS(judge({"class", "--count", "1"}).err, "skipped class/park.py.txt");
  EXPECT_CONTAINS(judge({"tests"}).err, "tests holds no source");
}

TEST_F(Judge, LetsNoMainHideAnotherStudent) {
  for (const char* name :
       {"a/main.py", "a/park.py", "b/main.py", "b/lee/main.py", "c/twice.py", "c/park.py"}) {
    tool.write(fs::path("class") / name, right_python);
  }
  tool.write("class/c/main.py", "import twice\n");
  const char* const right_c = R"(int main () { int n; scanf("%d", &n); printf("%d", 2 * n); })";
  tool.write("class/d/main.c", right_c);
  tool.write("class/d/park.c", right_c);
  EXPECT_EQ(rows({"class", "--count", "1"}, 0),
            (Words{"class/a/main.py accepted 1/1", "class/a/park.py accepted 1/1",
                   "class/b/lee/main.py accepted 1/1", "class/b/main.py accepted 1/1",
                   "class/c accepted 1/1", "class/c/park.py accepted 1/1",
                   "class/d/main.c accepted 1/1", "class/d/park.c accepted 1/1"}));
  EXPECT_CONTAINS(judge({"class", "--count", "1"}).err, "c/twice.py is judged as part of class/c");
}

TEST_F(Judge, KeepsAnswersAndOtherSolutionsFromASolution) {
  const std::string answer = tool.path("tests/1.ans");
  script("reads", "read n; cat " + answer);
  tool.write("right.py", right_python);
  tool.write("imports.py", "import right\n");
  tool.write("includes.c", "int main() { printf(\"%d\",\n#include \"tests/1.ans\"\n); }");
  tool.write("own.h", "#define ANSWER 2\n");
  tool.write("own.c", "#include \"own.h\"\nint main() { printf(\"%d\", ANSWER); }");
  tool.write("class/links/main.py", "import twice\n");
  fs::create_symlink(tool.path("right.py"), tool.path("class/links/twice.py"));
  Words words = {"reads", "imports.py", "includes.c", "own.c",
                 "class", "--tests",    "tests",      "--no-sandbox"};
  EXPECT_EQ(rows(words, 1), (Words{"reads wrong-answer 1/4", "imports.py accepted 4/4",
                                   "includes.c wrong-answer 1/4", "own.c wrong-answer 1/4",
                                   "class/links accepted 4/4"}));
  words.pop_back();  // The builds of the first run are in the cache.
  EXPECT_EQ(rows(words, 1), (Words{"reads runtime-error 0/4", "imports.py runtime-error 0/4",
                                   "includes.c compile-error 0/4", "own.c wrong-answer 1/4",
                                   "class/links inconclusive 0/4"}));
}

// Makes this process one of a system without Landlock.
void lose_landlock() {
  std::array<sock_filter, 4> code = {
      {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
       BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_landlock_create_ruleset, 0, 1),
       BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)}};
  const sock_fprog filter = {code.size(), code.data()};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
}

TEST_F(Judge, StopsWhereItCannotConfine) {
  script("right", doubles);
  Words words = {"judge", "doubling", "right", "--count", "1"};
  const Outcome outcome = tool.run(words, "", lose_landlock);
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_CONTAINS(outcome.err, "--no-sandbox");
  words.emplace_back("--no-sandbox");
  EXPECT_EQ(tool.run(words, "", lose_landlock).exit_code, 0);
}

TEST_F(Judge, ConfinesAPackagesProgramsButNotThoseOfTheUsersFolder) {
  const std::string program = "import os\nprint(2 * int(input()) + os.system('cat " +
                              tool.path("tests/1.in").string() + " >&2') // 256)\n";
  tool.write("package/problem.yaml", "name: Doubling\n");
  tool.write("package/submissions/accepted/a.py", program);
  tool.write("package/data/secret/1.in", "1\n");
  tool.write("own/reference.py", program);
  tool.write("own/tests/1.in", "1\n");
  script("right", doubles);
  const auto exit_code = [&](Words words) {
    words.insert(words.begin(), "judge");
    words.emplace_back("right");
    return tool.run(words, "", [&] { setenv("XDG_CACHE_HOME", tool.path("cache").c_str(), 1); })
        .exit_code;
  };
  EXPECT_EQ(exit_code({"package"}), 1);
  EXPECT_EQ(exit_code({"package", "--no-sandbox"}), 0);
  EXPECT_EQ(exit_code({"own"}), 0);
  EXPECT_EQ(exit_code({"own", "--sandbox"}), 1);
}

TEST_F(Judge, PrintsTheTableThoughAReportCannotBeWritten) {
  script("right", doubles);
  const Outcome outcome = judge({"right", "--tests", "tests", "--csv", "/dev/full"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_CONTAINS(outcome.out, "accepted");
}

TEST_F(Judge, KeepsNamesAndOutputTextInEveryFormat) {
  const std::string name = "=1+1,\"é\"<\x1B\xFF";
  script(name, R"(printf '\033[2J]]>\377' >&2; exit 1)");
  const Outcome outcome = judge({name, "--tests", "tests", "--csv", "a.csv", "--junit", "a.xml"});
  EXPECT_CONTAINS(outcome.out, R"(=1+1,"é"<\x1B\xFF: test 1: exited with code 1)");
  EXPECT_CONTAINS(outcome.out, R"(\x1B[2J]]>\xFF)");
  EXPECT_CONTAINS(tool.read("a.csv"), R"("'=1+1,""é""<\x1B\xFF",runtime-error,0,4,)");
  const std::string xml = tool.read("a.xml");
  EXPECT_CONTAINS(xml, R"(name="=1+1,&quot;é&quot;&lt;\x1B\xFF" tests="4" failures="4")");
  EXPECT_CONTAINS(xml, R"(\x1B[2J]]&gt;\xFF)");
  EXPECT_EQ(rows({name, "--tests", "tests"}, 1).size(), 1);
}

TEST_F(Judge, OverwritesNoSourceWithAReport) {
  tool.write("a.py", right_python);
  EXPECT_EQ(judge({"--csv", "a.py", "b.py"}).exit_code, 2);
  EXPECT_EQ(tool.read("a.py"), right_python);
  EXPECT_CONTAINS(judge({"a.py", "--junit", "tests/1.ans"}).err, "is in the way");
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(judge({"a.py", "--count", "1", "--csv", "a.csv", "--junit", "a.xml"}).exit_code, 0);
  }
}

TEST_F(Judge, ReadsTestsHoweverTheyWereSaved) {
  using namespace std::string_literals;
  script("right", doubles);
  tool.write("saved/1.in", "\uFEFF21\r\n");
  tool.write("saved/1.out",
             "\xFF\xFE"
             "4\0"
             "2\0"s);
  tool.write("saved/deeper/unanswered.in", "5");
  EXPECT_EQ(rows({"right", "--tests", "saved"}, 0), Words{"right accepted 2/2"});
}

TEST_F(Judge, BlamesNoSolutionForABadTest) {
  script("right", doubles);
  tool.write("tests/20.ans", "41\n");
  const Outcome wrong = judge({"right", "--tests", "tests"});
  EXPECT_EQ(wrong.exit_code, 2);
  EXPECT_CONTAINS(wrong.err, "the answer of the test 20 is not the reference's");
  tool.write("tests/20.in", "2000\n");
  const Outcome invalid = judge({"right", "--tests", "tests"});
  EXPECT_EQ(invalid.exit_code, 2);
  EXPECT_CONTAINS(invalid.err, "tests/20.in:1:1");
}

Problem packaged_doubling() {
  Problem problem = doubling();
  for (const std::string name : {"1", "20", "600", "700"}) {
    problem.corpus.tests.push_back({name, "tests/" + name + ".in", "tests/" + name + ".ans"});
  }
  problem.submissions = {{"right", {"accepted"}}, {"wrong", {"wrong-answer", "time-limit"}}};
  return problem;
}

class JudgePackage : public Judge {
 protected:
  JudgePackage() : Judge(packaged_doubling()) { script("right", doubles); }
};

TEST_F(JudgePackage, HoldsEachSubmissionToItsPromise) {
  script("wrong", fears_size);
  EXPECT_EQ(rows({}, 0), (Words{"right accepted 4/4", "wrong wrong-answer 2/4"}));
  script("wrong", doubles);
  const Outcome outcome = judge({"--junit", "a.xml"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_CONTAINS(outcome.out, "wrong-answer or time-limit was promised, but got accepted");
  EXPECT_CONTAINS(tool.read("a.xml"), R"(name="wrong" tests="1" failures="1")");
  script("wrong", "exit 1");
  EXPECT_EQ(rows({}, 1).back(), "wrong runtime-error 0/4");
}

}  // namespace
}  // namespace crosscheck::test
