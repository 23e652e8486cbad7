#include <map>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "crosscheck/harness/testset/coverage.hpp"
#include "crosscheck/tests/support/doubling.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::test {
namespace {

using Names = std::vector<std::string>;

constexpr std::string_view two_ways = "4 7\n#######\n#..R#B#\n#O..###\n#######\n";

TEST(Audit, ReportsEachKindOfFault) {
  Tool tool(doubling());
  for (const auto& [name, text] : std::map<std::string, std::string>{{"a.in", "1\n"},
                                                                     {"a.ans", "2 \r\n"},
                                                                     {"b.in", "2\r\n"},
                                                                     {"b.ans", "4\n"},
                                                                     {"c.in", "3\n"},
                                                                     {"c.ans", "6\n"},
                                                                     {"c.out", "7\n"},
                                                                     {"d.in", "4\n"},
                                                                     {"sub/e.in", "1\n"},
                                                                     {"sub/e.out", "2"}}) {
    tool.write("set/" + name, text);
  }
  const Outcome outcome = tool.run({"audit", "doubling", "set/", "--json"});
  EXPECT_EQ(outcome.exit_code, 1);
  const auto report = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(report["cases"], 5);
  EXPECT_EQ(report["invalid"], Names{"b.in"});
  EXPECT_EQ(report["wrong_answers"], (Names{"c.in", "d.in"}));
  EXPECT_EQ(report["duplicates"], Names{"sub/e.in"});

  const std::string text = tool.run({"audit", "doubling", "set"}).out;
  for (const char* part : {"b.in:1:2: ", "c.out: ", "d.in: the answer is missing",
                           "sub/e.in: the same input as a.in", "failed: 5 cases"}) {
    EXPECT_CONTAINS(text, part);
  }
}

TEST(Audit, DuplicatesAndMissingClassesAloneDoNotFail) {
  Problem problem = doubling();
  problem.traits.classes = {{"never", "cannot exist"}};
  Tool tool(problem);
  for (const std::string name : {"set/a", "set/b"}) {
    tool.write(name + ".in", "1\n");
    tool.write(name + ".ans", "2\n");
  }
  const Outcome outcome = tool.run({"audit", "doubling", "set", "--fill", "more"});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_CONTAINS(outcome.out, "never: cannot exist");
  EXPECT_CONTAINS(outcome.err, "found no case for never");
}

TEST(Audit, AnEmptyOrMissingFolderIsAnError) {
  Tool tool;
  tool.write("set/notes.txt", "");
  for (const char* folder : {"set", "nowhere"}) {
    const Outcome outcome = tool.run({"audit", "13460", folder});
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_CONTAINS(outcome.err, folder);
  }
}

TEST(Audit, AcceptsAnyShortestPathAndNoOther) {
  Tool tool;
  for (const std::string path : {"LD", "DL", "LU"}) {
    tool.write("set/" + path + ".in", two_ways);
    tool.write("set/" + path + ".ans", "2\n" + path + '\n');
  }
  const Outcome outcome = tool.run({"audit", "15644", "set", "--json"});
  EXPECT_EQ(nlohmann::json::parse(outcome.out)["wrong_answers"], Names{"LU.in"});
}

TEST(Audit, ReadsAnAnswerInAnyEncoding) {
  Tool tool(doubling());
  tool.write("set/a.in", "1\n");
  tool.write("set/a.ans", "\uFEFF2\r\n");
  tool.write("set/a.out", std::string("\xFF\xFE\x32\0", 4));
  EXPECT_EQ(tool.run({"audit", "doubling", "set"}).exit_code, 0);
}

TEST(Audit, ALogThatBreaksAPromiseIsInvalid) {
  Tool tool;
  tool.write("set/tie.in", "2\n2 3\n2 2\n");
  EXPECT_CONTAINS(tool.run({"audit", "15671", "set"}).out,
                  "tie.in:3:1: the last position is a tie");
}

TEST(Audit, FillsTheGapsOfAWeakSetInItsOwnStyle) {
  Tool tool;
  tool.write("set/1.in", two_ways);
  tool.write("set/1.out", "2\n");
  const Outcome weak = tool.run({"audit", "13460", "set", "--fill", "set", "--json"});
  EXPECT_EQ(weak.exit_code, 1);
  const auto report = nlohmann::json::parse(weak.out);
  EXPECT_CONTAINS(report["uncaught"].dump(), "eleventh-tilt");
  EXPECT_CONTAINS(report["missing_classes"].dump(), "tilts-10");
  EXPECT_LE(report["written"].size(), 25U);
  EXPECT_EQ(files_under(tool.path("set"), ".out").size(), report["written"].size() + 1);

  const Outcome filled = tool.run({"audit", "13460", "set", "--fill", "set"});
  EXPECT_EQ(filled.exit_code, 0);
  EXPECT_TRUE(filled.out.starts_with("passed: ")) << filled.out;
  EXPECT_CONTAINS(filled.err, "wrote 0 cases");
}

TEST(Choice, TakesMistakesFirstThenWhatIsNewThenRepeats) {
  const std::vector<Profile> cases = {
      {.features = {1, 2, 3}}, {.features = {1, 2, 3}}, {},
      {.features = {4, 5}},    {.classes = {"class"}},  {.catches = {"mistake"}}};
  EXPECT_EQ(strongest_first(cases, 9), (std::vector<std::size_t>{5, 4, 0, 3, 1, 2}));
  EXPECT_EQ(strongest_first(cases, 2), (std::vector<std::size_t>{5, 4}));
}

}  // namespace
}  // namespace crosscheck::test
