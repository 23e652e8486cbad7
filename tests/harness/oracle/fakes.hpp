// A problem whose parts are objects in this process. The answer to a case is the case itself.
#pragma once

#include <thread>

#include <gtest/gtest.h>

#include "crosscheck/harness/oracle/oracle.hpp"
#include "crosscheck/harness/oracle/stored_answers.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/replaced.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck {

using Texts = std::map<std::string, std::string>;
using Solve = std::function<std::string(const std::string&)>;
using Needs = std::optional<Patience>;
inline constexpr Needs too_slow = std::nullopt;
inline const std::string large = "large\n";

inline void sleep_for(double seconds) {
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

// A program, or a function if it has no file.
struct FakeWitness : Witness {
  std::string answer(std::string_view input, Start start) override {
    const std::string& text = inputs.emplace_back(input);
    if (start == Start::fresh && when_fresh) return *when_fresh;
    if (!answers.contains(text)) return solve(text);
    if (answers[text] == "refuses") throw InputError({}, "no answer");
    return answers[text];
  }
  bool affords(std::string_view input, Patience patience) override {
    const bool is_in_time = !input.starts_with(slow_on) || (needs && patience >= *needs);
    if (!is_in_time) ++time_outs;
    return is_in_time;
  }
  [[nodiscard]] fs::path program() const override { return file; }
  void rule_out_undefined_behaviour(std::string_view /*input*/) override { ++checked_runs; }

  fs::path file;
  Solve solve = std::identity();
  Texts answers;  // These come before `solve`.
  std::optional<std::string> when_fresh;
  std::string slow_on = "large";  // How the cases begin for which it needs patience.
  Needs needs = Patience::usual;

  Strings inputs;
  int time_outs = 0;
  int checked_runs = 0;
};

// It generates the numbers from 0 on. A case is valid unless it holds an exclamation mark.
struct FakeDomain : Domain {
  explicit FakeDomain(bool is_endless = true) : Domain({.is_endless = is_endless}) {}

  void validate(std::string_view text) const override {
    if (text.find('!') != std::string_view::npos) throw InputError({}, "it shouts");
  }
  [[nodiscard]] Case parse(std::string text) const override {
    text.erase(text.find_last_not_of(" \r\n") + 1);
    return Domain::parse(text + '\n');
  }
  [[nodiscard]] Case generate(Random& random) const override { return generate_nth(random, 0); }
  [[nodiscard]] Case generate_nth(Random& /*random*/, std::uint64_t number) const override {
    return {std::to_string(number) + '\n'};
  }
  [[nodiscard]] std::optional<Recipe> recipe_of(const Case& /*input*/) const override { return {}; }
};

struct Scene {
  static FakeWitness& add(Problem::Solver& place, const fs::path& file) {
    const auto witness = std::make_shared<FakeWitness>();
    witness->file = file;
    place = Problem::Solver(witness);
    return *witness;
  }
  FakeWitness& add_engine() { return add(problem.engine, "fast.c"); }
  FakeWitness& add_accepted() { return add(problem.accepted.emplace_back(), "ok.c"); }

  // The test is a sample if its name says so.
  void store(const std::string& name, std::string_view input, std::optional<std::string> answer,
             std::optional<std::size_t> group = {}) {
    StoredTest test = {name, folder.path() / (name + ".in"), {}, name.starts_with("sample"), group};
    write_file(test.input, input);
    if (answer) write_file(test.answer.emplace(folder.path() / (name + ".ans")), *answer);
    problem.corpus.tests.push_back(test);
    problem.stored_answers = Problem::Solver(std::make_shared<StoredAnswers>(problem));
  }

  void use_checker(
      const std::function<bool(std::string_view output, std::string_view answer)>& ok) {
    const auto judge = [ok](auto, auto output, auto answer) {
      return ok(output, answer) ? Verdict::accept() : Verdict::wrong("no");
    };
    problem.check = {.judge = judge, .is_custom = true, .program = "check.c"};
  }

  // What `work` returns, or what it throws and the exit code that would follow.
  [[nodiscard]] std::string result_of(const std::function<std::string()>& work) const {
    try {
      return work();
    } catch (const InputError& error) {
      return std::string("refused: ") + error.what();
    } catch (const Error& error) {
      return "2: " + without_folder(error.what());
    } catch (const Disagreement& error) {
      return std::string("3: ") + error.what();
    }
  }
  [[nodiscard]] std::string notes() const {
    std::string all;
    for (const std::string& note : problem.notes.take()) all += without_folder(note) + '\n';
    return all;
  }
  [[nodiscard]] std::string without_folder(const std::string& text) const {
    return replaced(text, folder.path().string() + '/', "");
  }

  // Has the oracle judge a solution on a case, and keeps that as `trial`.
  std::string judged(const std::string& input, const Solve& solution) {
    return result_of([&] {
      if (!oracle) oracle = oracle_for(problem, "main.c");
      trial = {.input = {input}, .only_law = only_law};
      trial.expected = oracle->expect(trial.input, Patience::usual);
      const auto run = [&](const RunLimits&, Link*) {
        const std::string out = solution(trial.input.text);
        return RunResult{.status = {.code = out == "crash" ? 1 : 0}, .out = out};
      };
      static_cast<Judgement&>(trial) = oracle->judge(trial, {}, run);
      return in_words(trial);
    });
  }
  [[nodiscard]] std::string upheld() const {
    return result_of([&] {
      oracle->uphold(trial);
      return "upheld";
    });
  }
  static std::string in_words(const Judgement& judgement) {
    if (!judgement.failed()) return "passed";
    return std::string(name_of(judgement.outcome)) + ": " + judgement.reason;
  }

  TemporaryFolder folder;
  Problem problem = {.name = "echo",
                     .domain = std::make_shared<FakeDomain>(),
                     .reading = {.max_case_bytes = 8000},
                     .check = Problem::Check::by({})};
  FakeWitness& reference = add(problem.reference, "slow.c");
  std::optional<std::string> only_law;
  std::unique_ptr<Oracle> oracle;
  Trial trial;
};

struct SceneTest : testing::Test, Scene {};

inline Solve printing(const std::string& output) {
  return [output](const std::string&) { return output; };
}

}  // namespace crosscheck

#define EXPECT_HAS(text, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, text)
