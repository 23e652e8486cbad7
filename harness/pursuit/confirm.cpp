#include "crosscheck/harness/pursuit/confirm.hpp"

#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck {
namespace {

// One more run is enough to convict. Further ones, while they are cheap, show up a subject that
// varies, and give a failure that comes only now and then the chance to come again.
constexpr int most_reruns = 20;
constexpr int tries_after_a_warm_run = 4;
constexpr double cheap_seconds = 0.3;
constexpr double patient_seconds = 10;

}  // namespace

Confirmation confirm(Workers& workers, Trial suspect) {
  if (suspect.outcome == Outcome::time_limit) {
    suspect = workers.run(suspect.input, Start::fresh);
    if (suspect.outcome == Outcome::time_limit) return {.trial = suspect, .repeated = true};
  }
  // What only a warm run has shown counts for nothing.
  if (suspect.run.start == Start::warm) {
    for (int tries = 0; tries < tries_after_a_warm_run; ++tries) {
      suspect = workers.run(suspect.input, Start::fresh);
      if (suspect.failed()) break;
    }
  }
  if (!suspect.failed()) return {.trial = suspect};
  Confirmation result = {.trial = suspect};
  const Stopwatch clock;
  for (int rerun = 0; rerun < most_reruns; ++rerun) {
    const Trial again = workers.run(suspect.input, Start::fresh);
    const bool same_verdict = again.is_like(suspect);
    // The output of a run that was cut short ends anywhere.
    const bool same_output =
        again.outcome != Outcome::wrong_answer || again.run.out == suspect.run.out;
    result.repeated = result.repeated || same_verdict;
    result.varies = result.varies || !same_verdict || !same_output;
    const double seconds = result.repeated ? cheap_seconds : patient_seconds;
    if (clock.seconds() > seconds || workers.seconds_left() <= 0) break;
  }
  return result;
}

}  // namespace crosscheck
