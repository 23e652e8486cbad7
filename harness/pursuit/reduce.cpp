#include "crosscheck/harness/pursuit/reduce.hpp"

#include <algorithm>
#include <unordered_set>

#include <fmt/format.h>

#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck {
namespace {

// Each step then takes a whole time limit, and the result is seldom much smaller.
constexpr double most_time_out_seconds = 10;

// A step that never ends would take the whole time limit, so steps are first tried under this one.
double short_limit(double limit, double usual_cpu_seconds) {
  constexpr double least_share = 1.0 / 20;
  constexpr double headroom = 3;
  return std::clamp(usual_cpu_seconds * headroom, limit * least_share, limit);
}

// The shrinker's questions, answered by runs of the subject.
class StillFails {
 public:
  StillFails(const Domain& domain, Workers& workers, const Trial& start, const ReductionPlan& plan)
      : domain_(domain), workers_(workers), plan_(plan), path_{start} {}

  // Goes on from the smallest case so far, with this time limit for each run.
  ShrinkEnd shrink_within(double run_seconds, double seconds) {
    const double real_seconds = std::exchange(workers_.limits.seconds, run_seconds);
    hurried_ = run_seconds < real_seconds;
    ShrinkPlan plan = {.fails = [this](const Case& input) { return fails(input); },
                       .seconds = seconds,
                       .foresee = [this](std::span<const std::string> inputs) { foresee(inputs); },
                       .stall_seconds = plan_.stall_seconds};
    if (workers_.is_slow(path_)) plan.most_own_steps = bold_steps;
    const ShrinkEnd end = shrink(domain_, path_.back().input, plan).end;
    workers_.limits.seconds = real_seconds;
    return end;
  }

  // The last failing cases that it went through, the smallest last.
  [[nodiscard]] const std::vector<Trial>& path() const { return path_; }
  [[nodiscard]] bool was_held_up() const { return held_up_; }
  [[nodiscard]] bool has_skipped() const { return has_skipped_; }
  [[nodiscard]] const std::optional<Trial>& stronger() const { return stronger_; }

 private:
  [[nodiscard]] bool has_passed(const std::string& input) const {
    return passed_.contains(fingerprint(input));
  }

  // Runs the steps side by side, up to the first that fails.
  void foresee(std::span<const std::string> steps) {
    std::vector<std::string> inputs;
    std::ranges::remove_copy_if(steps, std::back_inserter(inputs),
                                [&](const std::string& step) { return has_passed(step); });
    foreseen_ = workers_.run_many(
        inputs.size(), [&](std::size_t index) { return Case{inputs[index]}; },
        [&](const Trial& trial) {
          return trial.is_like(path_[0]) || clock_.seconds() > plan_.seconds;
        });
  }

  // If only a stored answer can judge the first case, each step near it is a vain wait for the
  // reference.
  bool is_beyond_the_reference(const Case& input) {
    constexpr int enough_evidence = 2;
    const bool is_beyond = path_.size() == 1 && unanswered_ >= enough_evidence &&
                           input.text.size() > shortest_unanswered_ / 4 * 3;
    has_skipped_ = has_skipped_ || is_beyond;
    return is_beyond;
  }

  void learn_from_miss(const Trial& trial) {
    constexpr std::size_t least_long_bytes = 1000;
    if (path_[0].is_weak() && trial.failed() && !trial.is_weak() &&
        trial.outcome != Outcome::time_limit) {
      stronger_ = trial;
      throw StopShrinking();
    }
    const std::size_t bytes = trial.input.text.size();
    if (path_[0].outcome == Outcome::wrong_answer && path_[0].expected && !trial.expected &&
        bytes > least_long_bytes) {
      ++unanswered_;
      shortest_unanswered_ = std::min(shortest_unanswered_, bytes);
    }
  }

  bool fails(const Case& input) {
    if (has_passed(input.text) || is_beyond_the_reference(input)) return false;
    const auto known = std::ranges::find_if(foreseen_, [&](const Trial& each) {
      return !input.origin && each.input.text == input.text;
    });
    const Trial trial = known != foreseen_.end() ? *known : workers_.run(input);
    if (!trial.is_like(path_[0]) || (plan_.counts && !plan_.counts(trial))) {
      learn_from_miss(trial);
      const bool needed_longer = hurried_ && trial.outcome == Outcome::time_limit;
      held_up_ = held_up_ || needed_longer;
      if (!needed_longer) passed_.insert(fingerprint(input.text));
      return false;
    }
    // Under the short limit a time-out proves nothing yet.
    if (!hurried_ || trial.outcome != Outcome::time_limit) plan_.on_better(trial);
    if (path_.size() == most_remembered) path_.erase(path_.begin() + 1);
    path_.push_back(trial);
    return true;
  }

  static constexpr std::size_t most_remembered = 12;

  const Domain& domain_;
  Workers& workers_;
  const ReductionPlan& plan_;
  Stopwatch clock_;
  bool hurried_ = false;
  bool held_up_ = false;
  bool has_skipped_ = false;
  int unanswered_ = 0;
  std::size_t shortest_unanswered_ = std::string::npos;
  std::optional<Trial> stronger_;
  std::vector<Trial> path_;
  std::vector<Trial> foreseen_;
  std::unordered_set<std::uint64_t> passed_;
};

bool upholds(const Confirmation& result, const Confirmation& failure) {
  return result.repeated && result.trial.is_like(failure.trial);
}

// Where the subject varies, the last steps may have failed by chance.
Reduction last_upheld(Workers& workers, const Confirmation& failure, const std::vector<Trial>& path,
                      ShrinkEnd end) {
  Reduction result = {failure, end};
  for (std::size_t step = path.size() - 1; step > 0; --step) {
    const Confirmation smaller = confirm(workers, path[step]);
    result.smallest.varies = result.smallest.varies || smaller.varies;
    if (upholds(smaller, failure)) {
      result.smallest.trial = smaller.trial;
      break;
    }
    if (is_minimal(result.end)) result.end.reset();
    if (workers.seconds_left() <= 0) break;
  }
  if (result.smallest.varies) result.end.reset();
  return result;
}

// What ends within the short limit also ends within the real one, so a case that is minimal under
// the first, and still times out under the second, is minimal. That finds an endless loop quickly.
// A program that is merely slow needs a large case and the whole limit at each step.
Reduction reduce_time_out(const Domain& domain, Workers& workers, const Confirmation& failure,
                          const ReductionPlan& plan) {
  const double limit = workers.limits.seconds;
  const double short_seconds = short_limit(limit, plan.usual_cpu_seconds);
  // A case that can be read at a glance would gain only smaller numbers, at a high price.
  constexpr std::size_t readable_bytes = 40;
  constexpr double seconds_if_readable = 3;
  const bool is_long = failure.trial.input.text.size() > long_case_bytes;
  const bool is_readable = failure.trial.input.text.size() <= readable_bytes;
  const double seconds = std::min({is_readable ? seconds_if_readable : most_time_out_seconds,
                                   plan.seconds / 2, is_long ? plan.stall_seconds : any_time});
  if (short_seconds < limit) {
    StillFails quick(domain, workers, failure.trial, plan);
    const ShrinkEnd end = quick.shrink_within(short_seconds, seconds);
    const Confirmation result = confirm(workers, quick.path().back());
    if (upholds(result, failure)) return {result, end};
    if (is_readable) return {failure, ShrinkEnd::out_of_time};
  }
  if (workers.seconds_left() < 2 * limit) return {failure, ShrinkEnd::out_of_time};
  StillFails patient(domain, workers, failure.trial, plan);
  const ShrinkEnd end = patient.shrink_within(limit, seconds);
  return last_upheld(workers, failure, patient.path(), end);
}

}  // namespace

Reduction reduce(const Domain& domain, Workers& workers, const Confirmation& failure,
                 const ReductionPlan& plan) {
  const double limit = workers.limits.seconds;
  const bool timed_out = failure.trial.outcome == Outcome::time_limit;
  workers.begin_stage(
      fmt::format("a case fails; shrinking it for at most {:.0f} s",
                  timed_out ? std::min(2 * most_time_out_seconds, plan.seconds) : plan.seconds));
  if (timed_out) return reduce_time_out(domain, workers, failure, plan);
  const Stopwatch clock;
  const double own_cpu_seconds = failure.trial.run.status.cpu_seconds;
  StillFails still_fails(domain, workers, failure.trial, plan);
  ShrinkEnd end = still_fails.shrink_within(
      short_limit(limit, std::max(plan.usual_cpu_seconds, own_cpu_seconds)), plan.seconds);
  if (still_fails.was_held_up() && end != ShrinkEnd::out_of_time) {
    end = still_fails.shrink_within(limit, plan.seconds - clock.seconds());
  }
  Reduction result = last_upheld(workers, failure, still_fails.path(), end);
  if (still_fails.has_skipped() && still_fails.path().size() == 1) result.end.reset();
  result.stronger = still_fails.stronger();
  return result;
}

}  // namespace crosscheck
