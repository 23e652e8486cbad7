// Programs that read and write files, and the files that a long hunt rests on.
#include "crosscheck/tests/support/doubling.hpp"
#include "hunter.hpp"

namespace crosscheck::test {
namespace {

class UserFiles : public testing::Test {
 protected:
  UserFiles() {
    hunter.write("p/input.format", "n\nwhere\n1 <= n <= 1000000\n");
    hunter.write("p/tests/1.in", "7\n");
    write_doubling("p/reference.py", "");
  }

  void write_doubling(const std::string& name, const std::string& before) {
    hunter.write(name, "import os, sys\n" + before + "\nprint(2 * int(input()))\n");
  }

  Json hunt(Words more) {
    more.insert(more.begin(), {"./p", "a.py", "--cases", "8", "--no-explain"});
    return hunter.report(more);
  }

  Hunter hunter{full_doubling()};
};

TEST_F(UserFiles, NobodySeesAnInputTxtUnasked) {
  for (const char* name : {"a.py", "p/reference.py"}) {
    write_doubling(name,
                   "if os.path.exists('input.txt'): sys.stdout = open('output.txt', 'w')\n"
                   "sys.stdin = open('/dev/stdin')");
  }
  Json report = hunt({});
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_EQ(report["err"], "");
}

TEST_F(UserFiles, AProgramThatNeedsInputTxtGetsItButNotFromJudge) {
  for (const char* name : {"a.py", "p/reference.py"}) {
    write_doubling(name, "sys.stdin = open('input.txt')");
  }
  Json report = hunt({});
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_CONTAINS(report["err"].get<std::string>(), "it fails without a file input.txt");
  EXPECT_CONTAINS(report["err"].get<std::string>(), "reference.py fails without a file input.txt");
  const Outcome strict = hunter.run({"judge", "./p", "a.py"});
  EXPECT_EQ(strict.exit_code, 1);
  EXPECT_CONTAINS(strict.out, "--input-file");
  EXPECT_EQ(hunter.run({"judge", "./p", "a.py", "--input-file", "input.txt"}).exit_code, 0);
}

TEST_F(UserFiles, NamedFilesServeSolutionsAndWitnesses) {
  const std::string opening = "sys.stdin = open('a.in'); sys.stdout = open('a.out', 'w')";
  const Words names = {"--input-file", "a.in", "--output-file", "./a.out"};
  write_doubling("a.py", opening);
  EXPECT_CONTAINS(hunt({})["reason"].get<std::string>(), "fails to open a file");
  EXPECT_CONTAINS(hunt({"--input-file", "a.in"})["reason"].get<std::string>(),
                  "writes the file a.out");
  EXPECT_EQ(hunt(names)["verdict"], "no-failure-found");

  write_doubling("p/reference.py", opening);
  const Outcome unnamed = hunter.hunt({"./p", "a.py"});
  EXPECT_EQ(unnamed.exit_code, 2);
  EXPECT_CONTAINS(unnamed.err, "--input-file and --output-file");
  write_doubling("a.py", opening + "; print(1)");
  Json wrong = hunt(names);
  EXPECT_VERDICT(wrong, "wrong-answer");
  EXPECT_CONTAINS(wrong["replay"].get<std::string>(), "--input-file a.in --output-file ./a.out");
}

TEST_F(UserFiles, ANameStaysInTheScratchFolder) {
  write_doubling("a.py", "");
  for (const char* name : {"../a", "/a", "a/b", "..", "./"}) {
    const Outcome outcome = hunter.hunt({"./p", "a.py", "--output-file", name});
    EXPECT_EQ(outcome.exit_code, 2) << name;
    EXPECT_CONTAINS(outcome.err, "plain name");
  }
}

TEST_F(UserFiles, ALongHuntResumesOnlyIfNothingThatItRestsOnHasChanged) {
  write_doubling("a.py", "import kit.near");
  write_doubling("p/reference.py", "import aid");
  for (const char* name : {"kit/far.py", "p/aid.py"}) hunter.write(name, "");
  hunter.write("kit/near.py", "from . import far");
  Words arguments = {"./p", "a.py", "--seconds", "0.2", "--out", "long"};
  const auto resumes = [&] { return hunter.report(arguments).contains("passed_earlier"); };
  EXPECT_FALSE(resumes());
  hunter.write("unrelated.py", "");
  EXPECT_TRUE(resumes());
  for (const auto& [name, text] : {std::pair("kit/far.py", "1"),
                                   {"p/aid.py", "1"},
                                   {"p/tests/1.in", "8\n"},
                                   {"p/tests/1.ans", "16\n"},
                                   {"p/problem.yaml", "name: Twice\n"}}) {
    hunter.write(name, text);
    EXPECT_CONTAINS(hunter.report(arguments)["err"].get<std::string>(), "started afresh") << name;
  }
  arguments.emplace_back("--ignore-case");
  EXPECT_FALSE(resumes());

  const fs::path file = files_under(hunter.path("long"), ".json").at(0);
  const std::string first_version = R"({"format": 1, "passed": 500, "seconds": 0})";
  write_file(file, first_version);
  EXPECT_EQ(hunter.report(arguments)["passed_earlier"], 500);
  write_file(file, first_version);
  fs::last_write_time(file, fs::last_write_time(hunter.path("a.py")) - std::chrono::hours(1));
  EXPECT_FALSE(resumes());
}

}  // namespace
}  // namespace crosscheck::test
