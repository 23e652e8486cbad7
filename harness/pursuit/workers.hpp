// Runs one subject on many cases, side by side, and has one oracle judge the runs.
#pragma once

#include <functional>
#include <limits>
#include <mutex>
#include <vector>

#include "crosscheck/harness/pursuit/subject.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck {

// Is told what is going on, by one thread at a time.
using Progress = std::function<void(std::string_view)>;

inline constexpr double any_time = std::numeric_limits<double>::infinity();

class Workers {
 public:
  Workers(Subject& subject, Oracle& oracle, int jobs, Progress progress);

  // From now on, `progress` is told this name and the number of runs since.
  void begin_stage(std::string name);

  Trial run(Case input, Start start = Start::warm);

  // Where it gives no input, nothing runs and the trial passes.
  using Inputs = std::function<std::optional<Case>(std::uint64_t)>;

  // Runs input(0) to input(count - 1), and starts no more once `enough` holds for a trial. `take`
  // is given the trials in order, one at a time. How far they go beyond that one depends on timing.
  // `note_time` is told at once how long each took to make, run and judge.
  void run_each(std::uint64_t count, const Inputs& input,
                const std::function<bool(const Trial&)>& enough,
                const std::function<void(Trial)>& take,
                const std::function<void(std::uint64_t, double)>& note_time = nullptr);
  std::vector<Trial> run_many(std::size_t count, const Inputs& input,
                              const std::function<bool(const Trial&)>& enough);

  // Whether a thousand runs like these would keep the user waiting.
  [[nodiscard]] bool is_slow(const std::vector<Trial>& trials) const;
  [[nodiscard]] Oracle& oracle() const { return oracle_; }
  [[nodiscard]] std::size_t jobs() const { return jobs_; }

  // The time for all that is still to come. Each stage fits its own budget into what is left.
  void end_within(double seconds) { end_ = clock_.seconds() + seconds; }
  [[nodiscard]] double seconds_left() const { return end_ - clock_.seconds(); }

  // These are for the runs to come.
  Limits limits;
  Patience patience = Patience::usual;
  std::optional<std::string> only_law;  // See Trial.
  // Near a failure the cases are strange ones, so one that breaks a part of the problem just
  // passes.
  bool skips_part_failures = false;
  // Takes a closer look at a trial that has passed, and may turn it into a weak failure.
  std::function<void(Trial&, Start)> inspect;
  bool inspects = true;

 private:
  Subject& subject_;
  Oracle& oracle_;
  std::size_t jobs_;
  std::mutex progress_mutex_;
  Progress progress_;
  std::string stage_;
  std::uint64_t stage_runs_ = 0;
  Stopwatch clock_;
  double end_ = any_time;
};

}  // namespace crosscheck
