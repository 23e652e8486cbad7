// Judging one run of a function or a program on one case.
#pragma once

#include <atomic>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/oracle/witness.hpp"

namespace crosscheck {

enum class Outcome {
  no_failure,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  undefined_behaviour,
  broken_law,
  // No single run ends in these.
  compile_error,
  inconclusive,
};

// "wrong-answer"
std::string_view name_of(Outcome outcome);

struct Judgement {
  [[nodiscard]] bool failed() const { return outcome != Outcome::no_failure; }
  // A weak failure is reported only if a search finds no other.
  [[nodiscard]] bool is_weak() const { return !forgiven_by.empty(); }
  [[nodiscard]] bool is_like(const Judgement& other) const {
    return outcome == other.outcome && is_weak() == other.is_weak();
  }

  Outcome outcome = Outcome::no_failure;
  std::string reason;       // Why it failed.
  std::string forgiven_by;  // The flags with which it would have passed, if there are any.
  std::string law;          // The one that it broke, as its format has it.
};

// A case, a run on it, and what the oracle made of that.
struct Trial : Judgement {
  Case input;
  // If no witness can afford the case, crashes, limits and laws still count.
  std::optional<std::string> expected;
  RunResult run;
  std::optional<std::string> transcript;  // If it talked to an interactor.

  // If it broke a law: the changed case, and what was printed for that.
  struct Other {
    std::string input;
    std::string output;
  };
  std::optional<Other> other;
  // Once a failure is known, only its law is worth further runs. If this is empty, none is.
  std::optional<std::string> only_law;
};

// Any number of threads may use one.
class Oracle {
 public:
  // Runs the subject once, on what the trial's input is at that moment. With a link it talks over
  // that, and does not get the case.
  using Run = std::function<RunResult(const RunLimits&, Link*)>;

  virtual ~Oracle() = default;

  // What a right run prints, as far as that can be known with this patience.
  virtual std::optional<std::string> expect(const Case& input, Patience patience) = 0;
  // No right run prints more.
  [[nodiscard]] virtual std::uint64_t most_output_bytes(const Trial& trial) const = 0;
  // Has the subject run, and keeps that in the trial. A law has it run on changed cases too, and
  // one of those that fails by itself takes the place of the trial's own.
  virtual Judgement judge(Trial& trial, const RunLimits& limits, const Run& run) = 0;
  // Before a failure is reported: throws if the problem, and not the subject, may be at fault.
  virtual void uphold(const Trial& trial) = 0;
};

// Judges a solution by the problem's interactor, or else by its witnesses, its check and its laws.
// Its reasons are safe to print. The problem must outlive it.
std::unique_ptr<Oracle> oracle_for(const Problem& problem, const fs::path& solution);

// What a report must begin with if the problem lacks a reference, with its line feed. Else empty.
std::string line_on_answers(const Problem& problem);

// It has not failed if the run came to a normal end, whatever it printed.
Judgement judge_ending(const RunStatus& status, const RunLimits& limits);

// Judges a law, which prints its fault if it has one, and explains a breakdown on standard error.
class LawOracle : public Oracle {
 public:
  std::optional<std::string> expect(const Case& /*input*/, Patience /*patience*/) override {
    return "";
  }
  [[nodiscard]] std::uint64_t most_output_bytes(const Trial& /*trial*/) const override {
    return ~std::uint64_t{0};
  }
  Judgement judge(Trial& trial, const RunLimits& limits, const Run& run) override;
  void uphold(const Trial& /*trial*/) override {}
};

}  // namespace crosscheck
