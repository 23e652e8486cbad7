#include "crosscheck/harness/pursuit/subject.hpp"

#include "crosscheck/harness/system/watchdog.hpp"

namespace crosscheck {

RunResult ProgramSubject::run(const Case& input, const RunLimits& limits, Start start) {
  RunResult run =
      pool_.run({.input = input.text, .limits = limits, .input_name = input_name}, start);
  // A runtime with a heap of its own reports the limit itself.
  const std::string& symptom = pool_.program().memory_error;
  if (!run.status.succeeded() && !symptom.empty() && run.err.find(symptom) != std::string::npos) {
    run.status.ending = Ending::memory_limit;
  }
  return run;
}

Trial run_trial(Subject& subject, Oracle& oracle, Trial trial, Limits limits, Start start) {
  const RunLimits run_limits = {.cpu_seconds = limits.seconds,
                                .idle_seconds = idle_seconds_for(limits.seconds),
                                .memory_bytes = limits.megabytes * megabyte,
                                .output_bytes = oracle.most_output_bytes(trial)};
  trial.run = subject.run(trial.input, run_limits, start);
  static_cast<Judgement&>(trial) = oracle.judge(trial, run_limits);
  return trial;
}

}  // namespace crosscheck
