#include "crosscheck/harness/oracle/interactor.hpp"

namespace crosscheck {
namespace {

class InteractiveOracle : public Oracle {
 public:
  InteractiveOracle(const Problem& problem, fs::path solution)
      : problem_(problem), solution_(std::move(solution)) {}

  std::optional<std::string> expect(const Case& input, Patience /*patience*/) override {
    return problem_.reference(input.text);
  }

  [[nodiscard]] std::uint64_t most_output_bytes(const Trial& /*trial*/) const override {
    return 64 * megabyte;
  }

  Judgement judge(Trial& trial, const RunLimits& limits, const Run& run) override {
    Interactor::Result result =
        problem_.interactor->talk(trial.input.text, trial.expected.value(), limits, run);
    Judgement judgement = judge_dialogue(result, limits);
    trial.run = std::move(result.dialogue.solution);
    trial.transcript = std::move(result.dialogue.transcript);
    return judgement;
  }

  void uphold(const Trial& trial) override {
    problem_.interactor->require_solvable(trial.input.text, trial.expected.value(), solution_);
  }

 private:
  const Problem& problem_;
  fs::path solution_;
};

}  // namespace

Judgement judge_dialogue(const Interactor::Result& result, const RunLimits& limits) {
  const auto& [dialogue, verdict] = result;
  if (dialogue.is_endless) {
    return {Outcome::time_limit,
            "it kept the interactor replying for several times the time limit"};
  }
  // Once it has been refused, a solution may well crash or spin on the end of its input.
  const bool was_refused_first = !verdict.accepted() && !dialogue.interactor_was_left;
  if (was_refused_first) return {Outcome::wrong_answer, verdict.reason};
  if (dialogue.is_deadlocked) {
    return {Outcome::time_limit,
            "it and the interactor both wait to read. Flush the output after each line, and read "
            "no more than the interactor writes"};
  }
  Judgement ending = judge_ending(dialogue.solution.status, limits);
  if (dialogue.solution.status.ending == Ending::idle_limit) {
    ending.reason += ". If it waits for a reply, it may have to flush its output first";
  }
  if (ending.failed() || verdict.accepted()) return ending;
  return {Outcome::wrong_answer, verdict.reason};
}

std::unique_ptr<Oracle> interactive_oracle(const Problem& problem, fs::path solution) {
  return std::make_unique<InteractiveOracle>(problem, std::move(solution));
}

}  // namespace crosscheck
