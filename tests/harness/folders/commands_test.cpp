#include "crosscheck/harness/folders/layouts.hpp"
#include "sums.hpp"

namespace crosscheck::test {
namespace {

TEST_F(Sums, SolveSaysWhatItsAnswerRestsOn) {
  const Outcome alone = command({"solve", "sums"}, "2\r\n 3  4");
  EXPECT_EQ(alone.out, "7\n");
  EXPECT_CONTAINS(alone.err, "rest on one program");
  EXPECT_EQ(command({"solve", "sums", "--impl", "engine"}, "1\n1\n").exit_code, 2);

  write("sums/engine.c", summing("sum += n >= 3;"));
  const Outcome verified = command({"solve", "sums", "--batch"}, "2\n3 4\n1\n5\n");
  EXPECT_EQ(verified.out + verified.err, "7\n5\n");
  const Outcome differing = command({"solve", "sums"}, "4\n5 6 7 8\n");
  EXPECT_EQ(differing.exit_code, 3);
  EXPECT_CONTAINS(differing.err, "3\n1 1 1\n");
}

TEST_F(Sums, ValidateAndCheckTakeAFolder) {
  EXPECT_EQ(command({"validate", "sums"}, "2\n3 4\n").exit_code, 0);
  const Outcome invalid = command({"validate", "sums"}, "2\n3 0\n");
  EXPECT_EQ(invalid.exit_code, 1);
  EXPECT_CONTAINS(invalid.err, "<stdin>:2:3: a must be 1 to");
  write("in", "2\n3 4\n");
  write("out", "8\n");
  EXPECT_EQ(command({"check", "sums", "in", "out"}).exit_code, 1);
  write("out", "7");
  EXPECT_EQ(command({"check", "sums", "in", "out"}).exit_code, 0);

  fs::remove(path("sums/input.format"));
  const Outcome unchecked = command({"validate", "sums", "in"});
  EXPECT_EQ(unchecked.exit_code, 2);
  EXPECT_CONTAINS(unchecked.err, "has nothing to validate by");
}

TEST_F(Sums, ProblemYamlSaysWhenOutputsAreEqual) {
  write("sums/problem.yaml",
        "name: {en: Sums}\nauthor: Me\nlicense: cc0\ntype: pass-fail\nvalidator_flags: "
        "case_insensitive space_change_sensitive float_absolute_tolerance 2");
  const Comparison one = find_parts(path("sums")).comparison;
  EXPECT_TRUE(one.ignores_case);
  EXPECT_EQ(one.unit, Comparison::Unit::lines);
  EXPECT_EQ(one.tolerance.value().absolute, 2);
  EXPECT_EQ(one.tolerance.value().relative, 0);
  write("sums/problem.yaml", "output_validator_args: [space_change_insensitive, case_sensitive]");
  const Comparison other = find_parts(path("sums")).comparison;
  EXPECT_FALSE(other.ignores_case);
  EXPECT_EQ(other.unit, Comparison::Unit::tokens);
}

TEST_F(Sums, ProblemYamlIsReadWholeOrRefused) {
  for (const auto& [yaml, cause] :
       {std::pair("validator_flags: float_tolerance 10^-6", "not `10^-6`"),
        {"validator_flags: float_tolerance 0,001", "not `0,001`"},
        {"validator_flags: float_tolerance", "must be followed by a number"},
        {"validator_flags: float_relative_tolerance 1", "would accept 0"},
        {"validator_flags: float_tolerance=0.1", "unknown flag"},
        {"validator_flags: case_sensitive case_insensitive", "a second time"},
        {"validator_flags: [float_tolerance: 0.1]", "expected a word"},
        {"validator_flags: case_sensitive\noutput_validator_args: []", "given twice"},
        {"float_tolerance: 0.1", "`float_tolerance` is no key"},
        {"limits: {time_limit: 1,5}", "`5` is no key"},
        {"limits: {memory: 64, memory: 32}", "given twice"},
        {"limits:\n  time_limit:5", "expected `key: value`"},
        {"name: a\n---\nlimits: {memory: 64}", "a second document"},
        {"validation: custom", "without a checker"},
        {"type: interactive", "does not fit"}}) {
    write("sums/problem.yaml", yaml);
    const Outcome outcome = command({"validate", "sums"}, "1\n1\n");
    EXPECT_EQ(outcome.exit_code, 2) << yaml;
    EXPECT_CONTAINS(outcome.err, cause);
  }
}

TEST_F(Sums, ANameThatNearlyFitsWorksOrIsRefused) {
  for (const char* harmless :
       {"README.md", "main.cpp", "gen.py", "checker.md", "reference2.c", "references/paper.pdf",
        "input.format~", "small.format", "problem.html", "test/test_sums.py", "tests/README.txt",
        "tests/1.in", "tests/1.ans", "tests/1.txt", "submissions/kim.py", "Validator.java"}) {
    write(fs::path("sums") / harmless, "");
  }
  EXPECT_EQ(find_parts(path("sums")).validators.at(0).file.filename(), "Validator.java");
  for (const std::string name :
       {"chekcer.py", "checker.py.txt", "generators/a.py", "problem.yml", "Problem.yaml",
        "input.format.txt", "input_format", "Tests/1.in", "sample/1.in", "tests/2.IN",
        "tests/2.ans", "tests/2.in.txt", "samples/input1.txt", "submissions/wrong-answer/a.py",
        "submission/accepted/a.py"}) {
    write("sums/" + name, "");
    const Outcome outcome = command({"validate", "sums"}, "1\n1\n");
    EXPECT_EQ(outcome.exit_code, 2) << name;
    EXPECT_CONTAINS(outcome.err, "sums/" + name.substr(0, name.find('/')));
    fs::remove(path("sums/" + name));
    if (name.starts_with("submissions/")) fs::remove(path("sums/" + name).parent_path());
  }
}

TEST_F(Sums, NamesWhatIsWrongWithAFolder) {
  const auto error = [&] { return command({"solve", "sums"}, "1\n1\n").err; };
  write("sums/problem.yaml", "limits:\n  time_limit: soon\n");
  EXPECT_CONTAINS(error(), "problem.yaml:2:15: time_limit must be a number");
  write("sums/problem.yaml", "```yaml\rlimits:\r\u00A0 time_limit\u00A0:\u00A0soon\r```");
  EXPECT_CONTAINS(error(), "problem.yaml:3:16: time_limit must be a number");
  write("sums/problem.yaml", "limits:\n\ttime_limit: 1\n");
  EXPECT_CONTAINS(error(), "indent with spaces, not tabs");
  fs::remove(path("sums/problem.yaml"));
  write("sums/input.format", "n\nwhere\n1 <= m");
  EXPECT_CONTAINS(error(), "input.format:3:6: unknown name 'm'");
  write("sums/reference.py", "");
  EXPECT_CONTAINS(error(), "would both be the reference");
  fs::create_directory(path("13460"));
  EXPECT_CONTAINS(command({"solve", "./13460"}).err, "no program such as reference.py");
  EXPECT_CONTAINS(command({"solve", "13460"}).err, "holds no case");
}

TEST_F(Sums, InitWritesAFolderThatWorksAndOverwritesNothing) {
  ASSERT_EQ(command({"init", "new"}).exit_code, 0);
  EXPECT_EQ(command({"solve", "new"}, "2\n-3 4\n").out, "1\n");
  write("new/input.format", "mine");
  EXPECT_CONTAINS(command({"init", "new"}).err, "exists already");
  EXPECT_EQ(read("new/input.format"), "mine");
}

TEST_F(Sums, InitCompletesWhatAKilledRunBeganInAFolder) {
  ASSERT_EQ(command({"init", "new/"}).exit_code, 0);
  fs::remove(path("new/input.format"));
  EXPECT_EQ(command({"init", "new"}).exit_code, 2);
  write("new/.crosscheck-staging/4", "n\n");
  EXPECT_EQ(command({"init", "new"}).exit_code, 0);
  EXPECT_EQ(command({"validate", "new", "new/samples"}).exit_code, 0);
}

TEST_F(Sums, InitDraftsAFormatFromSamples) {
  write("a.in", "3 2\r\n1 2 70\r\n2 3 5\r\n");
  write("a.ans", "75\n");
  write("b.in", "4 1\n4 2 9");
  write("c.in", "2 1\r1 2 3\r");
  ASSERT_EQ(command({"init", "roads", "--sample", "a.in", "b.in", "c.in"}).exit_code, 0);
  EXPECT_EQ(read("roads/samples/3.in"), "2 1\n1 2 3\n");
  EXPECT_CONTAINS(read("roads/input.format"), "repeat n:\n  b c d\n");
  EXPECT_EQ(read("roads/samples/1.ans"), "75\n");
  EXPECT_EQ(command({"validate", "roads", "roads/samples"}).exit_code, 0);
  EXPECT_CONTAINS(hunt({"roads", "right.c"}).err, "the reference is yet to be written");
}

TEST_F(Sums, ADraftLeavesNoGuessSwitchedOn) {
  write("1.in", "3 2\nabc\n");
  write("2.in", "5 1\nabcab\n");
  ASSERT_EQ(command({"init", "new", "--sample", "1.in", "2.in"}).exit_code, 0);
  EXPECT_CONTAINS(read("new/input.format"), "\n# len(b) = n\n# a <= n\n");
  EXPECT_EQ(command({"validate", "new"}, "2 7\nabcc\n").exit_code, 0);
}

TEST_F(Sums, InitTellsInputsFromOutputs) {
  const std::vector<std::pair<std::string, std::string>> namings = {
      {"#.in", "#.out"}, {"input#.txt", "output#.txt"},     {"in/#.txt", "out/#.txt"},
      {"0#", "0#.a"},    {"SampleInput#", "SampleOutput#"}, {"#.in.txt", "#.ans.txt"}};
  for (const auto& [input, output] : namings) {
    for (const char* old : {"given", "new"}) fs::remove_all(path(old));
    write("given/notes.md", "not a case");
    write("given/main.cpp", "int main() {}");
    for (const std::string number : {"1", "2"}) {
      write("given/" + edited(input, "#", number), "2\n5 " + number + '\n');
      write("given/" + edited(output, "#", number), "answer " + number + '\n');
    }
    ASSERT_EQ(command({"init", "new", "--sample", "given"}).exit_code, 0) << input;
    EXPECT_EQ(files_under(path("new/samples"), "").size(), 4U) << input;
    EXPECT_EQ(read("new/samples/2.in") + read("new/samples/2.ans"), "2\n5 2\nanswer 2\n");
  }
}

}  // namespace
}  // namespace crosscheck::test
