#include <algorithm>
#include <cstdlib>
#include <map>

#include <gtest/gtest.h>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/export/package.hpp"
#include "crosscheck/tests/support/doubling.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck {
namespace {

using Tree = std::map<std::string, std::string>;

Tree tree_of(const fs::path& folder) {
  Tree tree;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    tree[entry.path().lexically_relative(folder)] = read_file(entry.path());
  }
  return tree;
}

// Each input in the folder with its answer, which must be the right one.
Tree verified_cases(const Problem& problem, const fs::path& folder, const char* extension) {
  Tree cases;
  for (fs::path path : files_under(folder, ".in")) {
    const std::string input = read_file(path);
    EXPECT_NO_THROW(problem.domain->validate(input)) << path;
    cases[input] = read_file(path.replace_extension(extension));
    EXPECT_EQ(cases[input], problem.reference(input)) << path;
  }
  return cases;
}

// Its test sets take no time to build, and it borrows a package.
Problem packaged_doubling() {
  Problem problem = test::doubling();
  problem.package = builtin_problem("15644").package;
  return problem;
}

TEST(KattisPackage, HasEveryPartAndOnlyWrongSubmissionsThatItsDataCatches) {
  const Problem& problem = builtin_problem("15644");
  test::Tool tool;
  const test::Outcome outcome = tool.run({"export", "15644", "--out", "marble3", "--count", "8"});
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_EQ(outcome.out, "");
  EXPECT_CONTAINS(outcome.err, "verifyproblem marble3");

  Tree files = tree_of(tool.path("marble3"));
  EXPECT_EQ(files["problem.yaml"],
            "name: '" + problem.title + "'\nvalidation: custom\nlimits:\n  memory: 512\n");
  EXPECT_CONTAINS(files["problem_statement/problem.en.tex"], "\\problemname{" + problem.title);
  EXPECT_CONTAINS(files["input_validators/validator.cpp"], "programs::input_validator(");
  EXPECT_CONTAINS(files["output_validators/checker/checker.cpp"], "programs::kattis_checker(");
  EXPECT_CONTAINS(files["submissions/accepted/reference.cpp"],
                  "programs::solution(problem.reference)");

  const Tree secret = verified_cases(problem, tool.path("marble3/data/secret"), ".ans");
  const Tree samples = verified_cases(problem, tool.path("marble3/data/sample"), ".ans");
  EXPECT_EQ(secret.size(), 8U);
  EXPECT_EQ(samples.size(), 3U);
  for (const auto& sample : samples) EXPECT_FALSE(secret.contains(sample.first));

  int wrong_submissions = 0;
  for (const auto& mistake : problem.mistakes) {
    if (!files.contains("submissions/wrong_answer/" + mistake.name + ".cpp")) continue;
    ++wrong_submissions;
    EXPECT_TRUE(std::ranges::any_of(secret, [&](const auto& each) {
      return !problem.check(each.first, mistake.solve(each.first), each.second).accepted();
    })) << mistake.name;
  }
  EXPECT_EQ(wrong_submissions, 12);
}

TEST(KattisPackage, WithoutACheckerComparesCaseAndQuotesTheTitle) {
  Problem problem = packaged_doubling();
  problem.title = "It's 100%";
  test::Tool tool(problem);
  const test::Outcome outcome = tool.run({"export", "doubling", "--out", "My-Package/"});
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_CONTAINS(outcome.err, "rename the folder My-Package");
  EXPECT_CONTAINS(tool.read("My-Package/problem.yaml"),
                  "name: 'It''s 100%'\nvalidator_flags: case_sensitive\n");
  EXPECT_CONTAINS(tool.read("My-Package/problem_statement/problem.en.tex"),
                  "\\problemname{It's 100\\symbol{37}}");
  EXPECT_FALSE(fs::exists(tool.path("My-Package/output_validators")));
}

TEST(KattisPackage, StatesEachProblemsOwnQuestion) {
  const std::map<std::string, std::string> questions = {
      {"13459", "Print $1$ if you can win with at most $10$ tilts"},
      {"13460", "that win.\nIf you cannot win with at most $10$ tilts"},
      {"15644", "Any\nshortest win is accepted"},
      {"15653", "that win.\nIf you cannot win with any number of tilts"},
      {"15671", "whichever has more discs"}};
  for (const auto& [name, question] : questions) {
    EXPECT_CONTAINS(builtin_problem(name).package->statement(), question);
  }
  for (const Problem& problem : builtin_problems().first(4)) {
    EXPECT_CONTAINS(problem.package->solutions(problem, {}, 0, {}).front().text,
                    "Exported{boj_" + problem.name + '}');
  }
}

TEST(OjFolder, HasAJudgeCommandThatBuildsItselfAndAcceptsOtherPaths) {
  Problem problem = packaged_doubling();
  problem.check.is_custom = true;
  test::Tool tool(problem);
  const test::Outcome outcome = tool.run({"export", "doubling", "--out", ".", "--format", "oj"});
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_CONTAINS(outcome.err, "--judge-command ./judge");

  tool.write("input", "5 7\n#######\n#.R.#B#\n#.#.###\n#.O.###\n#######\n");
  tool.write("answer", "3\nLDR\n");
  tool.write("right", "3\nRDL\n");
  tool.write("wrong", "3\nLDL\n");
  const auto judge = [&](const std::string& output) {
    const std::string in_folder = "cd '" + tool.path("").string() + "' && ";
    return std::system((in_folder + "./judge input " + output + " answer 2> reason").c_str());
  };
  EXPECT_EQ(judge("right"), 0);
  EXPECT_NE(judge("wrong"), 0);
  EXPECT_CONTAINS(tool.read("reason"), "never wins");

  // As oj calls it from a folder with a space in its name.
  tool.write("test/1.in", tool.read("input"));
  tool.write("test/1.out", tool.read("answer"));
  const std::string unquoted =
      "cd '" + tool.path("").string() +
      "' && ./judge /a b/test/1.in $PWD/actual.out /a b/test/1.out 2> reason";
  for (const std::string output : {"right", "wrong"}) {
    tool.write("actual.out", tool.read(output));
    EXPECT_EQ(std::system(unquoted.c_str()) == 0, output == "right");
  }
}

TEST(Export, NeedsAPackageOnlyForPrograms) {
  Problem plain = test::doubling();
  Problem checked = plain;
  checked.name = "checked";
  checked.check.is_custom = true;
  test::Tool tool(std::vector{plain, checked, builtin_problem("15671")});

  const test::Outcome kattis = tool.run({"export", "doubling", "--out", "p"});
  EXPECT_EQ(kattis.exit_code, 2);
  EXPECT_CONTAINS(kattis.err, "doubling has no statement or programs to export; --format oj");
  EXPECT_EQ(tool.run({"export", "checked", "--out", "p", "--format", "oj"}).exit_code, 2);
  EXPECT_FALSE(fs::exists(tool.path("p")));

  ASSERT_EQ(tool.run({"export", "doubling", "--out", "p", "--format", "oj"}).exit_code, 0);
  EXPECT_EQ(verified_cases(plain, tool.path("p/test"), ".out").size(), 100U);
  EXPECT_FALSE(fs::exists(tool.path("p/judge")));
}

TEST(Export, ReplacesItsOwnFilesAndKeepsOthers) {
  test::Tool tool(packaged_doubling());
  tool.write("again/notes.txt", "mine");
  ASSERT_EQ(tool.run({"export", "doubling", "--out", "again", "--seed", "2"}).exit_code, 0);
  const Tree first = tree_of(tool.path("again/data"));
  ASSERT_EQ(tool.run({"export", "doubling", "--out", "again", "--jobs", "1"}).exit_code, 0);
  EXPECT_NE(tree_of(tool.path("again/data")), first);

  ASSERT_EQ(tool.run({"export", "doubling", "--out", "fresh", "--jobs", "3"}).exit_code, 0);
  Tree expected = tree_of(tool.path("fresh"));
  expected["notes.txt"] = "mine";
  EXPECT_TRUE(tree_of(tool.path("again")) == expected);
  EXPECT_CONTAINS(expected["manifest.json"],
                  "\"problem\": \"doubling\",\n  \"seed\": 1,\n  \"export\": \"kattis\",");
}

TEST(Export, LeavesNoEmptyFolderOfAnEarlierPackage) {
  Problem checked = packaged_doubling();
  checked.check.is_custom = true;
  test::Tool tool(packaged_doubling());
  ASSERT_EQ(test::Tool(checked).run({"export", "doubling", "--out", tool.path("p")}).exit_code, 0);
  ASSERT_TRUE(fs::exists(tool.path("p/output_validators")));
  tool.write("p/submissions/accepted/mine.py", "mine");
  ASSERT_EQ(tool.run({"export", "doubling", "--out", "p", "--format", "oj"}).exit_code, 0);
  EXPECT_FALSE(fs::exists(tool.path("p/output_validators")));
  EXPECT_FALSE(fs::exists(tool.path("p/data")));
  EXPECT_EQ(tool.read("p/submissions/accepted/mine.py"), "mine");
}

TEST(Export, AndGenNeverReplaceEachOthersFiles) {
  for (const auto& [first, second] : {std::pair("export", "gen"), {"gen", "export"}}) {
    test::Tool tool(packaged_doubling());
    ASSERT_EQ(tool.run({first, "doubling", "--out", "p", "--count", "3"}).exit_code, 0);
    const Tree before = tree_of(tool.path("p"));
    const test::Outcome outcome = tool.run({second, "doubling", "--out", "p", "--count", "3"});
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_CONTAINS(outcome.err, "choose another folder");
    EXPECT_TRUE(tree_of(tool.path("p")) == before) << first;
  }
}

TEST(Export, WritesNothingIfAFileIsInTheWay) {
  test::Tool tool(packaged_doubling());
  tool.write("p/problem.yaml", "name: Mine\n");
  const test::Outcome outcome = tool.run({"export", "doubling", "--out", "p"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_CONTAINS(outcome.err, "problem.yaml is in the way");
  EXPECT_EQ(tree_of(tool.path("p")), (Tree{{"problem.yaml", "name: Mine\n"}}));
}

TEST(Export, WritesNothingIfTheSolversDisagree) {
  Problem problem = packaged_doubling();
  problem.engine = [](auto) { return "0\n"; };
  test::Tool tool(problem);
  EXPECT_EQ(tool.run({"export", "doubling", "--out", "p"}).exit_code, 3);
  EXPECT_FALSE(fs::exists(tool.path("p")));
}

TEST(Export, RefusesBadUsage) {
  test::Tool tool(packaged_doubling());
  EXPECT_EQ(tool.run({"export", "doubling"}).exit_code, 2);
  EXPECT_EQ(tool.run({"export", "doubling", "--out", ""}).exit_code, 2);
  EXPECT_EQ(tool.run({"export", "doubling", "--out", "p", "--format", "zip"}).exit_code, 2);
  EXPECT_EQ(tool.run({"export", "doubling", "--out", "p", "--count", "0"}).exit_code, 2);
  EXPECT_FALSE(fs::exists(tool.path("p")));
}

}  // namespace
}  // namespace crosscheck
