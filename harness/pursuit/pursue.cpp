#include "crosscheck/harness/pursuit/pursue.hpp"

#include "crosscheck/harness/io/saved_cases.hpp"
#include "crosscheck/harness/support/error.hpp"

namespace crosscheck {

void pursue(const Problem& problem, Workers& workers, const CaseSource& source,
            const PursuitPlan& plan, Pursuit& so_far) {
  const Search& found = so_far.search;
  search(workers, source, plan.budget, so_far.search, plan.on_trial);
  if (!found.failure && !found.unrepeated) return;

  const Stopwatch clock;
  const Domain& domain = *problem.domain;
  Confirmation failure =
      found.failure ? *found.failure : Confirmation{.trial = *found.unrepeated, .varies = true};
  workers.oracle().uphold(failure.trial);

  Finding& finding = so_far.finding.emplace(Finding{.varies = failure.varies});
  CaseKeeper keeper(plan.folder, problem);
  const auto take = [&](const Trial& trial) {
    keeper.keep(trial.input.text);
    finding.trial = trial;
    finding.file = keeper.file();
    finding.why_not_saved = keeper.why_not_saved();
  };
  const auto take_unshrunk = [&] {
    take(failure.trial);
    if (!domain.abilities().is_validated) finding.generated_input = failure.trial.input.text;
  };
  take_unshrunk();
  if (!found.failure || plan.shrink_seconds == 0) return;

  workers.only_law = failure.trial.law;
  if (domain.abilities().is_systematic) {
    failure = shortest_alike(workers, source, found);
    take_unshrunk();
  }

  workers.skips_part_failures = true;
  // Other verdicts need no answer, so they are not worth a wait for a slow reference.
  if (failure.trial.outcome == Outcome::wrong_answer) workers.patience = Patience::one_try;
  const auto [smallest, end] =
      reduce(domain, workers, failure,
             {found.most_cpu_seconds, plan.shrink_seconds - clock.seconds(), take});
  take(smallest.trial);
  finding.varies = smallest.varies;
  try {
    workers.oracle().uphold(smallest.trial);
    finding.shrunk = end;
  } catch (const PartFailure&) {
    take_unshrunk();
    workers.oracle().uphold(failure.trial);
  }
}

}  // namespace crosscheck
