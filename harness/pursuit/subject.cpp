#include "crosscheck/harness/pursuit/subject.hpp"

#include "crosscheck/harness/system/watchdog.hpp"

namespace crosscheck {

RunResult ProgramSubject::run(const Case& input, const RunLimits& limits, Start start, Link* link) {
  RunResult run =
      link != nullptr
          ? pool_.run({.limits = limits, .input_name = standard_input_name, .link = link})
          : files_.run(pool_, {.input = input.text, .limits = limits}, start);
  // A runtime with a heap of its own reports the limit itself.
  const std::string& symptom = pool_.program().memory_error;
  if (!run.status.succeeded() && !symptom.empty() && run.err.find(symptom) != std::string::npos) {
    run.status.ending = Ending::memory_limit;
  }
  return run;
}

std::string ProgramSubject::advice(const Trial& trial, const RunLimits& limits) {
  return files_.signs_in(pool_, {.input = trial.input.text, .limits = limits}, trial.run).advice();
}

Trial run_trial(Subject& subject, Oracle& oracle, Trial trial, Limits limits, Start start) {
  const RunLimits run_limits = {.cpu_seconds = limits.seconds,
                                .idle_seconds = idle_seconds_for(limits.seconds),
                                .memory_bytes = limits.megabytes * megabyte,
                                .output_bytes = oracle.most_output_bytes(trial)};
  const auto run = [&](const RunLimits& allowed, Link* link) {
    return subject.run(trial.input, allowed, start, link);
  };
  static_cast<Judgement&>(trial) = oracle.judge(trial, run_limits, run);
  const std::string advice =
      trial.failed() && !trial.transcript ? subject.advice(trial, run_limits) : "";
  if (!advice.empty()) trial.reason += ". " + advice;
  return trial;
}

}  // namespace crosscheck
