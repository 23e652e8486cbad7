// What a Kattis package says of verdicts. Unless a test says otherwise, the problem is to echo a
// number.
#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/tests/harness/packages/package_test.hpp"

namespace crosscheck::test {
namespace {

constexpr const char* echoes = "print(input())";
const std::string newest = "problem_format_version: 2025-09\n";

class Kattis : public PackageTest {
 protected:
  Kattis() {
    write_all("p", {{"problem.yaml", newest},
                    {".timelimit", "1\n"},
                    {"input_validators/v.py", validator("1 <= int(input()) <= 100")},
                    {"submissions/accepted/a.py", echoes}});
    add_test("a/1", "4\n");
    add_test("b/1", "6\n");
  }

  static std::string validator(const std::string& condition) {
    return "import sys\nsys.exit(42 if " + condition + " else 43)";
  }

  void add_test(const std::string& name, const std::string& input,
                const std::string& answer = "") const {
    write("p/data/secret/" + name + ".in", input);
    write("p/data/secret/" + name + ".ans", answer.empty() ? input : answer);
  }

  std::string verdict_of(const std::string& source, const std::string& package = "p") {
    write("s.py", source);
    return verdicts({package, "s.py"}).begin()->second;
  }

  Json hunted(const std::string& source) {
    write("s.py", source);
    return report({"p", "s.py", "--cases", "30", "--no-explain"});
  }
};

TEST_F(Kattis, ThePluralFolderOfCheckersCountsInEveryVersionButLegacy) {
  write("p/output_validators/near/near.py", validator("input() in ('4', '5', '6')"));
  EXPECT_EQ(verdict_of("print(5)"), "accepted");
  write("p/problem.yaml", "name: p");
  EXPECT_EQ(verdict_of("print(5)"), "wrong-answer");
}

TEST_F(Kattis, OneGroupMustSatisfyEveryValidator) {
  write_all("p",
            {{"input_validators/low.py3", validator("int(input()) >= int(sys.argv[1])")},
             {"input_validators/high/high.py",
              validator("int(input()) <= int(sys.argv[1]) + int(open('room').read())")},
             {"input_validators/high/room", "1"},
             {"data/secret/a/test_group.yaml", "input_validator_args: ['3']"},
             {"data/secret/b/test_group.yaml", "input_validator_args: {low: ['6'], high: ['7']}"}});
  for (const auto& [input, code] : {std::pair("4\n", 0), {"5\n", 1}, {"8\n", 0}, {"9\n", 1}}) {
    write("case.in", input);
    EXPECT_EQ(cached({"validate", "p", "case.in"}).exit_code, code) << input;
  }
}

TEST_F(Kattis, MakesNoCaseIfAValidatorCannotRun) {
  const std::string fails_on_odd = "print(int(input()) // 2 * 2)";
  EXPECT_VERDICT(hunted(fails_on_odd), "wrong-answer");
  write("p/input_validators/even.hs", "");
  Json found = hunted(fails_on_odd);
  EXPECT_VERDICT(found, "no-failure-found");
  EXPECT_EQ(found["validated"], false);
  EXPECT_EQ(hunted("print(0)")["input"], "4\n");
}

TEST_F(Kattis, BuildsAValidatorByItsScriptOutsideThePackage) {
  write("p/input_validators/made/build", "echo '#!/bin/sh\nread n; exit $((42 + n % 2))' > run");
  write("odd.in", "5\n");
  EXPECT_EQ(cached({"validate", "p", "odd.in"}).exit_code, 1);
  EXPECT_EQ(cached({"validate", "p", "p/data/secret/a/1.in"}).exit_code, 0);
  EXPECT_FALSE(fs::exists(path("p/input_validators/made/run")));
}

TEST_F(Kattis, JudgesEachTestWithItsOwnFlags) {
  const std::string is_off = "n = int(input())\nprint(n + 0.25 * (n == 6))";
  write("p/problem.yaml", "validator_flags: float_relative_tolerance 1e-6");
  write("p/data/secret/a/testdata.yaml", "output_validator_flags: float_absolute_tolerance 0.5");
  EXPECT_EQ(verdict_of(is_off), "wrong-answer");
  EXPECT_EQ(hunted(is_off)["input"], "6\n");
  write("p/data/secret/b/1.yaml", "output_validator_args: [float_absolute_tolerance, '0.3']");
  EXPECT_EQ(verdict_of(is_off), "accepted");
  EXPECT_VERDICT(hunted(is_off), "no-failure-found");
  add_test("c/1", "6\n");  // The same case, in a group that is strict.
  EXPECT_EQ(verdict_of(is_off), "wrong-answer");
  EXPECT_VERDICT(hunted(is_off), "wrong-answer");
}

TEST_F(Kattis, GivesTheCheckerTheProblemsFlagsAndThenTheGroups) {
  write_all(
      "p",
      {{"problem.yaml", "validation: custom\nvalidator_flags: one"},
       {"data/testdata.yaml", "output_validator_flags: {name: c, flags: two}"},
       {"output_validators/c/c.py",
        validator("sys.argv[4:] == ['one', 'two'] and input() == open(sys.argv[1]).read()[:-1]")}});
  EXPECT_EQ(verdict_of(echoes), "accepted");
  write("p/data/testdata.yaml", "output_validator_flags: {name: other, flags: two}");
  EXPECT_CONTAINS(refusal("p"), "no output validator of this name");
}

TEST_F(Kattis, CountsEveryBlankIfAskedTo) {
  EXPECT_EQ(verdict_of("print(input(), end='')"), "accepted");
  write("p/data/secret/test_group.yaml", "output_validator_args: [space_change_sensitive]");
  EXPECT_EQ(verdict_of("print(input(), end='')"), "wrong-answer");
  EXPECT_EQ(verdict_of("print(input(), '')"), "wrong-answer");
  EXPECT_EQ(verdict_of(echoes), "accepted");
}

TEST_F(Kattis, HandsOverAnAnswerAsItIsAndMakesUpNoneLikeIt) {
  add_test("a/1", "4\n",
           "\xFF"
           "4\r\n");
  add_test("b/1", "6\n",
           "\xFF"
           "6\r\n");
  write(
      "p/output_validator/c.py",
      validator(
          R"(open(sys.argv[2], 'rb').read() == b'\xff%s\r\n' % sys.stdin.buffer.read().strip())"));
  EXPECT_EQ(verdicts({"p"}), (Verdicts{{"a.py", "accepted"}}));
  Json found = hunted(echoes);
  EXPECT_VERDICT(found, "no-failure-found");
  EXPECT_CONTAINS(found.dump(), "no new case is made");
  EXPECT_EQ(hunted("print(4)")["input"], "6\n");
}

TEST_F(Kattis, RefusesWhatItCannotGiveASolution) {
  for (const auto& [file, text, cause] : {std::tuple("a/1.yaml", "args: [x]", "`args`"),
                                          {"a/1.files/k", "", ".files"},
                                          {"a/testdata.yaml", "grading: custom", "grader"},
                                          {"a/1.yaml", "output_args: [x]", "no key here"}}) {
    write(fs::path("p/data/secret") / file, text);
    EXPECT_CONTAINS(refusal("p"), cause);
    fs::remove_all(path("p/data/secret/a"));
    add_test("a/1", "4\n");
  }
}

TEST_F(Kattis, HoldsSubmissionsToWhatTheirFoldersAndPatternsPermit) {
  const std::string knows_four = "print(4)";
  write_all(
      "p/submissions",
      {{"wrong_answer/crashes.py", "assert input() == '4'"},
       {"wrong_answer/wrong.py", knows_four},
       {"brute_force/guesses.py", knows_four},
       {"part/first.py", knows_four},
       {"part/second.py", "print(6)"},
       {"accepted/lazy.hs", ""},
       {"submissions.yaml",
        "part/{first,second}.py:\n  secret/a: {permitted: [AC]}\n  secret/*: {required: [WA]}\n"}});
  EXPECT_EQ(verdicts({"p"}), (Verdicts{{"a.py", "accepted"},
                                       {"crashes.py", "wrong-answer!"},
                                       {"first.py", "wrong-answer"},
                                       {"guesses.py", "wrong-answer!"},
                                       {"lazy.hs", "inconclusive!"},
                                       {"second.py", "wrong-answer!"},
                                       {"wrong.py", "wrong-answer"}}));
}

TEST_F(Kattis, AcceptsASubmissionForAPartOfTheScore) {
  write_all("p", {{"problem.yaml", "type: scoring"},
                  {"data/secret/testdata.yaml",
                   "on_reject: continue\ngrader_flags: accept_if_any_accepted"},
                  {"submissions/partially_accepted/half.py", "print(6)"},
                  {"submissions/partially_accepted/none.py", "print(0)"}});
  EXPECT_EQ(
      verdicts({"p"}),
      (Verdicts{{"a.py", "accepted"}, {"half.py", "accepted"}, {"none.py", "wrong-answer!"}}));
  EXPECT_EQ(verdict_of("print(6)"), "wrong-answer");
}

TEST_F(Kattis, HasItsOwnLimitsAndNoAllowance) {
  fs::remove(path("p/.timelimit"));
  fs::remove_all(path("p/data/secret/b"));
  write("p/domjudge-problem.ini", "name = 'p'\r\ntimelimit = '0.2'\r\n");
  EXPECT_EQ(verdict_of("import time\nwhile time.process_time() < 0.5: pass\nprint(4)"),
            "time-limit");
  write("p/domjudge-problem.ini", "timelimit=2");
  const std::string is_padded = "print(input(), ' ' * 2**21)";
  EXPECT_EQ(verdict_of(is_padded), "accepted");
  write("p/problem.yaml", "limits: {output: 1, code: 1}");
  EXPECT_EQ(verdict_of(is_padded), "output-limit");
  EXPECT_EQ(verdict_of(echoes + std::string(2000, '\n')), "inconclusive");
  write("p/problem.yaml", newest + "languages: [cpp]");
  EXPECT_CONTAINS(refusal("p"), "takes only cpp");
}

TEST_F(Kattis, DerivesAMissingTimeLimit) {
  fs::remove(path("p/.timelimit"));
  fs::remove_all(path("p/data/secret/b"));
  write("p/submissions/wrong_answer/slow.py", "import time\nwhile time.process_time() < 0.3: pass");
  write("p/problem.yaml",
        newest + "limits: {time_resolution: 3, time_multipliers: {ac_to_time_limit: 10.5}}");
  EXPECT_CONTAINS(judge("p").err, "so it is 6 s");
  write("p/problem.yaml", "limits: {time_multiplier: 3.4}");  // Here only accepted ones count.
  EXPECT_CONTAINS(judge("p").err, "so it is 1 s");
}

TEST_F(Kattis, DerivingATimeLimitKeepsToTheSeconds) {
  fs::remove(path("p/.timelimit"));
  for (int test = 0; test < 30; ++test) add_test("c/" + std::to_string(test), "5\n");
  write("p/submissions/accepted/slow.py", "import time\ntime.sleep(0.3)\nprint(input())");
  write("s.py", echoes);
  const Json found = report({"p", "s.py", "--seconds", "1", "--jobs", "1"});
  EXPECT_CONTAINS(found["err"].get<std::string>(), "--seconds left no time to derive one");
  EXPECT_GE(found["limits"]["seconds"], 10);
}

TEST_F(Kattis, AnExportKeepsWhatThePackageSaysAndOpensAgain) {
  write_all("p",
            {{"problem.yaml", newest + "name: {sv: Eko, en: Echo}\ncredits: {authors: [Ann, {name: "
                                       "Bo}]}\nlicense: cc0\nlimits: {output: 20}"},
             {"input_validators/v.py", validator("int(input()) <= int(sys.argv[1])")},
             {"data/test_group.yaml", "input_validator_args: ['5']"},
             {"data/secret/b/test_group.yaml",
              "input_validator_args: ['9']\noutput_validator_args: [float_tolerance, '0.1']"}});
  const Outcome outcome = cached({"export", "p", "--out", "q"});
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  for (const char* line : {"name: 'Echo'", "author: Ann, Bo", "license: cc0", "output: 20"}) {
    EXPECT_CONTAINS(read("q/problem.yaml"), line);
  }
  EXPECT_CONTAINS(read("q/data/secret/a/testdata.yaml"), "input_validator_flags: '5'");
  EXPECT_EQ(read("q/data/secret/b/1.in"), "6\n");
  EXPECT_EQ(verdicts({"q"}), (Verdicts{{"a.py", "accepted"}}));
  EXPECT_EQ(verdict_of("n = int(input())\nprint('6.1' if n == 6 else n)", "q"), "accepted");
  EXPECT_EQ(verdict_of("n = int(input())\nprint('4.1' if n == 4 else n)", "q"), "wrong-answer");
}

TEST_F(Kattis, AnExportedFolderOpensAgainWithItsPartsAndRoomForItsAnswers) {
  write_all(
      "own",
      {{"reference.py", "print('7' * int(input()))"},
       {"validator.py", "assert int(input()) > 0"},
       {"checker.py",
        "import sys\nsys.exit(len(open(sys.argv[2]).read()) != len(open(sys.argv[3]).read()))"},
       {"samples/1.in", "1\n"},
       {"tests/1.in", "5000000\n"}});
  ASSERT_EQ(cached({"export", "own", "--out", "q"}).exit_code, 0);
  EXPECT_CONTAINS(read("q/problem.yaml"), "output: 10");
  ASSERT_EQ(cached({"export", "own", "--out", "oj", "--format", "oj"}).exit_code, 0);
  for (const char* folder : {"q", "oj"}) {
    EXPECT_EQ(verdict_of("print('8' * int(input()))", folder), "accepted");
    EXPECT_EQ(verdict_of("print(7)", folder), "wrong-answer");
  }
}

TEST_F(Kattis, AnExportKeepsTheFlagsOfASingleTestAndThePicturesOfTheStatement) {
  add_test("b/2", "8\n");
  write_all("p", {{"data/secret/b/2.yaml", "output_validator_args: [float_tolerance, '0.3']"},
                  {"statement/problem.sv.tex", "Eka."},
                  {"statement/echo.png", "picture"}});
  ASSERT_EQ(cached({"export", "p", "--out", "q"}).exit_code, 0);
  EXPECT_EQ(read("q/problem_statement/echo.png"), "picture");
  EXPECT_EQ(verdict_of("print(input().replace('8', '8.25'))", "q"), "accepted");
  EXPECT_EQ(verdict_of("print(input().replace('6', '6.25'))", "q"), "wrong-answer");
  EXPECT_CONTAINS(cached({"export", "p", "--out", "oj", "--format", "oj"}).err, "oj has no groups");
}

TEST_F(Kattis, MayLinkToAHeaderOfItsContestButToNoOtherFileOutside) {
  write("shared/valid.h", "#define VALID 42\n");
  write("shared/notes.txt", "private\n");
  write("p/input_validators/w/w.c", "#include \"valid.h\"\nint main() { return VALID; }\n");
  fs::create_symlink("../../../shared/valid.h", path("p/input_validators/w/valid.h"));
  EXPECT_VERDICT(hunted(echoes), "no-failure-found");

  fs::create_symlink("../../../shared/notes.txt", path("p/input_validators/w/notes.txt"));
  EXPECT_CONTAINS(hunt({"p", "s.py"}).err, "links to a file outside its package");
}

}  // namespace
}  // namespace crosscheck::test
