#include <cstdlib>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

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
