// The verdict on one run: by its ending, its output, or an interactor.
#include "crosscheck/harness/oracle/blanks.hpp"
#include "crosscheck/harness/oracle/interactor.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "fakes.hpp"

namespace crosscheck {
namespace {

TEST(Blanks, CountAsEachJudgeCountsThem) {
  const auto accepting = [](const char* output, const char* answer) {
    std::string names;
    for (const auto& [blanks, name] : {std::pair(Blanks::as_compared, "tokens "),
                                       {Blanks::testcase_ac, "testcase.ac "},
                                       {Blanks::exact, "exact"}}) {
      if (check_by({.ignores_case = true}, blanks)("", output, answer).accepted()) names += name;
    }
    return names;
  };
  for (const auto& [output, names] : {std::pair("Ab c\nd\n", "tokens testcase.ac exact"),
                                      {"ab c\nd", "tokens testcase.ac "},
                                      {"ab c\nd \n\n", "tokens testcase.ac "},
                                      {"ab\nc d\n", "tokens testcase.ac "},
                                      {"ab c \nd\n", "tokens testcase.ac "},
                                      {"ab  c\nd\n", "tokens "},
                                      {"ab\tc\nd\n", "tokens "},
                                      {" ab c\nd\n", "tokens "},
                                      {"ab c\ne\n", ""}}) {
    EXPECT_EQ(accepting(output, "ab c\nd\n"), names) << output;
  }
  EXPECT_EQ(accepting("a\nb\n", "a \nb\n"), "tokens testcase.ac ");
  EXPECT_EQ(accepting("\n", ""), "tokens testcase.ac ");
  // The judge's rule holds for a picture too, and for numbers of other lengths.
  EXPECT_EQ(accepting("*\n\n*\n", "*  *\n"), "testcase.ac ");
  const auto near = check_by({.tolerance = Tolerance{0.1, 0}}, Blanks::exact);
  EXPECT_TRUE(near("", "1.01 2\n", "1 2.01\n").accepted());
  EXPECT_EQ(near("", "1  2\n", "1 2\n").kind, Verdict::Kind::malformed);
  EXPECT_EQ(near("", "1  3\n", "1 2\n").kind, Verdict::Kind::wrong);
}

using Judging = SceneTest;

TEST_F(Judging, EachEndingHasItsVerdict) {
  for (const auto& [status, expected] : std::vector<std::pair<RunStatus, std::string>>{
           {{Ending::exited, 0}, "passed"},
           {{Ending::exited, 1}, "runtime-error: exited with code 1"},
           {{Ending::signalled, SIGABRT}, "runtime-error: killed by SIGABRT (Aborted)"},
           {{Ending::cpu_limit}, "time-limit: used over 1.5 s of CPU time"},
           {{Ending::idle_limit}, "time-limit: slept or waited for over 4 s"},
           {{Ending::memory_limit}, "memory-limit: needed over 64 MB of memory"},
           {{Ending::output_limit}, "output-limit: wrote far more than any answer needs"}}) {
    EXPECT_EQ(in_words(judge_ending(status, {1.5, 4, 64 * megabyte})), expected);
  }
}

TEST_F(Judging, WithoutAnAnswerOnlyTheEndingCounts) {
  EXPECT_EQ(judged(large, printing("small")), "wrong-answer: token 1 is 'small', expected 'large'");
  reference.needs = too_slow;
  use_checker(std::equal_to());
  EXPECT_EQ(judged(large, printing("small")), "passed");
  EXPECT_EQ(judged(large, printing("crash")), "runtime-error: exited with code 1");
  EXPECT_EQ(upheld(), "upheld");
  EXPECT_EQ(notes(), "");
}

TEST_F(Judging, ANearMissIsWeakAndNamesTheFlagsThatItNeeds) {
  for (const auto& [output, flags] :
       Texts{{" yes 1.5\n", "--ignore-case"},
             {"Yes 1.5\n", "--compare tokens"},
             {" Yes 1.50\n", "--tolerance 0"},
             {"YES 1.50\n", "--ignore-case --compare tokens --tolerance 0"},
             {"yes 1.6\n", ""}}) {
    EXPECT_HAS(judged(" Yes 1.5\n", printing(output)), "wrong-answer");
    EXPECT_EQ(trial.forgiven_by, flags);
    EXPECT_NE(trial.is_weak(), flags.empty());
    EXPECT_EQ(trial.is_like({Outcome::wrong_answer}), flags.empty());
    EXPECT_FALSE(trial.is_like({Outcome::time_limit, "", flags}));
  }
  EXPECT_EQ(trial.reason, "token 2 is '1.6', expected '1.5'");
  EXPECT_EQ(
      judged("Yes 1\n", printing("yes 1.0")),
      "wrong-answer: token 1 is 'yes', expected 'Yes'. The outputs differ only in letter case "
      "and the spelling of numbers, which --ignore-case --tolerance 0 forgives");

  // A package's own rule for blanks.
  problem.check.judge = [](auto, auto, auto) { return Verdict::malformed("no"); };
  EXPECT_EQ(
      judged("1\n", printing("1")),
      "wrong-answer: no. The outputs differ only in spacing, which --compare tokens forgives");
  use_checker(std::equal_to());
  EXPECT_EQ(judged("Yes\n", printing("yes\n")), "wrong-answer: no");
}

TEST_F(Judging, WithNoReferenceACheckerConvictsOnlyIfItNeedsNoAnswer) {
  problem.lacks_reference = true;
  reference.needs = too_slow;
  EXPECT_EQ(judged(large, printing("bad")), "passed");
  use_checker([](auto output, auto) { return output == "good"; });
  EXPECT_EQ(judged(large, printing("good")), "passed");
  EXPECT_EQ(judged(large, printing("bad")), "wrong-answer: no");
  EXPECT_EQ(notes(), "");

  for (const auto& judge : std::vector<decltype(problem.check.judge)>{
           [](auto, auto output, auto answer) { return compare_tokens(output, answer); },
           [](auto, auto, auto answer) { return Verdict::wrong(std::string(answer)); },
           [](auto input, auto, auto) -> Verdict { throw PartFailure("it broke", input); }}) {
    problem.check.judge = judge;
    problem.notes = {};
    EXPECT_EQ(judged(large, printing("bad")), "passed");
    EXPECT_HAS(notes(), "the checker check.c could not judge some outputs");
  }
  const DeferredInterrupts deferred;
  raise(SIGTERM);
  EXPECT_EQ(judged(large, printing("bad")), "2: it broke");
  DeferredInterrupts::forget();
}

TEST_F(Judging, AReportSaysIfThereIsNoReference) {
  EXPECT_EQ(line_on_answers(problem), "");
  problem.lacks_reference = true;
  EXPECT_EQ(line_on_answers(problem), "answers were not compared, as there is no reference\n");
  store("a", "1\n", "1\n");
  EXPECT_HAS(line_on_answers(problem), "not compared beyond the stored ones,");
}

TEST_F(Judging, TheOutputLimitLeavesRoomForEveryRightOutput) {
  const auto most = [&](std::optional<std::string> expected) {
    return oracle_for(problem, "")->most_output_bytes({.expected = std::move(expected)});
  };
  EXPECT_EQ(most({}), 128 * megabyte);
  EXPECT_EQ(most("12\n"), megabyte / 4 + 34 * 3);
  EXPECT_EQ(most(std::string(4 * megabyte, '0')), 136 * megabyte);
  use_checker(std::equal_to());
  EXPECT_EQ(most("12\n"), 128 * megabyte + 6);
  problem.check.canonical_answers = true;
  EXPECT_EQ(most(""), megabyte / 4);
  problem.output_bytes = 2;
  EXPECT_EQ(most(""), 2);
  EXPECT_EQ(most("12\n"), 3);
}

TEST_F(Judging, AFailureIsUpheldOnlyIfTheCaseAndItsAnswerStand) {
  judged("1!\n", printing("2"));
  EXPECT_EQ(upheld(), "2: echo made an invalid case: case:1:1: it shouts");
  judged(large, printing("2"));
  reference.answers[large] = "large \n";
  EXPECT_EQ(upheld(), "upheld");
  reference.answers[large] = "other\n";
  EXPECT_EQ(upheld(), "2: the reference gives different answers to one case");
  add_engine();
  EXPECT_HAS(upheld(), "3: reference slow.c:\nother\nengine fast.c:\nlarge\n");

  store("a", "large 2\n", "a hint for the checker");
  reference.needs = too_slow;
  problem.engine = {};
  use_checker([](auto output, auto) { return output == "good"; });
  EXPECT_EQ(judged("large 2\n", printing("bad")), "wrong-answer: no");
  EXPECT_EQ(upheld(), "upheld");
}

TEST_F(Judging, APropertyPrintsItsFault) {
  for (const auto& [run, expected] : std::vector<std::pair<RunResult, std::string>>{
           {{.err = "noise"}, "passed"},
           {{.out = "fault"}, "wrong-answer: fault"},
           {{.status = {.code = 1}, .out = "fault", .err = "why"}, "runtime-error: why"}}) {
    const Oracle::Run subject = [result = run](const RunLimits&, Link*) { return result; };
    EXPECT_EQ(in_words(LawOracle().judge(trial, {}, subject)), expected);
  }
  EXPECT_EQ(LawOracle().most_output_bytes(trial), UINT64_MAX);
}

TEST_F(Judging, OfADialogueBlamesWhatWentWrongFirst) {
  const RunResult crashed = {.status = {.code = 1}};
  const Verdict refused = Verdict::wrong("no");
  const Verdict accepted = Verdict::accept();
  for (const auto& [result, expected] : std::vector<std::pair<Interactor::Result, std::string>>{
           {{{}, accepted}, "passed"},
           {{{crashed}, refused}, "wrong-answer: no"},
           {{{.interactor_was_left = true}, refused}, "wrong-answer: no"},
           {{{.solution = crashed, .interactor_was_left = true}, refused}, "runtime-error"},
           {{{crashed}, accepted}, "runtime-error"},
           {{{.is_endless = true}, refused}, "time-limit: it kept the interactor replying"},
           {{{.interactor_was_left = true, .is_deadlocked = true}, refused}, "both wait to read"},
           {{{{.status = {Ending::idle_limit}}}, accepted}, "have to flush its output first"}}) {
    EXPECT_HAS(in_words(judge_dialogue(result, {})), expected);
  }
  EXPECT_EQ(judge_dialogue({{crashed}, accepted}, {}).reason, "exited with code 1");
}

TEST_F(Judging, AnInteractorGetsTheCaseAndItsAnswer) {
  struct Refuser : Interactor {
    Result talk(std::string_view input, std::string_view answer, const RunLimits& limits,
                const Oracle::Run& solution) override {
      return {{solution(limits, nullptr), {}, std::string(input).append(answer)},
              Verdict::wrong("no")};
    }
    void require_solvable(std::string_view input, std::string_view /*answer*/,
                          const fs::path& solution) override {
      throw PartFailure("not only " + solution.string() + " fails", input);
    }
  };
  problem.interactor = std::make_shared<Refuser>();
  reference.answers[large] = "answer";
  EXPECT_EQ(judged(large, printing("guess")), "wrong-answer: no");
  EXPECT_EQ(trial.run.out, "guess");
  EXPECT_EQ(trial.transcript, "large\nanswer");
  EXPECT_EQ(oracle->most_output_bytes(trial), 64 * megabyte);
  EXPECT_EQ(upheld(), "2: not only main.c fails");
}

}  // namespace
}  // namespace crosscheck
