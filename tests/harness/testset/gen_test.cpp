#include <csignal>
#include <map>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include "crosscheck/harness/choices/described_domain.hpp"
#include "crosscheck/harness/testset/output_folder.hpp"
#include "crosscheck/tests/support/doubling.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::test {
namespace {

using Files = std::map<std::string, std::string>;

Files files_in(const Tool& tool, const std::string& folder, std::string_view extension = "") {
  Files files;
  for (const auto& entry : fs::directory_iterator(tool.path(folder))) {
    const std::string name = entry.path().filename();
    if (name.ends_with(extension)) files[name] = read_file(entry.path());
  }
  return files;
}

TEST(Sha256, GivesThePublishedDigests) {
  EXPECT_EQ(sha256(""), "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_EQ(sha256("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"),
            "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
  EXPECT_EQ(sha256(std::string(1'000'000, 'a')),
            "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

struct Pin {
  friend void PrintTo(const Pin& pin, std::ostream* out) { *out << pin.problem; }

  std::string problem;
  std::string manifest_hash;
};

class DefaultSet : public testing::TestWithParam<Pin> {};

// A change to a generator, a feature, the catalogue or corpus/hard/ changes these.
INSTANTIATE_TEST_SUITE_P(, DefaultSet,
                         testing::Values(Pin{"13459", "85dfc179ea1c36b5"},
                                         Pin{"13460", "a4f3d1226290774e"},
                                         Pin{"15644", "e1ddf53ff76123a1"},
                                         Pin{"15653", "3174365187802b29"},
                                         Pin{"15671", "d4243ca03cd237c2"}),
                         [](const auto& test) { return test.param.problem; });

TEST_P(DefaultSet, IsPinnedByItsManifestAndPassesTheAudit) {
  Tool tool;
  const Outcome outcome = tool.run({"gen", GetParam().problem, "--out", "set", "--jobs", "3"});
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_EQ(outcome.out, "");

  Files hashes = files_in(tool, "set");
  for (auto& [name, text] : hashes) text = sha256(text);
  EXPECT_EQ(hashes["manifest.json"].substr(0, 16), GetParam().manifest_hash);
  hashes.erase("manifest.json");
  EXPECT_EQ(hashes.size(), 200U);
  EXPECT_EQ(nlohmann::json::parse(tool.read("set/manifest.json"))["sha256"], hashes);

  const Outcome audit = tool.run({"audit", GetParam().problem, "set", "--json"});
  EXPECT_EQ(audit.exit_code, 0);
  for (const char* key :
       {"invalid", "wrong_answers", "duplicates", "missing_classes", "uncaught"}) {
    EXPECT_EQ(nlohmann::json::parse(audit.out).at(key), nlohmann::json::array()) << key;
  }
}

TEST(Gen, ASmallSetIsTheStartOfALargerOneOnAnyNumberOfThreads) {
  Tool tool;
  tool.run({"gen", "15671", "--out", "small", "--count", "10", "--seed", "7", "--jobs", "1"});
  tool.run({"gen", "15671", "--out", "large", "--count", "30", "--seed", "7", "--jobs", "4"});
  const Files large = files_in(tool, "large", ".in");
  ASSERT_EQ(large.size(), 30U);
  EXPECT_EQ(files_in(tool, "small", ".in"), Files(large.begin(), std::next(large.begin(), 10)));
  EXPECT_EQ(tool.run({"audit", "15671", "small"}).exit_code, 0);
}

TEST(Gen, MeetsRequestsExactly) {
  const auto check = [](const std::vector<std::string>& request, const char* start,
                        const char* answer) {
    Tool tool;
    std::vector<std::string> words{"gen", "15653", "--out", "set", "--count", "12"};
    words.insert(words.end(), request.begin(), request.end());
    ASSERT_EQ(tool.run(words).exit_code, 0);
    EXPECT_EQ(files_in(tool, "set", ".in").size(), 12U);
    for (const auto& [name, text] : files_in(tool, "set", ".in"))
      EXPECT_TRUE(text.starts_with(start)) << text;
    for (const auto& [name, text] : files_in(tool, "set", ".ans")) EXPECT_EQ(text, answer);
  };
  check({"--tilts", "11", "--size", "7x5"}, "7 5\n", "11\n");
  check({"--tilts", "-1", "--size", "3x7"}, "3 7\n", "-1\n");
  check({"--tilts", "60"}, "", "60\n");
}

TEST(Gen, RefusesRequestsThatCannotBeMetAndWritesNothing) {
  const std::map<std::vector<std::string>, std::string> refusals = {
      {{"13460", "--size", "3x4"}, "no 3x4 board exists"},
      {{"13460", "--size", "11x5"}, "--size needs ROWSxCOLS"},
      {{"13460", "--size", "7"}, "--size needs ROWSxCOLS"},
      {{"13460", "--size", "3x5"}, "found 6 of the 100 distinct cases"},
      {{"13460", "--tilts", "0"}, "--tilts needs a number"},
      {{"13460", "--tilts", "2x"}, "--tilts needs a number"},
      {{"15653", "--tilts", "18", "--size", "6x6"}, "the most is 17"},
      {{"15653", "--tilts", "500"}, "no board is known to need 500 tilts"},
      {{"15653", "--tilts", "17", "--size", "6x6", "--count", "9999", "--seconds", "0.01"},
       "time limit"},
      {{"15671", "--tilts", "3"}, "--tilts does not apply to 15671"},
      {{"15671", "--count", "0"}, "--count"}};
  for (const auto& [request, message] : refusals) {
    Tool tool;
    std::vector<std::string> words{"gen", "--out", "set"};
    words.insert(words.end(), request.begin(), request.end());
    const Outcome outcome = tool.run(words);
    EXPECT_EQ(outcome.exit_code, 2) << message;
    EXPECT_CONTAINS(outcome.err, message);
    EXPECT_FALSE(fs::exists(tool.path("set")));
  }
}

class PlainGen : public testing::Test {
 protected:
  Outcome gen(const std::string& count, const std::string& seed = "1",
              const std::function<void()>& prepare = {}) {
    return tool.run({"gen", "doubling", "--out", "set", "--count", count, "--seed", seed}, "",
                    prepare);
  }

  void expect_refusal(const std::string& message) {
    const Files before = files_in(tool, "set");
    const Outcome outcome = gen("3", "2");
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_CONTAINS(outcome.err, message);
    EXPECT_EQ(files_in(tool, "set"), before);
  }

  Tool tool{doubling()};
};

TEST_F(PlainGen, WritesTheDocumentedManifest) {
  ASSERT_EQ(gen("1", "5").exit_code, 0);
  const std::string input = tool.read("set/001-case.in");
  const std::string answer = tool.read("set/001-case.ans");
  EXPECT_EQ(std::stoi(answer), 2 * std::stoi(input));
  auto expected = nlohmann::json::parse(R"({"format": "crosscheck-manifest", "format_version": 1,
      "problem": "doubling", "seed": 5, "request": {},
      "cases": [{"name": "001-case", "classes": [], "catches": [], "verified": true}]})");
  expected["sha256"] = {{"001-case.in", sha256(input)}, {"001-case.ans", sha256(answer)}};
  EXPECT_EQ(nlohmann::json::parse(tool.read("set/manifest.json")), expected);
}

TEST_F(PlainGen, SaysWhenTheGeneratorRunsDry) {
  EXPECT_CONTAINS(gen("1001").err, "found 1000 of the 1001 distinct cases");
}

TEST_F(PlainGen, ReplacesItsOwnSetAndKeepsEverythingElse) {
  ASSERT_EQ(gen("5").exit_code, 0);
  tool.write("set/mine.in", "7\n");
  tool.write("set/005-case.ans", "edited\n");
  tool.write("set/004-case.in", "8\n");
  const Outcome outcome = gen("2", "2");
  ASSERT_EQ(outcome.exit_code, 0);
  EXPECT_CONTAINS(outcome.err, "removed 2 files of the earlier set");
  EXPECT_CONTAINS(outcome.err, "kept the edited 004-case.in");
  EXPECT_EQ(files_in(tool, "set").size(), 10U);
  EXPECT_TRUE(fs::exists(tool.path("set/004-case.ans")));
  EXPECT_TRUE(fs::exists(tool.path("set/005-case.in")));
  EXPECT_EQ(tool.read("set/mine.in"), "7\n");
  EXPECT_EQ(tool.read("set/005-case.ans"), "edited\n");
}

TEST_F(PlainGen, RefusesToOverwriteAForeignFile) {
  tool.write("set/002-case.in", "mine\n");
  expect_refusal("002-case.in is in the way");
}

TEST_F(PlainGen, RefusesToOverwriteAnEditedFile) {
  gen("3");
  tool.write("set/003-case.ans", "edited\n");
  expect_refusal("003-case.ans is in the way");
}

TEST_F(PlainGen, RefusesToReplaceTheSetOfAnotherProblem) {
  Tool().run({"gen", "13460", "--count", "1", "--out", tool.path("set")});
  expect_refusal("set holds a test set from gen for 13460");
}

TEST_F(PlainGen, RefusesAForeignOrNewerManifest) {
  for (const char* foreign : {"notes", "[]", R"({"format_version": 1})"}) {
    tool.write("set/manifest.json", foreign);
    expect_refusal("manifest.json is in the way");
  }
  tool.write("set/manifest.json", R"({"format": "crosscheck-manifest", "format_version": 2})");
  expect_refusal("format version 2");
}

TEST_F(PlainGen, RemovesNothingOutsideTheFolder) {
  tool.write("outside", "kept");
  tool.write("set/manifest.json", nlohmann::json({{"format", "crosscheck-manifest"},
                                                  {"format_version", 1},
                                                  {"problem", "doubling"},
                                                  {"sha256", {{"../outside", sha256("kept")}}}})
                                      .dump());
  EXPECT_EQ(gen("1").exit_code, 0);
  EXPECT_EQ(tool.read("outside"), "kept");
}

TEST_F(PlainGen, AFailedWriteKeepsTheOldSet) {
  gen("3");
  const Files before = files_in(tool, "set");
  const Outcome outcome = gen("50", "2", [] {
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{1000, 1000};
    setrlimit(RLIMIT_FSIZE, &limit);
  });
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_EQ(files_in(tool, "set"), before);
}

TEST_F(PlainGen, ClearsWhatAKilledRunLeft) {
  tool.write("set/.crosscheck-staging/17", "half");
  EXPECT_EQ(gen("1").exit_code, 0);
  EXPECT_EQ(files_in(tool, "set").size(), 3U);
}

TEST_F(PlainGen, NamesAFolderThatCannotBeMade) {
  tool.write("set", "a file");
  EXPECT_CONTAINS(gen("1").err, "cannot write to set");
  EXPECT_EQ(tool.run({"gen", "doubling", "--out", ""}).exit_code, 2);
}

TEST(Gen, WritesNothingIfTheSolversDisagreeOrACaseIsInvalid) {
  Problem wrong = doubling();
  wrong.engine = [](auto) { return "0\n"; };
  const Problem invalid = with_case_parts(
      doubling(), [](auto& parts) { parts.generate = [](Random&) { return "0\n"; }; });
  for (const auto& [problem, exit_code] : {std::pair(wrong, 3), std::pair(invalid, 2)}) {
    Tool tool(problem);
    EXPECT_EQ(tool.run({"gen", "doubling", "--out", "set"}).exit_code, exit_code);
    EXPECT_FALSE(fs::exists(tool.path("set")));
  }
}

}  // namespace
}  // namespace crosscheck::test
