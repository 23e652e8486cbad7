// The stage of a hunt that --slowest asks for.
#include <algorithm>

#include "crosscheck/harness/choices/search.hpp"
#include "crosscheck/harness/hunt/stages.hpp"
#include "crosscheck/harness/io/saved_cases.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck::hunt {
namespace {

// Noise only adds time, and a false record would stall the climb, so a new record is measured
// twice.
double time_and_keep(const Case& input, Workers& workers, CaseKeeper& keeper, Report& report) {
  const Trial trial = workers.run(input);
  take_in(report.search, workers, trial);
  if (trial.failed()) return 0;
  double seconds = trial.run.status.cpu_seconds;
  const auto is_record = [&] { return !report.slowest || seconds > report.slowest->seconds; };
  if (is_record()) seconds = std::min(seconds, workers.run(input).run.status.cpu_seconds);
  if (is_record()) {
    keeper.keep(input.text);
    report.slowest = {input.text, seconds, keeper.file()};
  }
  return seconds;
}

}  // namespace

void search_slowest(const Problem& problem, Workers& workers, const CaseSource& source,
                    const Plan& plan, Report& report) {
  constexpr double usual_seconds = 20;
  constexpr std::uint64_t most_starts = 400;
  workers.begin_stage("looking for the slowest case");
  const Stopwatch clock;
  CaseKeeper keeper(plan.folder, problem);
  SearchPlan climbing = {
      [&](const Case& input) { return time_and_keep(input, workers, keeper, report); }};
  for (std::uint64_t index = 0; index < std::min(source.stored, most_starts); ++index) {
    climbing.starts.push_back(source.at(index));
  }
  if (source.size <= source.stored) {
    // With no means to make more, the stored cases are all that there is to try.
    for (const Case& input : climbing.starts) {
      if (!report.search.is_over()) time_and_keep(input, workers, keeper, report);
    }
  } else {
    double steps = 0;
    climbing.spent = [&] {
      if (report.search.is_over()) return 1.0;
      const double of_cases = plan.cases ? ++steps / static_cast<double>(*plan.cases) : 0;
      if (plan.cases && !plan.seconds) return of_cases;
      return std::max(of_cases, clock.seconds() / plan.seconds.value_or(usual_seconds));
    };
    search_by_score(*problem.domain, climbing, Random(plan.seed));
  }
  report.search.seconds = clock.seconds();
  if (!report.slowest) return;
  Slowest& slowest = *report.slowest;
  if (!slowest.file) problem.notes.add("the slowest case was not saved: " + keeper.why_not_saved());
  // A warm run leaves out the start of the runtime, which a judge counts.
  slowest.seconds = workers.run({slowest.input}, Start::fresh).run.status.cpu_seconds;
}

}  // namespace crosscheck::hunt
