#include "crosscheck/harness/oracle/oracle.hpp"

#include <array>

#include <fmt/format.h>

#include "crosscheck/harness/guard/watch.hpp"
#include "crosscheck/harness/oracle/answers.hpp"
#include "crosscheck/harness/oracle/interactor.hpp"
#include "crosscheck/harness/oracle/laws.hpp"
#include "crosscheck/harness/oracle/near_miss.hpp"
#include "crosscheck/harness/oracle/trust.hpp"
#include "crosscheck/harness/system/descendants.hpp"
#include "crosscheck/harness/system/interrupt.hpp"

namespace crosscheck {
namespace {

class AnswerOracle : public Oracle {
 public:
  explicit AnswerOracle(const Problem& problem) : problem_(problem) {}

  std::optional<std::string> expect(const Case& input, Patience patience) override;
  [[nodiscard]] std::uint64_t most_output_bytes(const Trial& trial) const override;
  Judgement judge(Trial& trial, const RunLimits& limits, const Run& run) override;
  void uphold(const Trial& trial) override;

 private:
  [[nodiscard]] Judgement judge_without_answer(const Trial& trial) const;

  const Problem& problem_;
  std::atomic<bool> checker_has_refused_ = false;
};

}  // namespace

Judgement judge_ending(const RunStatus& status, const RunLimits& limits) {
  switch (status.ending) {
    case Ending::cpu_limit:
      return {Outcome::time_limit, fmt::format("used over {:g} s of CPU time", limits.cpu_seconds)};
    case Ending::idle_limit:
      return {Outcome::time_limit,
              fmt::format("slept or waited for over {:g} s", limits.idle_seconds)};
    case Ending::memory_limit:
      return {Outcome::memory_limit,
              fmt::format("needed over {} MB of memory", limits.memory_bytes / megabyte)};
    case Ending::output_limit:
      return {Outcome::output_limit, "wrote far more than any answer needs"};
    case Ending::signalled:
      return {Outcome::runtime_error, "killed by " + signal_name(status.code)};
    case Ending::exited:
      break;
  }
  if (status.code == 0) return {};
  return {Outcome::runtime_error, fmt::format("exited with code {}", status.code)};
}

std::unique_ptr<Oracle> oracle_for(const Problem& problem, const fs::path& solution) {
  if (problem.interactor) return interactive_oracle(problem, solution);
  auto usual = std::make_unique<AnswerOracle>(problem);
  return problem.laws ? with_laws(problem, std::move(usual)) : std::move(usual);
}

std::string line_on_answers(const Problem& problem) {
  if (!problem.lacks_reference) return "";
  const bool has_stored = std::ranges::any_of(
      problem.corpus.tests, [](const StoredTest& test) { return test.answer.has_value(); });
  return fmt::format("answers were not compared{}, as there is no reference\n",
                     has_stored ? " beyond the stored ones" : "");
}

std::string_view name_of(Outcome outcome) {
  constexpr std::array names = {
      "no-failure-found", "wrong-answer",        "time-limit", "memory-limit",  "output-limit",
      "runtime-error",    "undefined-behaviour", "broken-law", "compile-error", "inconclusive"};
  return names.at(static_cast<std::size_t>(outcome));
}

std::optional<std::string> AnswerOracle::expect(const Case& input, Patience patience) {
  return with_origin(input, [&] { return first_answer(problem_, input.text, patience); });
}

std::uint64_t AnswerOracle::most_output_bytes(const Trial& trial) const {
  // Small enough that a loop which prints for ever meets it well before the time limit.
  constexpr std::uint64_t least_spare = megabyte / 4;
  constexpr std::uint64_t most_spare = 128 * megabyte;
  // Each "0" of the answer may come as a long decimal that is right, or a long number that is
  // wrong.
  constexpr std::uint64_t spare_per_byte = 32;

  const std::uint64_t length = trial.expected ? trial.expected->size() : 0;
  if (problem_.output_bytes) return std::max(*problem_.output_bytes, length);
  // A checker may accept an output that is far longer than the answer.
  const bool is_free = !problem_.check.comparison && !problem_.check.canonical_answers;
  if (!trial.expected || is_free) return 2 * length + most_spare;
  return 2 * length + std::min(least_spare + spare_per_byte * length, most_spare);
}

Judgement AnswerOracle::judge(Trial& trial, const RunLimits& limits, const Run& run) {
  trial.run = run(limits, nullptr);
  Judgement ending = judge_ending(trial.run.status, limits);
  if (ending.failed()) return ending;
  if (!trial.expected) return judge_without_answer(trial);
  const Verdict verdict = problem_.check(trial.input.text, trial.run.out, *trial.expected);
  if (!verdict.accepted())
    return wrong_answer(problem_.check, verdict, trial.run.out, *trial.expected);
  if (!checker_has_refused_ && require_a_refusal(problem_, trial.input.text, *trial.expected)) {
    checker_has_refused_ = true;
  }
  return {};
}

// A checker that needs no answer says the same whatever it is given as one.
Judgement AnswerOracle::judge_without_answer(const Trial& trial) const {
  const Problem::Check& check = problem_.check;
  if (!problem_.lacks_reference || check.program.empty()) return {};
  try {
    const Verdict verdict = check(trial.input.text, trial.run.out, "");
    if (verdict.accepted()) return {};
    const Verdict again = check(trial.input.text, trial.run.out, trial.run.out);
    if (!again.accepted() && again.reason == verdict.reason)
      return {Outcome::wrong_answer, verdict.reason};
  } catch (const PartFailure&) {
    if (DeferredInterrupts::has_come()) throw;
  }
  problem_.notes.add(
      "the checker " + shown(check.program) +
      " could not judge some outputs: it needs an answer, or it breaks down on them");
  return {};
}

void AnswerOracle::uphold(const Trial& trial) {
  const std::string& input = trial.input.text;
  try {
    problem_.domain->validate(input);
  } catch (const InputError& error) {
    throw PartFailure(problem_.name + " made an invalid case: " + error.message("case"), input);
  }
  if (!trial.expected) return;
  const Answer settled = with_origin(trial.input, [&] {
    return settled_answer(problem_, input, Patience::full, Purpose::convict).value();
  });
  // A stored answer need not look like an output.
  if (*trial.expected == settled.text) return;
  if (problem_.check(input, *trial.expected, settled.text).accepted()) return;
  throw PartFailure("the reference gives different answers to one case", input);
}

Judgement LawOracle::judge(Trial& trial, const RunLimits& limits, const Run& run) {
  trial.run = run(limits, nullptr);
  const Judgement ending = judge_ending(trial.run.status, limits);
  if (ending.failed()) return {ending.outcome, trial.run.err};
  return trial.run.out.empty() ? Judgement() : Judgement{Outcome::wrong_answer, trial.run.out};
}

}  // namespace crosscheck
