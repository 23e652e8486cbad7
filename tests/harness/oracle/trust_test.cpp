// How a witness and a checker earn trust, which cases are stored, and which a program can afford.
#include "crosscheck/harness/oracle/trust.hpp"

#include "crosscheck/harness/oracle/answers.hpp"
#include "crosscheck/harness/oracle/reach.hpp"
#include "fakes.hpp"

namespace crosscheck {
namespace {

using Stored = SceneTest;

TEST_F(Stored, TestsRunSamplesFirstThenShortOnesAndEachFileOnce) {
  store("a", "333\n", "");
  store("b", "1\n", "");
  store("sample", "4444\n", "");
  store("c", "22\n", std::nullopt);
  std::vector<StoredTest> twice = problem.corpus.tests;
  std::ranges::copy(problem.corpus.tests, std::back_inserter(twice));
  Strings names;
  for (const StoredTest& test : in_order_of_running(twice)) names.push_back(test.name);
  EXPECT_EQ(names, (Strings{"sample", "b", "c", "c", "a"}));
}

TEST_F(Stored, AnInvalidTestIsSkippedButAnInvalidSampleIsAnError) {
  store("a", "1!\n", "");
  store("sample", "1!\n", "");
  EXPECT_FALSE(read_test(problem, problem.corpus.tests[0]));
  EXPECT_EQ(notes(), "skipped an invalid test: a.in:1:1: it shouts\n");
  EXPECT_HAS(result_of([&] { return read_test(problem, problem.corpus.tests[1]).value().text; }),
             "2: a sample is invalid");
}

TEST_F(Stored, AFileOverTheLimitIsReadJustFarEnoughToShowThat) {
  problem.reading.max_case_bytes = 3;
  store("a", "123456\n", "");
  EXPECT_EQ(read_test(problem, problem.corpus.tests[0]).value().text, "1234\n");
}

TEST_F(Stored, AnAnswerIsFoundByTheCaseThatItsFileMeans) {
  store("bare", "1", "one\r\n");
  store("padded", "2" + std::string(8 * 2 + 4096 - 1, ' '), "two\n");
  store("spaced", "3 4\n", "three\n");
  store("unanswered", "5\n", std::nullopt);
  store("grouped", "6 \n", "six\r\n", 0);
  store("again", "6\n\n\n", "other\n", 1);
  store("invalid", "7!\n", "seven\n");
  for (const auto& [input, expected] : Texts{{"1\n", "one\n"},
                                             {"2\n", "two\n"},
                                             {"3 4\n", "three\n"},
                                             {"34\n", "none"},
                                             {"5\n", "none"},
                                             {"7\n", "none"},
                                             {"6 \n", "six\r\n"},
                                             {"6\n", "six\r\n"},
                                             {"6\n\n\n", "other\n"}}) {
    const bool is_stored = problem.stored_answers->affords(input, Patience::usual);
    EXPECT_EQ(is_stored ? problem.stored_answers(input) : "none", expected) << input;
  }
  EXPECT_EQ(notes(), "");  // The invalid test was like none of them, and so was never parsed.
}

TEST(Reach, MeasuresACaseInItemsAndInDigits) {
  for (const auto& [input, length, digits] :
       std::vector<std::tuple<std::string, int, int>>{{"", 0, 0},
                                                      {"7\n-90 5\n", 3, 2},
                                                      {"a/:!\n", 4, 0},
                                                      {std::string(19, '1'), 1, 19},
                                                      {std::string(21, '1'), 3, 19}}) {
    EXPECT_EQ(Extent::of(input).length, length) << input;
    EXPECT_EQ(Extent::of(input).digits, digits) << input;
  }
}

TEST(Reach, BlamesTheMeasureThatWentBeyondAllCheapCases) {
  for (const auto& [lost, tried, is_worth] :
       std::vector<std::tuple<Extent, Extent, bool>>{{{20, 2}, {20, 0}, false},
                                                     {{20, 2}, {19, 9}, true},
                                                     {{5, 9}, {0, 9}, false},
                                                     {{5, 9}, {99, 8}, true},
                                                     {{20, 9}, {20, 9}, false},
                                                     {{20, 9}, {20, 8}, true},
                                                     {{20, 9}, {19, 9}, true},
                                                     {{5, 2}, {10, 3}, true},
                                                     {{5, 2}, {11, 2}, false},
                                                     {{5, 2}, {11, 1}, true}}) {
    Reach reach;
    for (const Extent cheap : {Extent{2, 1}, {10, 3}, {3, 1}})
      reach.learn(cheap, Reach::Cost::cheap, 9);
    reach.learn(lost, Reach::Cost::lost, 0);
    EXPECT_EQ(reach.is_worth_trying(tried), is_worth) << tried.length << ' ' << tried.digits;
  }
}

TEST(Reach, DearCasesGetOnlyAShareOfTheTime) {
  Reach reach;
  reach.learn({10, 3}, Reach::Cost::dear, 0.9);
  EXPECT_TRUE(reach.is_worth_trying({10, 3}));
  reach.learn({20, 1}, Reach::Cost::dear, 1);
  EXPECT_FALSE(reach.is_worth_trying({10, 3}));
  EXPECT_FALSE(reach.is_worth_trying({20, 1}));
  EXPECT_TRUE(reach.is_worth_trying({9, 3}));

  // The share is a second, and half of the time since the start.
  Reach later;
  later.learn({10, 3}, Reach::Cost::dear, 1.1);
  sleep_for(0.21);
  EXPECT_TRUE(later.is_worth_trying({10, 3}));
}

struct Trusting : SceneTest {
  std::string answer(Purpose purpose = Purpose::show) {
    return result_of(
        [&] { return settled_answer(problem, large, Patience::usual, purpose).value().text; });
  }
};

TEST_F(Trusting, AWitnessPassesTheStoredTestsBeforeItsFirstAnswerCounts) {
  store("a", "1\n", "wrong\n");
  EXPECT_HAS(answer(), "2: the reference slow.c fails the test a.in");
}

TEST_F(Trusting, OnlyTheReferenceIsWaitedForAndOnlyOnASample) {
  store("a", "slow 1\n", "wrong\n");
  store("b", "2!\n", "wrong\n");
  store("c", "3\n", std::nullopt);
  store("sample", "slow 4\n", "wrong\n");
  FakeWitness& engine = add_engine();
  engine.slow_on = reference.slow_on = "slow";
  engine.needs = reference.needs = Patience::full;
  require_trust(problem, {&engine, Listed::Role::engine}, Tests::all);
  reference.inputs.clear();
  EXPECT_HAS(answer(), "2: the reference slow.c fails the sample sample.in");
  reference.answers["slow 4\n"] = "wrong\n";
  EXPECT_EQ(answer(), large);
  EXPECT_EQ(reference.inputs, (Strings{large, "slow 4\n", large, "slow 4\n"}));
}

TEST_F(Trusting, AStandInMustAgreeWithTheReferenceOnFifteenSmallCases) {
  reference.needs = too_slow;
  add_engine().answers["15\n"] = "wrong";
  EXPECT_EQ(answer(), large);
  EXPECT_EQ(reference.inputs.size(), 15);
  add_engine().answers["14\n"] = "wrong";
  EXPECT_HAS(answer(), "3: reference slow.c:\n14\nengine fast.c:\nwrong\n");
  reference.slow_on = "";
  EXPECT_EQ(answer(), large);
}

TEST_F(Trusting, AFunctionHasItsPropertySuiteInstead) {
  store("sample", "1\n", "wrong\n");
  reference.file.clear();
  reference.solve = printing("");
  EXPECT_EQ(answer(Purpose::write), "");
}

TEST_F(Trusting, AProgramMustPrintSomethingOnSomeCase) {
  for (const auto& [printed_on, is_endless, is_trusted] :
       std::vector<std::tuple<std::string, bool, bool>>{{"0\n", true, true},
                                                        {"199\n", true, true},
                                                        {"200\n", true, false},
                                                        {"0\n", false, false},
                                                        {"stored\n", false, true},
                                                        {"slow\n", false, false}}) {
    Scene scene;
    scene.problem.domain = std::make_shared<FakeDomain>(is_endless);
    for (const std::string name : {"stored", "slow"}) scene.store(name, name, std::nullopt);
    scene.store("a", "a\n", "\n");
    scene.reference.slow_on = "slow";
    scene.reference.needs = too_slow;
    scene.reference.solve = printing("\n");
    scene.reference.answers[printed_on] = "text";
    EXPECT_HAS(scene.judged(large, printing("")),
               is_trusted ? "passed" : "2: the reference slow.c prints nothing");
    if (!is_trusted) continue;
    scene.reference.inputs.clear();
    scene.judged(large, printing(""));
    EXPECT_EQ(scene.reference.inputs, Strings{large});
  }
}

TEST_F(Trusting, ACheckerMustRefuseOneOfThreePlainlyWrongOutputs) {
  EXPECT_TRUE(require_a_refusal(problem, large, ""));  // A plain comparison needs no such trial.
  const auto passes = [&] {
    oracle.reset();
    return judged(large, std::identity());
  };
  for (const std::string refused : {"-987654321 large\nlarge\n", "plainly wrong\n", ""}) {
    use_checker([=](auto output, auto) { return output != refused; });
    EXPECT_EQ(passes(), "passed");
  }
  use_checker([](auto output, auto) { return output == large ? true : throw Error("it broke"); });
  EXPECT_EQ(passes(), "passed");

  // Once is enough, but nothing is plainly wrong beside a blank answer.
  use_checker([](auto, auto) { return true; });
  EXPECT_EQ(judged(large, std::identity()), "passed");
  oracle.reset();
  EXPECT_EQ(judged("\n", std::identity()), "passed");
  EXPECT_HAS(judged(large, std::identity()), "2: the checker check.c accepts every output");
  problem.check.may_accept_all = true;
  EXPECT_TRUE(require_a_refusal(problem, large, large));
  EXPECT_EQ(notes(), "on some tests the checker check.c accepts even 'plainly wrong'\n");
  problem.check = {.judge = problem.check.judge};
  EXPECT_HAS(passes(), "the checker of echo accepts every output");
}

TEST_F(Trusting, TestsBeyondTheFirstSecondWaitUntilAnythingRestsOnTheWitnessAlone) {
  store("sample1", "1\n", "1\n");
  store("sample2", "2\n", "2\n");
  store("a", "3\n", "wrong\n");
  reference.solve = [](const std::string& input) {
    if (input == "1\n") sleep_for(1.01);
    return input;
  };
  EXPECT_EQ(answer(), large);
  EXPECT_EQ(answer(), large);
  EXPECT_EQ(reference.inputs, (Strings{large, "1\n", "2\n", large, large, large}));
  EXPECT_HAS(answer(Purpose::convict), "fails the test a.in");
  add_engine();
  EXPECT_EQ(answer(Purpose::convict), large);
  EXPECT_HAS(answer(Purpose::write), "fails the test a.in");
  EXPECT_EQ(std::ranges::count(reference.inputs, "2\n"), 1);
}

}  // namespace
}  // namespace crosscheck
