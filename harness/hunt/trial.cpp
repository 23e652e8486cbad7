#include "crosscheck/harness/hunt/trial.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <tuple>

#include <fmt/format.h>

#include "crosscheck/harness/system/descendants.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck::hunt {
namespace {

// Small enough that a loop which prints for ever meets it well before the time limit.
constexpr std::uint64_t least_spare_output = megabyte / 4;
constexpr std::uint64_t most_spare_output = 128 * megabyte;
// Each "0" of the answer may come as a long decimal that is right, or a long number that is wrong.
constexpr std::uint64_t spare_output_per_byte = 32;

bool ran_out_of_heap(const Program& program, const RunResult& run) {
  return !run.status.succeeded() && !program.memory_error.empty() &&
         run.err.find(program.memory_error) != std::string::npos;
}

std::pair<Outcome, std::string> judge(const Problem& problem, const Program& program,
                                      const RunLimits& limits, const Trial& trial) {
  const RunStatus& status = trial.run.status;
  switch (ran_out_of_heap(program, trial.run) ? Ending::memory_limit : status.ending) {
    case Ending::cpu_limit:
      return {Outcome::time_limit, fmt::format("used over {:g} s of CPU time", limits.cpu_seconds)};
    case Ending::idle_limit:
      return {Outcome::time_limit,
              fmt::format("slept or waited for over {:g} s", limits.idle_seconds)};
    case Ending::memory_limit:
      return {Outcome::memory_limit,
              fmt::format("needed over {} MB of memory", program.limits.megabytes)};
    case Ending::output_limit:
      return {Outcome::output_limit, "wrote far more than any answer needs"};
    case Ending::signalled:
      return {Outcome::runtime_error, "killed by " + signal_name(status.code)};
    case Ending::exited:
      break;
  }
  if (status.code != 0) {
    return {Outcome::runtime_error, fmt::format("exited with code {}", status.code)};
  }
  if (!trial.compared) return {Outcome::no_failure, ""};
  const Verdict verdict = problem.check(trial.input, trial.run.out, trial.expected);
  if (verdict.accepted()) return {Outcome::no_failure, ""};
  return {Outcome::wrong_answer, verdict.reason};
}

}  // namespace

std::string_view name_of(Outcome outcome) {
  constexpr std::array names = {"no-failure-found", "wrong-answer", "time-limit",
                                "memory-limit",     "output-limit", "runtime-error",
                                "compile-error",    "inconclusive"};
  return names.at(static_cast<std::size_t>(outcome));
}

RunLimits run_limits(const Problem& problem, Limits limits, const Trial& trial) {
  // A stranger's checker may accept an output that is far longer than the reference's.
  const bool length_is_known = trial.compared && !(problem.folder && problem.has_checker);
  const std::uint64_t length = trial.expected.size();
  const std::uint64_t spare =
      length_is_known ? least_spare_output + spare_output_per_byte * length : most_spare_output;
  return {.cpu_seconds = limits.seconds,
          .idle_seconds = 2 * limits.seconds + 1,
          .memory_bytes = limits.megabytes * megabyte,
          .output_bytes = 2 * length + std::min(spare, most_spare_output)};
}

void judge_run(const Problem& problem, const Program& program, Trial& trial) {
  std::tie(trial.outcome, trial.reason) =
      judge(problem, program, run_limits(problem, program.limits, trial), trial);
}

Trial run_trial(const Problem& problem, ProgramPool& pool, std::string input,
                Conditions conditions) {
  Trial trial = {.input = std::move(input)};
  trial.compared = problem.engine || reference_affords(problem, trial.input);
  if (trial.compared) trial.expected = verified_answer(problem, trial.input);
  trial.classes = problem.classify(trial.input);
  const Program& program = pool.program();
  const RunLimits limits = run_limits(problem, conditions.limits, trial);
  const bool has_file = conditions.input_file == InputFile::present;
  trial.run = pool.run({.input = trial.input,
                        .limits = limits,
                        .input_name = has_file ? "input.txt" : "standard-input"},
                       conditions.start);
  std::tie(trial.outcome, trial.reason) = judge(problem, program, limits, trial);
  return trial;
}

}  // namespace crosscheck::hunt
