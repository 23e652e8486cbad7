// Judging by the laws of a format: the rules of docs/laws.md.
#include "crosscheck/harness/oracle/laws.hpp"

#include "fakes.hpp"

namespace crosscheck {
namespace {

// A case is a count, and then so many words, each on a line. There is no reference at first.
struct ByLaws : SceneTest {
  ByLaws() {
    reference.slow_on = "";
    reference.needs = too_slow;
    use_laws("shuffle(a)\n");
  }

  void use_laws(const std::string& laws) {
    const format::Format format("n\nrepeat n:\n  a\nwhere\n1 <= n <= 20\n0 <= a <= 99\nlaws\n" +
                                laws);
    problem.laws = std::make_shared<Laws>(format, [this] { return is_late; });
    oracle.reset();
  }

  // It prints 0 for the cases that are not listed.
  Solve solution(const Texts& outputs) {
    return [this, outputs](const std::string& input) {
      inputs.push_back(input);
      return outputs.contains(input) ? outputs.at(input) : "0\n";
    };
  }

  void use_reference(const Texts& answers) {
    reference.needs = Patience::usual;
    reference.solve = printing("0\n");
    reference.answers = answers;
  }

  const std::string own = "3\n1\n2\n3\n";
  const std::string mirrored = "3\n3\n2\n1\n";
  const std::string turned = "3\n3\n1\n2\n";
  bool is_late = false;
  Strings inputs;
};

TEST_F(ByLaws, ABrokenLawShowsBothCases) {
  EXPECT_EQ(judged(own, solution({{turned, "1\n"}})),
            "broken-law: the output must stay the same under shuffle(a), but for the other input, "
            "token 1 is '1', expected '0'");
  EXPECT_EQ(trial.law, "shuffle(a)");
  EXPECT_EQ(trial.input.text + trial.run.out, own + "0\n");
  EXPECT_EQ(trial.other.value().input + trial.other.value().output, turned + "1\n");
  EXPECT_EQ(problem.laws->remarks(), Strings());
  EXPECT_EQ(upheld(), "upheld");
}

TEST_F(ByLaws, OnlyTheLawsThatAreWantedRunAndEachIsCounted) {
  use_laws("shuffle(a)\nseparate(n)\n");
  const auto silent = printing("");
  EXPECT_EQ(judged("1\n5\n", silent), "passed");
  EXPECT_EQ(problem.laws->remarks(),
            Strings{"Not tried, as no case had a valid change: shuffle(a), separate(n)."});
  EXPECT_EQ(judged("2\n5\n5\n", silent), "passed");
  EXPECT_EQ(problem.laws->remarks(),
            (Strings{"Laws tried: separate(n) on 1 case.",
                     "Not tried, as no case had a valid change: shuffle(a)."}));
  EXPECT_EQ(judged(own, silent), "passed");

  for (const char* law : {"", "shuffle(a)"}) {
    only_law = law;
    EXPECT_EQ(judged(own, solution({})), "passed");
  }
  EXPECT_EQ(inputs, (Strings{own, own, mirrored, turned}));
  EXPECT_EQ(problem.laws->remarks(),
            Strings{"Laws tried: shuffle(a) on 1 case, separate(n) on 2 cases."});
}

TEST_F(ByLaws, AnInvalidChangeIsNotUsed) {
  struct Rising : FakeDomain {
    void validate(std::string_view text) const override {
      if (!text.ends_with("3\n")) throw InputError({}, "it does not rise");
    }
  };
  problem.domain = std::make_shared<Rising>();
  EXPECT_EQ(judged(own, solution({})), "passed");
  EXPECT_EQ(inputs, Strings{own});
}

TEST_F(ByLaws, ACaseThatFailsByItselfIsThePlainerFinding) {
  for (const std::string& input : {own, mirrored}) {
    EXPECT_HAS(judged(own, solution({{input, "crash"}})), "runtime-error");
    EXPECT_EQ(trial.input.text, input);
  }
  use_reference({});
  EXPECT_EQ(judged(own, solution({{mirrored, "1\n"}})),
            "wrong-answer: token 1 is '1', expected '0'");
  EXPECT_EQ(trial.input.text + trial.run.out + trial.expected.value(), mirrored + "1\n0\n");
  add_engine().solve = printing("2\n");
  EXPECT_HAS(upheld(), "3: reference");
}

TEST_F(ByLaws, AWrongOutputCountsEvenIfItWouldNotComeAgain) {
  use_laws("separate(n)\nshuffle(a)\n");
  use_reference({{"2\n1\n2\n", "0\n0\n"}});
  const auto unsteady = [runs = 0](const std::string& input) mutable {
    if (++runs == 2) return "7\n";
    return input.starts_with('2') ? "0\n0\n" : "0\n";
  };
  EXPECT_EQ(judged("2\n1\n2\n", unsteady), "wrong-answer: token 1 is '7', expected '0'");
  EXPECT_EQ(trial.input.text + trial.run.out, "1\n1\n7\n");
}

TEST_F(ByLaws, OneThatTheRightAnswersBreakIsTheFormatsFault) {
  use_reference({{mirrored, "1\n"}});
  const std::string message =
      "2: the reference breaks the law shuffle(a), so it is no law of this problem: take it out of "
      "the format\nInput:\n" +
      own + "Answer:\n0\nOther input:\n" + mirrored + "Its answer:\n1\n";
  EXPECT_EQ(judged(own, solution({{mirrored, "1\n"}})), message);

  // A reference that was too slow for the search is asked before the report.
  use_laws("separate(n)\nshuffle(a)\n");
  only_law = "shuffle(a)";
  reference.needs = Patience::one_try;
  EXPECT_HAS(judged(own, solution({{mirrored, "1\n"}})), "broken-law");
  EXPECT_EQ(upheld(), message);
}

TEST_F(ByLaws, ThatMessageShowsTwelveLinesOfEachText) {
  std::string lines;
  for (int count = 1; count <= 13; ++count) {
    lines += "1\n";
    use_reference({{mirrored, lines}});
    const std::string message = judged(own, solution({{mirrored, "1\n"}}));
    EXPECT_EQ(message.ends_with("Its answer:\n" + lines), count <= 12) << count;
  }
}

TEST_F(ByLaws, OutputsThatAreEachRightBreakNone) {
  use_reference({});
  reference.solve = printing("0 0\n");
  EXPECT_EQ(judged(own, solution({{own, "0  0\n"}, {mirrored, "0 0\n"}, {turned, "0\n0\n"}})),
            "passed");
}

TEST_F(ByLaws, TwoRightNumbersMayBeTwiceTheToleranceApart) {
  for (const auto& [tolerance, near, far] :
       std::vector<std::tuple<Tolerance, std::string, std::string>>{{{3, 0}, "106", "106.1"},
                                                                    {{0, 0.2}, "150", "150.1"}}) {
    problem.check = Problem::Check::by({.tolerance = tolerance});
    EXPECT_EQ(judged(own, solution({{own, "100"}, {mirrored, near}, {turned, near}})), "passed");
    EXPECT_HAS(judged(own, solution({{own, "100"}, {mirrored, near}, {turned, far}})),
               "broken-law");
  }
  problem.check = Problem::Check::by({});
  EXPECT_HAS(judged(own, solution({{mirrored, "0.0\n"}})), "broken-law");
  EXPECT_EQ(trial.forgiven_by, "--tolerance 0");
}

TEST_F(ByLaws, ACheckerComparesTwoOutputsOnlyIfItCanDoWithoutTheInput) {
  const auto differing = solution({{mirrored, "1\n"}});
  use_checker(std::equal_to());
  EXPECT_HAS(judged(own, differing), "but for the other input, no");
  problem.check.judge = [](auto input, auto output, auto answer) {
    return output == answer ? Verdict::accept() : Verdict::wrong(std::string(input));
  };
  EXPECT_HAS(judged(own, differing), "but for the other input, " + mirrored);
  use_checker([](auto, auto) { return false; });
  EXPECT_EQ(judged(own, differing), "passed");

  problem.check.judge = [](auto input, auto output, auto answer) {
    if (input.empty()) throw PartFailure("it needs the input", input);
    return compare_tokens(output, answer);
  };
  EXPECT_EQ(judged(own, differing), "passed");
  use_laws("separate(n)\n");
  EXPECT_HAS(judged(own, differing), "but with the tests run apart");
}

TEST_F(ByLaws, OfTestsThatRanApartTheFirstToDifferIsShown) {
  use_laws("separate(n)\n");
  problem.check = Problem::Check::by({Comparison::Unit::lines});
  EXPECT_EQ(judged(own, solution({{own, "7\n0\n0\n"}, {"1\n1\n", "7"}})), "passed");
  for (const auto& [whole, apart] : Texts{
           {"1 0 0", "1\n1\n"}, {"0 1 0", "1\n2\n"}, {"0 0 1", "1\n3\n"}, {"0 0 0 0", "1\n3\n"}}) {
    EXPECT_HAS(judged(own, solution({{own, whole}})), "broken-law");
    EXPECT_EQ(trial.other.value().input, apart);
  }
}

TEST_F(ByLaws, SlowRunsStopOnceTheSearchIsLateUnlessAFailureIsKnown) {
  use_laws("shuffle(a)\nseparate(n)\n");
  const auto runs_with_a_pause = [&](double seconds) {
    int runs = 0;
    judged(own, [&](const std::string&) {
      if (++runs == 2) sleep_for(seconds);
      return "";
    });
    return runs;
  };
  is_late = true;
  EXPECT_EQ(runs_with_a_pause(0.51), 2);
  EXPECT_EQ(upheld(), "upheld");
  EXPECT_EQ(runs_with_a_pause(0.51), 6);
}

}  // namespace
}  // namespace crosscheck
