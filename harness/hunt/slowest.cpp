#include "crosscheck/harness/hunt/slowest.hpp"

#include <algorithm>

#include "crosscheck/harness/choices/search.hpp"
#include "crosscheck/harness/io/saved_cases.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck::hunt {
namespace {

constexpr double usual_slowest_seconds = 20;
constexpr std::uint64_t most_starts = 400;

class SlowestKeeper {
 public:
  SlowestKeeper(const Problem& problem, Workers& workers, const Plan& plan, Report& report)
      : problem_(problem), workers_(workers), report_(report), keeper_(plan.folder, problem) {}

  // Noise only adds time, and a false record would stall the climb, so a new record is
  // measured twice.
  double seconds_on(const Case& input) {
    const Trial trial = workers_.run(input);
    take_in(report_.search, workers_, trial);
    if (trial.failed()) return 0;
    double seconds = trial.run.status.cpu_seconds;
    if (is_record(seconds)) seconds = std::min(seconds, workers_.run(input).run.status.cpu_seconds);
    if (is_record(seconds)) {
      keeper_.keep(input.text);
      report_.slowest = {input.text, seconds, keeper_.file()};
    }
    return seconds;
  }

  // A warm run leaves out the start of the runtime, which a judge counts.
  void conclude() {
    if (!report_.slowest) return;
    if (!report_.slowest->file) {
      problem_.notes.add("the slowest case was not saved: " + keeper_.why_not_saved());
    }
    report_.slowest->seconds =
        workers_.run({report_.slowest->input}, Start::fresh).run.status.cpu_seconds;
  }

 private:
  [[nodiscard]] bool is_record(double seconds) const {
    return !report_.slowest || seconds > report_.slowest->seconds;
  }

  const Problem& problem_;
  Workers& workers_;
  Report& report_;
  CaseKeeper keeper_;
};

}  // namespace

void search_slowest(const Problem& problem, Workers& workers, const CaseSource& source,
                    const Plan& plan, Report& report) {
  workers.begin_stage("looking for the slowest case");
  const Stopwatch clock;
  SlowestKeeper slowest(problem, workers, plan, report);
  SearchPlan climbing = {std::bind_front(&SlowestKeeper::seconds_on, &slowest)};
  for (std::uint64_t index = 0; index < std::min(source.stored, most_starts); ++index) {
    climbing.starts.push_back(source.at(index));
  }
  if (source.size <= source.stored) {
    // With no means to make more, the stored cases are all that there is to try.
    for (const Case& input : climbing.starts) {
      if (!report.search.is_over()) slowest.seconds_on(input);
    }
  } else {
    double steps = 0;
    climbing.spent = [&] {
      if (report.search.is_over()) return 1.0;
      const double of_cases = plan.cases ? ++steps / static_cast<double>(*plan.cases) : 0;
      if (plan.cases && !plan.seconds) return of_cases;
      return std::max(of_cases, clock.seconds() / plan.seconds.value_or(usual_slowest_seconds));
    };
    search_by_score(*problem.domain, climbing, Random(plan.seed));
  }
  report.search.seconds = clock.seconds();
  slowest.conclude();
}

}  // namespace crosscheck::hunt
