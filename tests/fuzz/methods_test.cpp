// Every law of every method is shown to catch a planted fault.
#include <cstdlib>

#include <gtest/gtest.h>

#include "crosscheck/fuzz/bytes.hpp"
#include "crosscheck/fuzz/runner.hpp"
#include "crosscheck/harness/choices/described_domain.hpp"
#include "crosscheck/harness/describe.hpp"
#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/judge/input_error.hpp"
#include "crosscheck/problems/problems.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::fuzz {
namespace {

constexpr std::string_view tiny_board = "3 5\n#####\n#ORB#\n#####\n";

// What the runner prints for the input; nothing if it passes.
std::string report(const Target& target, Data data, const Settings& settings = {}) {
  const TemporaryFolder folder;
  const fs::path path = folder.path() / "log";
  std::FILE* log = std::fopen(path.c_str(), "w");
  const bool passed = Runner(target, settings, log).passes(prepend(0, data));
  std::fclose(log);
  return passed ? "" : read_file(path);
}

// Follows the rule-aware mutator alone, and gives the first input that fails.
std::optional<Bytes> search(const Target& target, int steps, const Settings& settings = {}) {
  const TemporaryFolder folder;
  std::FILE* log = std::fopen((folder.path() / "log").c_str(), "w");
  const Runner runner(target, settings, log);
  Random random(1);
  Bytes bytes;
  for (; steps > 0 && runner.passes(bytes); --steps) {
    bytes = runner.mutate(bytes, random).value_or(bytes);
    if (bytes.size() > runner.max_bytes()) bytes.clear();
  }
  std::fclose(log);
  return steps > 0 ? std::optional(bytes) : std::nullopt;
}

std::string law_broken(const Method& method, const Problem& problem, std::string_view bytes) {
  const std::optional<Breach> breach = method.test(problem, as_data(bytes));
  return breach ? breach->law : "none";
}

TEST(FuzzMethods, SoundProblemsPass) {
  const std::vector<Problem> problems(builtin_problems().begin(), builtin_problems().end());
  for (const Method& method : {differential(), choices(), text(), checker(), batch()}) {
    EXPECT_EQ(search({method, problems}, 300), std::nullopt);
  }
}

TEST(FuzzMethods, ADisagreementShowsTheCaseAndBothResults) {
  Problem problem = builtin_problem("13460");
  problem.engine = [](auto) { return "7\n"; };
  EXPECT_EQ(report({differential(), {problem}}, {}),
            "== case for 13460\n3 5\n#####\n#ORB#\n#####\n== end of case\n"
            "== broken law: the solvers agree\nreference:\n-1\nengine:\n7\n");
}

TEST(FuzzMethods, ExplainingShowsTheCaseAndThenAShrunkOne) {
  Problem problem = builtin_problem("13460");
  problem.engine = [](auto) { return "77\n"; };
  const std::string log = report({differential(), {problem}}, Bytes{7, 7}, {.explain = true});
  EXPECT_TRUE(log.starts_with("== case for 13460\n10 10\n")) << log;
  EXPECT_NE(log.find("== case for 13460\n3 5\n"), std::string::npos) << log;
}

// Its generator gives only multiples of 3, and 0 for one value of 64 bits.
struct Tripling {
  static constexpr auto name = "tripling";
  bool crashes = false;

  static int read(Scanner& in) {
    const int number = in.integer(0, 3000, "the number");
    in.newline();
    return number;
  }
  static std::string generate(Random& random) {
    const int third = random.between(0, 1000);
    return std::to_string(random.bits() == 0x0807060504030201 ? 0 : 3 * third) + '\n';
  }
  static std::string reference(int /*number*/) { return "small\n"; }
  [[nodiscard]] std::string fast(int number) const {
    if (number > 100 && crashes) std::abort();
    return number > 100 ? "large\n" : "small\n";
  }
};

TEST(FuzzMethods, ChoicesSteerEveryDrawOfAGenerator) {
  const auto shown = [](const Bytes& bytes) { return choices().show(describe(Tripling{}), bytes); };
  EXPECT_EQ(shown({5}), "15\n");
  EXPECT_EQ(shown({209}), "2997\n");
  EXPECT_EQ(shown({224, 0x2C, 1, 0, 0, 0, 0, 0, 0}), "900\n");
  EXPECT_EQ(shown({5, 0, 1, 2, 3, 4, 5, 6, 7, 8}), "0\n");
}

TEST(FuzzMethods, AFindingIsSavedAsACaseThatSolveReplays) {
  for (const bool crashes : {false, true}) {
    const Problem problem = describe(Tripling{crashes});
    test::Tool tool(problem);
    const auto explain = [&] {
      const Runner runner({choices(), {problem}}, {.explain = true, .save = tool.path("saved")},
                          stderr);
      if (!runner.passes(Bytes{0, 200})) std::abort();
    };
    EXPECT_DEATH(explain(), "== saved ");
    const std::vector<fs::path> saved = files_under(tool.path("saved/tripling"), ".in");
    ASSERT_EQ(saved.size(), 1);
    EXPECT_EQ(read_file(saved.front()), "102\n");
    EXPECT_EQ(tool.run({"solve", saved.front()}).exit_code, 3);
  }
}

TEST(FuzzMethods, TheMutatorFindsAPlantedMistake) {
  const Target target{differential(), {builtin_problem("15644"), builtin_problem("13459")}};
  EXPECT_NE(search(target, 5000, {.mistake = "eleventh-tilt"}), std::nullopt);
  EXPECT_EQ(search(target, 5000, {.mistake = "eleventh-tilt", .mutator = false}), std::nullopt);
  EXPECT_THROW(Runner(target, {.mistake = "no-such"}, stderr), Error);
}

TEST(FuzzMethods, AnExceptionIsABreachAndRawBytesAreEscaped) {
  Problem problem = builtin_problem("13460");
  problem.reading.tidy_length = [](auto) -> std::size_t { throw std::logic_error("planted"); };
  EXPECT_EQ(report({text(), {problem}}, as_data("a\n\x1B")),
            "== case for 13460\na\n\\x1B\n\\ no newline at the end\n== end of case\n"
            "== broken law: no exception escapes\nplanted\n");
}

TEST(FuzzMethods, AnExceptionFromTheGeneratorIsABreachToo) {
  const Problem problem = with_case_parts(builtin_problem("13460"), [](auto& parts) {
    parts.decode = [](auto) -> std::string { throw std::logic_error("planted"); };
  });
  for (const bool explain : {false, true}) {
    EXPECT_EQ(report({differential(), {problem}}, {}, {.explain = explain}),
              "== broken law: no exception escapes\nplanted\n");
  }
}

TEST(FuzzMethods, FeaturesTellCasesAndProblemsApart) {
  const Target target{differential(), {builtin_problem("13460"), builtin_problem("13460")}};
  const Runner runner(target, {}, stderr);
  EXPECT_NE(runner.features(Bytes{0}), runner.features(Bytes{1}));
  EXPECT_NE(runner.features(Bytes{0}), runner.features(Bytes{0, 7, 7}));
  EXPECT_TRUE(Runner(target, {.features = false}, stderr).features(Bytes{0}).empty());
}

TEST(FuzzMethods, TextCatchesFaultyReaders) {
  const Problem& sound = builtin_problem("13460");
  EXPECT_EQ(law_broken(text(), sound, tiny_board), "none");

  Problem problem = sound;
  problem.reading.tidy_length = [](auto) { return 0; };
  EXPECT_EQ(law_broken(text(), problem, tiny_board),
            "the tidy reader takes what the strict one takes");

  problem.reading.tidy_length = nullptr;
  problem.reading.case_length = [](std::string_view text) { return text.size(); };
  EXPECT_EQ(law_broken(text(), problem, "junk"), "an exact case is read as it is");
  problem.reading.case_length = [](auto) { return 1; };
  EXPECT_EQ(law_broken(text(), problem, tiny_board), "the tolerant reader gives exact cases");
  problem.reading.case_length = [](auto) -> std::size_t { throw InputError({}, "\x1B"); };
  EXPECT_EQ(law_broken(text(), problem, tiny_board), "messages are escaped");
  problem.reading.case_length = [calls = 0](auto) mutable -> std::size_t {
    throw InputError({}, std::to_string(++calls));
  };
  EXPECT_EQ(law_broken(text(), problem, tiny_board), "short reads change nothing");
}

TEST(FuzzMethods, CheckerCatchesFaultyCheckers) {
  const auto law_under = [](const std::string& output, const auto& check) {
    Problem problem = builtin_problem("13460");
    problem.check.judge = [check](auto, std::string_view got, auto) { return check(got); };
    return law_broken(checker(), problem, '\0' + output);
  };
  const auto always = [](const Verdict& verdict) { return [=](auto) { return verdict; }; };
  EXPECT_EQ(law_under("-1", always(Verdict::accept())), "none");
  EXPECT_EQ(law_under("-1", always(Verdict::wrong("no"))), "the answer is accepted");
  EXPECT_EQ(law_under("5", always(Verdict::accept())), "only the answer is accepted");
  EXPECT_EQ(law_under("5", always(Verdict::wrong(""))), "a rejection says why");
  EXPECT_EQ(law_under("5", always(Verdict::wrong("\x1B"))), "messages are escaped");
  const auto fussy = [](auto got) {
    return got == "-1" ? Verdict::accept() : Verdict::wrong("no");
  };
  EXPECT_EQ(law_under("-1", fussy), "spacing does not change the verdict");
}

TEST(FuzzMethods, BatchCatchesAFaultyTidyPath) {
  Problem problem = builtin_problem("13460");
  problem.fast.answer_tidy = [](auto, std::string& answers) { return !(answers += "7\n").empty(); };
  const std::string stream = "\xFF\xFE" + std::string(tiny_board) + std::string(tiny_board);
  EXPECT_NE(report({batch(), {problem}}, as_data(stream)).find("reads of 1017:\n7\n"),
            std::string::npos);
}

TEST(FuzzMethods, ASwitchIsZeroOrOne) {
  setenv("CROSSCHECK_FUZZ_MUTATOR", "0", 1);
  EXPECT_FALSE(Settings::from_environment().mutator);
  setenv("CROSSCHECK_FUZZ_MUTATOR", "off", 1);
  EXPECT_THROW(Settings::from_environment(), Error);
  unsetenv("CROSSCHECK_FUZZ_MUTATOR");
  EXPECT_TRUE(Settings::from_environment().mutator);
}

}  // namespace
}  // namespace crosscheck::fuzz
