#include "crosscheck/harness/pursuit/workers.hpp"

#include <algorithm>
#include <atomic>
#include <map>

#include "crosscheck/harness/support/counted.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/parallel.hpp"

namespace crosscheck {

Workers::Workers(Subject& subject, Oracle& oracle, int jobs, Progress progress)
    : limits(subject.limits()),
      subject_(subject),
      oracle_(oracle),
      jobs_(jobs),
      progress_(std::move(progress)) {}

// Measured time varies, and the answer changes what a hunt reports. So the bound lies far above a
// usual native program, and the kinds of program that lie near it are known by their kind.
bool Workers::is_slow(const std::vector<Trial>& trials) const {
  constexpr double most_cpu_seconds = 0.025;
  return subject_.starts_slowly() || std::ranges::all_of(trials, [](const Trial& trial) {
           return trial.run.status.cpu_seconds > most_cpu_seconds;
         });
}

void Workers::begin_stage(std::string name) {
  stage_ = std::move(name);
  stage_runs_ = 0;
}

Trial Workers::run(Case input, Start start) {
  Trial trial = {.input = std::move(input), .only_law = only_law};
  try {
    if (only_law.value_or("").empty()) trial.expected = oracle_.expect(trial.input, patience);
    trial = run_trial(subject_, oracle_, std::move(trial), limits, start);
    if (inspect && inspects && !trial.failed()) inspect(trial, start);
  } catch (const PartFailure& failure) {
    if (!skips_part_failures) throw;
    trial = {.input = {failure.input()}};
  }
  const std::scoped_lock lock(progress_mutex_);
  progress_(stage_ + ": " + counted(++stage_runs_, "run"));
  return trial;
}

void Workers::run_each(std::uint64_t count, const Inputs& input,
                       const std::function<bool(const Trial&)>& enough,
                       const std::function<void(Trial)>& take,
                       const std::function<void(std::uint64_t, double)>& note_time) {
  std::atomic<std::uint64_t> next = 0;
  std::atomic<bool> stop = false;
  std::mutex mutex;
  std::map<std::uint64_t, Trial> early;  // They wait for a slower one before them.
  std::uint64_t taken = 0;
  const auto work = [&] {
    for (std::uint64_t index = 0; !stop && (index = next++) < count;) {
      const Stopwatch clock;
      std::optional<Case> next_case = input(index);
      Trial trial = next_case ? run(std::move(*next_case)) : Trial();
      if (note_time) note_time(index, clock.seconds());
      if (enough(trial) || seconds_left() <= 0) stop = true;
      const std::scoped_lock lock(mutex);
      early.emplace(index, std::move(trial));
      for (; early.contains(taken); ++taken) take(std::move(early.extract(taken).mapped()));
    }
  };
  on_threads(static_cast<int>(std::clamp<std::uint64_t>(count, 1, jobs_)), [&](int /*worker*/) {
    try {
      work();
    } catch (...) {
      stop = true;
      throw;
    }
  });
}

std::vector<Trial> Workers::run_many(std::size_t count, const Inputs& input,
                                     const std::function<bool(const Trial&)>& enough) {
  std::vector<Trial> trials;
  run_each(count, input, enough, [&](Trial trial) { trials.push_back(std::move(trial)); });
  return trials;
}

}  // namespace crosscheck
