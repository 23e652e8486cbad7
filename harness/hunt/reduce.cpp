#include "crosscheck/harness/hunt/reduce.hpp"

#include <algorithm>
#include <map>

#include "crosscheck/harness/hunt/case_order.hpp"
#include "crosscheck/harness/program/stopwatch.hpp"
#include "crosscheck/harness/shrink.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck::hunt {
namespace {

constexpr double most_shrink_seconds = 120;

// A time-out is first shrunk under a short limit, since each step would take the whole of it.
double short_limit(double limit, double usual_cpu_seconds) {
  constexpr double least_share = 1.0 / 20;
  constexpr double headroom = 3;
  return std::max(limit * least_share, usual_cpu_seconds * headroom);
}

// Answers shrink()'s questions. Idle workers run the steps that it would ask about next.
class Descent {
 public:
  Descent(Workers& workers, const Trial& start, const Stopwatch& clock)
      : workers_(workers), clock_(clock) {
    step_to(start);
    shrink(workers.problem(), start.input, [this](const std::string& step) { return fails(step); });
  }

  // The failing cases that it went through, the smallest last.
  [[nodiscard]] const std::vector<Trial>& path() const { return path_; }
  [[nodiscard]] bool finished() const { return finished_; }

 private:
  bool fails(const std::string& step) {
    if (!is_valid(workers_.problem(), step)) return false;
    if (!tried_.contains(step)) {
      finished_ = clock_.seconds() < most_shrink_seconds;
      if (!finished_) return false;
      try_from(step);
    }
    const Trial& trial = tried_.at(step);
    if (!keeps_verdict(trial)) return false;
    step_to(trial);
    return true;
  }

  [[nodiscard]] bool keeps_verdict(const Trial& trial) const {
    return trial.outcome == path_.front().outcome;
  }

  void step_to(const Trial& trial) {
    path_.push_back(trial);
    steps_ = workers_.problem().shrink_steps(trial.input);
  }

  void try_from(const std::string& step) {
    std::vector<std::string> batch = {step};
    for (auto next = std::ranges::find(steps_, step);
         next != steps_.end() && batch.size() < workers_.jobs(); ++next) {
      if (*next != step && !tried_.contains(*next) && is_valid(workers_.problem(), *next)) {
        batch.push_back(*next);
      }
    }
    const auto input = [&](std::size_t index) { return batch[index]; };
    const auto enough = [&](const Trial& trial) { return keeps_verdict(trial); };
    for (const Trial& trial : workers_.run_many(batch.size(), input, enough)) {
      tried_.emplace(trial.input, trial);
    }
  }

  Workers& workers_;
  const Stopwatch& clock_;
  std::vector<Trial> path_;
  std::vector<std::string> steps_;  // From the last case of the path.
  std::map<std::string, Trial> tried_;
  bool finished_ = true;
};

bool upholds(const Confirmation& result, const Confirmation& failure) {
  return result.repeated && result.trial.outcome == failure.trial.outcome;
}

// What ends within the short limit also ends within the real one, so a case that is
// minimal under the first, and still fails under the second, is minimal.
std::optional<Reduction> reduce_quickly(Workers& workers, const Confirmation& failure,
                                        double seconds, const Stopwatch& clock) {
  const Limits real = workers.limits();
  workers.set_limits({seconds, real.megabytes});
  const Descent descent(workers, failure.trial, clock);
  workers.set_limits(real);
  const Confirmation result = confirm(workers, descent.path().back());
  if (!upholds(result, failure)) return std::nullopt;
  return Reduction{result, descent.finished()};
}

}  // namespace

Reduction reduce(Workers& workers, const Confirmation& failure, double usual_cpu_seconds) {
  const Stopwatch clock;
  const double seconds = short_limit(workers.limits().seconds, usual_cpu_seconds);
  if (failure.trial.outcome == Outcome::time_limit && seconds < workers.limits().seconds) {
    if (const auto quick = reduce_quickly(workers, failure, seconds, clock)) return *quick;
  }

  const Descent descent(workers, failure.trial, clock);
  Reduction result = {failure, descent.finished()};
  // Where the program varies, the last steps may have failed by chance.
  for (std::size_t step = descent.path().size() - 1; step > 0; --step) {
    const Confirmation smaller = confirm(workers, descent.path()[step]);
    result.smallest.varies = result.smallest.varies || smaller.varies;
    if (upholds(smaller, failure)) {
      result.smallest.trial = smaller.trial;
      break;
    }
    result.minimal = false;
  }
  result.minimal = result.minimal && !result.smallest.varies;
  return result;
}

}  // namespace crosscheck::hunt
