#include "crosscheck/harness/hunt/stages.hpp"

#include <algorithm>
#include <array>

#include "crosscheck/harness/hunt/case_order.hpp"
#include "crosscheck/harness/hunt/constants.hpp"
#include "crosscheck/harness/hunt/lanes.hpp"
#include "crosscheck/harness/support/parallel.hpp"

namespace crosscheck::hunt {
namespace {

// Beyond --seconds, for confirming, shrinking and explaining a failure that comes at the very end.
constexpr double grace_seconds = 1.2;

// By default a hunt that finds nothing in C or C++ aims to end so long after the command began.
constexpr double usual_whole_seconds = 12.5;

// So many cases run before a hunt asks whether it can run all that there are, and how many that is.
constexpr std::uint64_t opening_cases = 300;
constexpr std::uint64_t most_listed_cases = 20'000;
// A problem with a longer case has far more than that, and counting them would take seconds.
constexpr std::size_t longest_listed_bytes = 400;

class Stages {
 public:
  Stages(const Staging& staging, Report& report)
      : problem_(staging.problem),
        domain_(*staging.problem.domain),
        plan_(staging.plan),
        workers_(staging.workers),
        checks_(staging.checks),
        staging_(staging),
        report_(report),
        found_(report.search),
        spent_(plan_.since_start.seconds()),
        is_timed_(staging.seconds || !plan_.cases) {
    if (!staging.seconds) return;
    // Opening and compiling count too, but they must not take all of a short time.
    window_ = std::max(*staging.seconds / 2, *staging.seconds - std::max(0.0, spent_ - 0.4));
    workers_.end_within(*window_ + grace_seconds);
  }

  void run() {
    if (plan_.replay || plan_.shrink) {
      run_given();
      return;
    }
    if (plan_.slowest) {
      report_.strongest = 1;
      workers_.only_law = "";
      search_slowest(problem_, workers_, series(), plan_, report_);
      if (!found_.failure) rule_out_hang(5);
      return;
    }
    constants_ = constants_in({plan_.solution.file, problem_.reference->program()});
    run_plain();
    if (found_.is_over()) return;
    if (checks_ != nullptr && !found_.failure) {
      run_checked();
    } else if (!found_.failure) {
      rule_out_hang(5);
    } else if (window_ && !listed_) {
      search_on(source_, {});
    }
  }

  [[nodiscard]] double seconds() const { return clock_.seconds(); }

 private:
  void run_given() {
    report_.strongest = 1;
    if (checks_ != nullptr) workers_.inspect = std::bind_front(&CheckedBuilds::inspect, checks_);
    const CaseSource source = CaseSource::of(staging_.first_cases);
    workers_.begin_stage("searching");
    search(workers_, source, {}, found_, staging_.on_trial);
    if (!found_.is_over() && found_.compared.cases == 0 && !problem_.lacks_reference) {
      // The user has asked about this very case, so the reference gets all the time it may have.
      (void)workers_.oracle().expect(staging_.first_cases.front(), Patience::full);
      found_ = {};
      search(workers_, source, {}, found_, staging_.on_trial);
    }
    if (checks_ != nullptr) report_.checked = checks_->counts();
  }

  void run_plain() {
    const Domain::Abilities& abilities = domain_.abilities();
    source_ = series();
    if (!plan_.uniform && abilities.is_systematic && abilities.takes_size) {
      source_ = in_lanes(source_, source_.stored, plan_.seed + report_.passed_earlier);
    }
    report_.strongest = std::min(source_.strongest, plan_.cases.value_or(any_count));
    const Budget budget = plain_budget();
    workers_.begin_stage("searching");

    // A slow program may never get through the opening, and listing many cases takes a moment.
    if (!run_all_if_within(opening_cases, budget)) {
      Budget opening = budget;
      opening.cases = source_.stored + opening_cases;
      search_on(source_, opening);
      if (found_.is_over()) return;
      const bool may_be_few =
          std::max(found_.compared.most_bytes, found_.alone.most_bytes) <= longest_listed_bytes;
      if (!may_be_few || !run_all_if_within(most_listed_cases, budget)) search_on(source_, budget);
    }
  }

  // False if the domain cannot list its cases, or if they are too many.
  bool run_all_if_within(std::uint64_t most, Budget budget) {
    if (plan_.uniform || report_.passed_earlier > 0 || clock_.seconds() >= budget.seconds)
      return false;
    const std::uint64_t used = std::max(found_.runs, source_.stored);
    if (plan_.cases) most = std::min(most, *plan_.cases - std::min(*plan_.cases, used));
    std::optional<std::vector<Case>> all = most > 0 ? domain_.all_cases(most) : std::nullopt;
    if (!all) return false;

    Budget stored = budget;
    stored.cases = source_.stored;
    search_on(source_, stored);
    // If time runs out, the ones that have run are at least a fair sample.
    Random(plan_.seed).shuffle(*all);
    listed_ = CaseSource::of(std::move(*all));
    listed_->first = found_.runs;
    listed_->strongest =
        std::min(listed_->size, source_.strongest - std::min(found_.runs, source_.strongest));
    listed_->has_key_cases_left = [] { return true; };
    report_.strongest = std::min(report_.strongest, used + listed_->size);
    search_on(*listed_, budget);
    const bool is_proven = found_.runs == listed_->first + listed_->size &&
                           found_.alone.cases == 0 && !found_.failure && !found_.unrepeated &&
                           !problem_.interactor;
    if (is_proven) report_.all_inputs = listed_->size;
    return true;
  }

  void run_checked() {
    workers_.begin_stage("compiling the checked builds");
    const std::array<std::function<void()>, 3> work = {[&] { checks_->build_sanitized(); },
                                                       [&] { checks_->build_for_valgrind(); },
                                                       [&] { rule_out_hang(2); }};
    parallel_for(plan_.jobs, work.size(), [&](std::uint64_t index) { work.at(index)(); });

    const double now = clock_.seconds();
    double end = now + std::clamp(usual_whole_seconds - spent_ - now, 1.5, 4.0);
    if (!is_timed_) end = now + std::max(10.0, now);
    end = window_.value_or(end);
    checks_->end_within(end - now);

    CaseSource source = checked_cases();
    source.first = found_.runs;
    source.strongest = 0;
    workers_.inspect = std::bind_front(&CheckedBuilds::inspect, checks_);
    workers_.begin_stage("searching under the checked builds");
    if (!plan_.cases) {
      search_on(source, {.seconds = end});
    } else {
      // The same cases run again, and they count only once.
      Search again = {.runs = found_.runs};
      search(workers_, source, within_plan({.seconds = end}), again, [](const Trial&) {});
      found_.failure = again.failure;
      found_.runs_to_failure = again.runs_to_failure - (again.failure ? source.first : 0);
    }
    report_.checked = checks_->counts();
  }

  CaseSource checked_cases() {
    if (listed_) return *listed_;
    if (plan_.cases || plan_.uniform || !domain_.abilities().is_endless) return source_;
    // Large stored tests could take all the time, so they share it with the small cases now.
    CaseSource source = in_lanes(series(), staging_.first_cases.size(), plan_.seed + found_.runs);
    checks_->on_new_code = std::bind_front(&Lanes::vary, lanes_.back().get());
    return source;
  }

  [[nodiscard]] CaseSource series() const {
    if (plan_.uniform) return uniform(problem_, plan_.seed);
    return saved_first(staging_.first_cases, strongest_first(problem_, plan_.seed),
                       report_.passed_earlier);
  }

  CaseSource in_lanes(CaseSource series, std::uint64_t unshared, std::uint64_t seed) {
    // Most wrong programs fail on one of these, and then no large case is ever paid for.
    const std::uint64_t small_first =
        lanes_.empty() ? std::min<std::uint64_t>(200, plan_.cases.value_or(any_count) / 8) : 50;
    const Lanes::Settings settings = {seed, small_first, unshared, is_timed_};
    return lanes_
        .emplace_back(std::make_unique<Lanes>(domain_, constants_, std::move(series), settings))
        ->source();
  }

  // The usual time, the time until the strongest cases have run, and that while key cases are left.
  // They count from the start of the search, and leave a share to the checked builds.
  [[nodiscard]] Budget plain_budget() const {
    if (!is_timed_) return {};
    const bool shares = checks_ != nullptr;
    if (window_) {
      return {any_count, *window_ * (shares ? 0.45 : 1), *window_, *window_ * (shares ? 0.6 : 1)};
    }
    if (!shares) return {any_count, 5, 30, 20};
    return {any_count, std::clamp(6.5 - spent_, 3.0, 5.0), 30, std::clamp(7.5 - spent_, 3.0, 7.0)};
  }

  // Turns times from the start of the search into times from now.
  [[nodiscard]] Budget within_plan(Budget budget) const {
    const double now = clock_.seconds();
    const double window = window_.value_or(any_time);
    return {std::min(budget.cases, plan_.cases.value_or(any_count)),
            std::min(budget.seconds, window) - now,
            std::min(budget.seconds_for_strongest, window) - now,
            budget.seconds_for_key_cases - now, grace_seconds + std::min(8.0, window / 4)};
  }

  void search_on(const CaseSource& source, Budget budget) {
    search(workers_, source, within_plan(budget), found_, staging_.on_trial);
  }

  void rule_out_hang(double seconds) {
    problem_.reference->rule_out_hang(domain_, std::min(seconds, workers_.seconds_left()));
  }

  const Problem& problem_;
  const Domain& domain_;
  const Plan& plan_;
  Workers& workers_;
  CheckedBuilds* checks_;
  const Staging& staging_;
  Report& report_;
  Search& found_;

  Stopwatch clock_;
  double spent_;                  // Before that clock started.
  bool is_timed_;                 // If not, only the number of cases ends the search.
  std::optional<double> window_;  // What the search has of --seconds.

  Constants constants_;
  std::vector<std::unique_ptr<Lanes>> lanes_;
  CaseSource source_;
  std::optional<CaseSource> listed_;  // Every valid case, if they are few.
};

}  // namespace

void search_in_stages(const Staging& staging, Report& report) {
  Stages stages(staging, report);
  stages.run();
  // Compiling the checked builds is part of the search.
  report.search.seconds = stages.seconds();
  // The lanes go now.
  if (staging.checks != nullptr) staging.checks->on_new_code = [](const Case&) {};
}

}  // namespace crosscheck::hunt
