// Which witness answers, and who must agree with it: the numbered rules of docs/answers.md.
#include "crosscheck/harness/oracle/answers.hpp"

#include "fakes.hpp"

namespace crosscheck {
namespace {

std::string first(const Scene& scene, Patience patience = Patience::usual) {
  return scene.result_of(
      [&] { return first_answer(scene.problem, large, patience).value_or("none"); });
}

std::string settled(const Scene& scene, Purpose purpose = Purpose::show) {
  return scene.result_of([&]() -> std::string {
    const std::optional<Answer> answer =
        settled_answer(scene.problem, large, Patience::full, purpose);
    if (!answer) return "none";
    return answer->text + (answer->is_verified ? "verified" : "alone");
  });
}

using Answers = SceneTest;

TEST_F(Answers, AStoredOneCountsHoweverSlowTheReferenceIs) {
  reference.needs = too_slow;
  EXPECT_EQ(settled(*this), "none");
  EXPECT_EQ(reference.time_outs, 1);
  store("a", large, "stored\n");
  EXPECT_EQ(first(*this), "stored\n");
  EXPECT_EQ(settled(*this), "stored\nalone");
  EXPECT_EQ(notes(), "");
}

TEST_F(Answers, TheReferenceIsWaitedForOnlyIfNoOtherCanAnswer) {
  for (const auto& [slow, fast, patience, expected] :
       std::vector<std::tuple<Needs, Needs, Patience, std::string>>{
           {Patience::usual, Patience::usual, Patience::full, "slow"},
           {Patience::full, Patience::usual, Patience::full, "fast"},
           {Patience::full, Patience::full, Patience::full, "fast"},
           {Patience::full, too_slow, Patience::full, "slow"},
           {Patience::full, too_slow, Patience::time_limit, "none"},
           {Patience::one_try, Patience::one_try, Patience::usual, "none"}}) {
    Scene scene;
    FakeWitness& engine = scene.add_engine();
    std::tie(scene.reference.needs, engine.needs) = std::pair(slow, fast);
    scene.reference.answers[large] = "slow";
    engine.answers[large] = "fast";
    EXPECT_EQ(first(scene, patience), expected);
    EXPECT_EQ(scene.notes().empty(), expected != "fast");
  }
  reference.needs = Patience::full;
  EXPECT_EQ(first(*this, Patience::full), large);
}

TEST_F(Answers, AStandInIsNamed) {
  reference.needs = too_slow;
  FakeWitness& engine = add_engine();
  add_accepted();
  const std::string start = "where the reference cannot afford a case, the ";
  EXPECT_EQ(settled(*this), "large\nverified");
  EXPECT_EQ(notes(), start + "engine fast.c answers it\n");
  engine.needs = too_slow;
  EXPECT_EQ(settled(*this), "large\nalone");
  EXPECT_EQ(notes(), start + "accepted submission ok.c alone answers it\n");
}

TEST_F(Answers, HowLongASecondWitnessMayTakeDependsOnThePurpose) {
  for (const auto& [is_engine, needs, purpose, expected] :
       std::vector<std::tuple<bool, Needs, Purpose, std::string>>{
           {true, Patience::full, Purpose::show, "verified"},
           {true, Patience::full, Purpose::convict, "alone"},
           {false, Patience::time_limit, Purpose::convict, "verified"},
           {false, Patience::one_try, Purpose::write, "alone"},
           {false, Patience::usual, Purpose::write, "verified"}}) {
    Scene scene;
    (is_engine ? scene.add_engine() : scene.add_accepted()).needs = needs;
    EXPECT_EQ(settled(scene, purpose), large + expected);
  }
}

TEST_F(Answers, OneToBeWrittenMeetsEveryWitnessAndACheckedBuild) {
  add_engine();
  FakeWitness& third = add_accepted();
  third.answers[large] = "other";
  EXPECT_EQ(settled(*this, Purpose::convict), "large\nverified");
  EXPECT_EQ(reference.inputs, Strings{large});
  EXPECT_EQ(settled(*this, Purpose::write),
            "3: reference slow.c:\nlarge\naccepted submission ok.c:\nother\n"
            "the checker:\ntoken 1 is 'other', expected 'large'\n");
  EXPECT_EQ(reference.checked_runs, 0);
  third.answers.clear();
  EXPECT_EQ(settled(*this, Purpose::write), "large\nverified");
  EXPECT_EQ(reference.checked_runs, 1);
  EXPECT_EQ(notes(), "");
}

TEST_F(Answers, ALoneProgramMustRepeatItselfAndIsSaidToBeAlone) {
  EXPECT_EQ(settled(*this, Purpose::convict), "large\nalone");
  EXPECT_EQ(notes(), "");
  EXPECT_EQ(settled(*this), "large\nalone");
  EXPECT_HAS(notes(), "the answers rest on one program");
  reference.when_fresh = "other";
  EXPECT_EQ(first(*this), large);
  EXPECT_EQ(settled(*this), "2: the reference slow.c gives different answers to one case");
}

TEST_F(Answers, FunctionsAreComparedOnEveryCaseAndMustRefuseAlike) {
  reference.file.clear();
  reference.when_fresh = "other";
  EXPECT_EQ(settled(*this), "large\nalone");
  EXPECT_EQ(notes(), "");
  FakeWitness& engine = add(problem.engine, "");
  engine.answers[large] = "refuses";
  EXPECT_EQ(first(*this), "3: reference:\nlarge\nengine:\nrefused: input:1:1: no answer\n");
  reference.answers[large] = "refuses";
  EXPECT_EQ(first(*this), "refused: no answer");
}

TEST_F(Answers, AWitnessThatDiffersFromAStoredOneIsTheProblemsFault) {
  reference.needs = Patience::time_limit;
  store("a", large, "stored\n");
  EXPECT_EQ(first(*this), "stored\n");
  EXPECT_EQ(settled(*this, Purpose::convict),
            "2: the reference slow.c fails the test a.in: token 1 is 'large', expected 'stored'\n"
            "Either it or the stored answer a.ans is wrong.");
  use_checker(std::equal_to());
  EXPECT_HAS(settled(*this, Purpose::convict),
             "fails the test a.in, says the checker check.c: no\n");
}

TEST_F(Answers, TheCheckDecidesWhetherTwoAgree) {
  FakeWitness& engine = add_engine();
  engine.answers[large] = "large \n";
  EXPECT_EQ(settled(*this), "large\nverified");
  problem.check.canonical_answers = true;
  EXPECT_EQ(settled(*this), "3: reference slow.c:\nlarge\nengine fast.c:\nlarge \n");

  use_checker([](auto, auto) { return true; });
  EXPECT_HAS(settled(*this), "2: the checker check.c accepts every output");
  engine.answers.clear();
  EXPECT_EQ(settled(*this), "large\nverified");

  use_checker([](auto, auto) { return false; });
  problem.check.canonical_answers = true;
  EXPECT_EQ(settled(*this),
            "2: the checker check.c refuses the answer of the engine fast.c, so "
            "one of the two is wrong: no");
  problem.check.program.clear();
  EXPECT_EQ(settled(*this),
            "3: reference slow.c:\nlarge\nengine fast.c:\nlarge\nthe checker:\nno\n");
}

TEST_F(Answers, FindDifferenceMakesEveryComparisonThatIsOffered) {
  const auto found = [&](const std::string& input) {
    return find_difference(problem, input).value_or("none");
  };
  reference.file.clear();
  FakeWitness& engine = add(problem.engine, "");
  EXPECT_EQ(found(large), "none");
  engine.answers = {{large, "refuses"}, {"large!", "refuses"}};
  EXPECT_HAS(found(large), "reference:\nlarge\nengine:\nrefused");
  reference.answers = engine.answers;
  EXPECT_EQ(found(large), "none");

  problem.fast.compare_steps = [](auto) { return "a step"; };
  EXPECT_EQ(found("1\n"), "a step");
  reference.needs = too_slow;
  EXPECT_EQ(found(large), "engine:\nrefused: input:1:1: no answer\n");
  EXPECT_EQ(found("large!"), "none");

  problem.fast.answer_tidy = [](auto text, std::string& answer) {
    answer = "large 1\n";
    return text != "large 0\n" && text != "large!";
  };
  EXPECT_EQ(found("large!"), "none");
  EXPECT_EQ(found("large 1\n"), "none");
  EXPECT_EQ(found("large 2\n"), "engine:\nlarge 2\nengine, many cases at once:\nlarge 1\n");
  EXPECT_EQ(found("large 0\n"), "engine:\nlarge 0\nengine, many cases at once:\nrefused\n");
  engine.needs = too_slow;
  EXPECT_EQ(found(large), "none");
  add_accepted().answers["1\n"] = "other";
  EXPECT_HAS(found("1\n"), "accepted submission ok.c:\nother");
}

}  // namespace
}  // namespace crosscheck
