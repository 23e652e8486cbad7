// Test sets for a problem that is a folder: print the sum of a list.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "crosscheck/tests/support/sum_folder.hpp"

namespace crosscheck::test {
namespace {

using Names = std::vector<std::string>;

std::vector<long> lengths_in(const fs::path& folder) {
  std::vector<long> lengths;
  for (const fs::path& file : files_under(folder, ".in")) {
    lengths.push_back(std::stol(read_file(file)));
  }
  return lengths;
}

Names uncaught(SumFolder& sum, const std::string& tests) {
  return nlohmann::json::parse(sum.run({"audit", "./sum", tests, "--json"}).out)["uncaught"];
}

TEST(FolderGen, SpansTheSizesWithTheSameBytesOnAnyThreads) {
  SumFolder sum;
  const Outcome outcome = sum.run({"gen", "./sum", "--out", "a", "--count", "10", "--jobs", "1"});
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_CONTAINS(outcome.err, "the answers rest on one program");
  const std::vector<long> lengths = lengths_in(sum.path("a"));
  ASSERT_EQ(lengths.size(), 10);
  EXPECT_EQ(lengths.front(), 30000);
  EXPECT_LE(std::ranges::min(lengths), 2);
  sum.run({"gen", "./sum", "--out", "b", "--count", "10", "--jobs", "3"});
  EXPECT_EQ(sum.read("a/manifest.json"), sum.read("b/manifest.json"));
}

TEST(FolderGen, StaysWithinWhatASlowReferenceAffords) {
  SumFolder sum;
  sum.write("sum/problem.yaml", "limits: {time_limit: 0.1}\n");
  sum.write_adder("sum/reference.c", "while (n > 100) *(volatile int*)&n = n;");
  const Outcome outcome = sum.run({"gen", "./sum", "--out", "a", "--count", "10"});
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_CONTAINS(outcome.err, "the set does not reach the limits");
  EXPECT_EQ(lengths_in(sum.path("a")).size(), 10);
  EXPECT_LE(std::ranges::max(lengths_in(sum.path("a"))), 100);
}

TEST(FolderGen, LeadsWithAShrunkCaseAgainstEachWrongSubmission) {
  SumFolder sum;
  sum.write_adder("sum/submissions/wrong_answer/three.c", "if (n >= 3) sum++;");
  sum.write("sum/submissions/wrong_answer/broken.c", "int main( {");
  const Outcome outcome = sum.run({"gen", "./sum", "--out", "a", "--count", "4"});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_CONTAINS(outcome.err, "broken.c: it does not compile");
  EXPECT_CONTAINS(outcome.err, "1 of 2 known mistakes caught");
  EXPECT_EQ(sum.read("a/001-catches-three.in"), "3\n1 1 1\n");
  EXPECT_EQ(sum.read("a/001-catches-three.ans"), "3\n");
}

TEST(FolderGen, WritesTheSetAndFailsIfAWrongSubmissionPassesIt) {
  SumFolder sum;
  sum.write("sum/input.format", "n\na[n]\nwhere\n1 <= n <= 2\n1 <= a <= 3\n");
  sum.write_adder("sum/submissions/wrong_answer/never.c", "if (n > 2) sum++;");
  const Outcome outcome = sum.run({"gen", "./sum", "--out", "a", "--count", "4"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_CONTAINS(outcome.err, "wrong_answer/never.c: it should fail, and passes the set");
  EXPECT_EQ(lengths_in(sum.path("a")).size(), 4);
}

// The sum is hardly ever so small, and chance alone would leave every answer at 0.
TEST(FolderGen, VariesTheAnswers) {
  SumFolder sum;
  sum.write("sum/input.format", "n\na[n]\nwhere\n2 <= n <= 300\n1 <= a <= 1000\n");
  sum.write_adder("sum/reference.c", "if (sum > 30) sum = 0;");
  ASSERT_EQ(sum.run({"gen", "./sum", "--out", "a", "--count", "20"}).exit_code, 0);
  const auto is_zero = [](const fs::path& file) { return read_file(file) == "0\n"; };
  EXPECT_LE(std::ranges::count_if(files_under(sum.path("a"), ".ans"), is_zero), 8);
}

// No fact of the case or of its answer tells this branch from the other.
TEST(FolderGen, ReachesARareBranchOfTheReference) {
  SumFolder sum;
  sum.write("sum/input.format", "n\na[n]\nwhere\n1 <= n <= 30\n1 <= a <= 1000000\n");
  sum.write_adder("sum/reference.c", "if (sum % 61 == 37) fflush(stderr);");
  ASSERT_EQ(sum.run({"gen", "./sum", "--out", "a", "--count", "15"}).exit_code, 0);
  const auto is_rare = [](const fs::path& file) { return std::stol(read_file(file)) % 61 == 37; };
  EXPECT_TRUE(std::ranges::any_of(files_under(sum.path("a"), ".ans"), is_rare));
}

TEST(FolderGen, TellsAnotherProblemOfTheSameNameFromOneThatWasEditedOrMoved) {
  SumFolder sum;
  const auto gen = [&](const char* problem) {
    return sum.run({"gen", problem, "--out", "a", "--count", "3"});
  };
  sum.write("sum/input.format", "n\na[n]\nwhere\n1 <= n <= 5\n1 <= a <= 9\n");
  sum.write("other/sum/input.format", sum.read("sum/input.format"));
  sum.write_adder("other/sum/reference.c", "sum++;");
  ASSERT_EQ(gen("./sum").exit_code, 0);
  const std::string manifest = sum.read("a/manifest.json");
  EXPECT_CONTAINS(gen("other/sum").err, "another problem of the same name");
  fs::create_directory(sum.path("moved"));
  fs::rename(sum.path("sum"), sum.path("moved/sum"));
  EXPECT_CONTAINS(gen("other/sum").err, "another problem of the same name");
  EXPECT_EQ(sum.read("a/manifest.json"), manifest);
  EXPECT_EQ(gen("moved/sum").exit_code, 0);
  sum.write_adder("moved/sum/reference.c", "sum--;");
  EXPECT_EQ(gen("moved/sum").exit_code, 0);

  auto older = nlohmann::json::parse(sum.read("a/manifest.json"));
  ASSERT_EQ(older.erase("reference"), 1);
  sum.write("a/manifest.json", older.dump());
  sum.write("other/sum/input.format", "n\na[n]\nwhere\n6 <= n <= 9\n1 <= a <= 9\n");
  EXPECT_CONTAINS(gen("other/sum").err, "another problem of the same name");
  EXPECT_EQ(gen("moved/sum").exit_code, 0);
}

TEST(FolderAudit, ListsTheSubmissionsThatPassAndFillsInACaseAgainstEach) {
  SumFolder sum;
  sum.write("sum/problem.yaml", "limits: {time_limit: 0.2}\n");
  sum.write_adder("sum/submissions/accepted/right.c", "");
  sum.write_adder("sum/submissions/wrong_answer/always.c", "sum++;");
  sum.write_adder("sum/submissions/wrong_answer/narrow.c", "sum = (int)sum;");
  sum.write_adder("sum/submissions/time_limit_exceeded/slow.c",
                  "while (n > 20000) *(volatile int*)&n = n;");
  sum.write("weak/1.in", "2\n3 4\n");
  sum.write("weak/1.ans", "7\n");
  EXPECT_EQ(uncaught(sum, "weak"), (Names{"time_limit_exceeded/slow.c", "wrong_answer/narrow.c"}));

  const Outcome outcome = sum.run({"audit", "./sum", "weak", "--fill", "weak"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_CONTAINS(outcome.out, "1 of 3 known mistakes caught");
  EXPECT_EQ(lengths_in(sum.path("weak")).at(1), 3) << "gap-narrow needs three large values";
  EXPECT_EQ(uncaught(sum, "weak"), Names{});
}

}  // namespace
}  // namespace crosscheck::test
