#include "crosscheck/harness/hunt/reduce.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "crosscheck/harness/stopwatch.hpp"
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

struct Descent {
  std::vector<Trial> path;  // The failing cases that it went through, the smallest last.
  Shrunk shrunk = Shrunk::fully;
};

// Like shrink(), but side by side. Of the steps that fail it takes the first, whichever ends first.
Descent descend(Workers& workers, const Trial& start, const Stopwatch& clock) {
  const Problem& problem = workers.problem();
  const auto fails = [&](const Trial& trial) { return trial.outcome == start.outcome; };
  const auto enough = [&](const Trial& trial) {
    return fails(trial) || clock.seconds() >= most_shrink_seconds;
  };
  std::vector<Trial> path = {start};
  std::set<std::string> tried = {start.input};
  while (clock.seconds() < most_shrink_seconds) {
    std::vector<std::string> steps = problem.shrink_steps(path.back().input);
    const bool only_bold = steps.size() > bold_steps && std::ranges::all_of(path, &Trial::slow);
    if (only_bold) steps.resize(bold_steps);
    std::set<std::string> offered;
    std::erase_if(steps, [&](const std::string& step) {
      return tried.contains(step) || !offered.insert(step).second || !is_valid(problem, step);
    });

    const std::vector<Trial> trials =
        workers.run_many(steps.size(), [&](std::size_t index) { return steps[index]; }, enough);
    const auto smaller = std::ranges::find_if(trials, fails);
    for (auto passed = trials.begin(); passed != smaller; ++passed) tried.insert(passed->input);
    if (smaller != trials.end()) {
      tried.insert(smaller->input);
      path.push_back(*smaller);
    } else if (trials.size() == steps.size()) {
      return {path, only_bold ? Shrunk::by_bold_steps : Shrunk::fully};
    }
  }
  return {path, Shrunk::until_time_ran_out};
}

bool upholds(const Confirmation& result, const Confirmation& failure) {
  return result.repeated && result.trial.outcome == failure.trial.outcome;
}

// What ends within the short limit also ends within the real one, so a case that is
// minimal under the first, and still fails under the second, is minimal.
std::optional<Reduction> reduce_quickly(Workers& workers, const Confirmation& failure,
                                        double seconds, const Stopwatch& clock) {
  const Limits real = workers.limits();
  workers.set_limits({seconds, real.megabytes});
  const Descent descent = descend(workers, failure.trial, clock);
  workers.set_limits(real);
  const Confirmation result = confirm(workers, descent.path.back());
  if (!upholds(result, failure)) return std::nullopt;
  return Reduction{result, descent.shrunk};
}

}  // namespace

Reduction reduce(Workers& workers, const Confirmation& failure, double usual_cpu_seconds) {
  workers.begin_stage(
      fmt::format("a case fails; shrinking it for at most {} s", most_shrink_seconds));
  const Stopwatch clock;
  const double seconds = short_limit(workers.limits().seconds, usual_cpu_seconds);
  if (failure.trial.outcome == Outcome::time_limit && seconds < workers.limits().seconds) {
    if (const auto quick = reduce_quickly(workers, failure, seconds, clock)) return *quick;
  }

  const Descent descent = descend(workers, failure.trial, clock);
  Reduction result = {failure, descent.shrunk};
  // Where the program varies, the last steps may have failed by chance.
  for (std::size_t step = descent.path.size() - 1; step > 0; --step) {
    const Confirmation smaller = confirm(workers, descent.path[step]);
    result.smallest.varies = result.smallest.varies || smaller.varies;
    if (upholds(smaller, failure)) {
      result.smallest.trial = smaller.trial;
      break;
    }
    result.shrunk = Shrunk::partly;
  }
  if (result.smallest.varies) result.shrunk = Shrunk::partly;
  return result;
}

}  // namespace crosscheck::hunt
