#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "crosscheck/harness/hunt/trial.hpp"

namespace crosscheck::hunt {

// Is told what is going on, by one thread at a time.
using Progress = std::function<void(std::string_view)>;

// Runs one program on many cases, side by side.
class Workers {
 public:
  Workers(const Problem& problem, Program program, int jobs, Progress progress);

  // From now on, `progress` is told this name and the number of runs since.
  void begin_stage(std::string name);

  // With no other run going on.
  Trial run_alone(std::string input, InputFile input_file = InputFile::present);

  // Runs input(0) to input(count - 1), and starts no more once `enough` holds for a trial. The
  // result has no gaps, but how far it goes beyond that trial depends on timing.
  std::vector<Trial> run_many(std::size_t count,
                              const std::function<std::string(std::size_t)>& input,
                              const std::function<bool(const Trial&)>& enough);

  // Whether a thousand runs like these would keep the user waiting.
  [[nodiscard]] bool is_slow(const std::vector<Trial>& trials) const;

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] std::size_t jobs() const { return runners_.size(); }
  [[nodiscard]] Limits limits() const { return program_.limits; }
  void set_limits(Limits limits) { program_.limits = limits; }

 private:
  void count_run();

  const Problem& problem_;
  Program program_;
  std::deque<Runner> runners_;

  std::mutex progress_mutex_;
  Progress progress_;
  std::string stage_;
  std::uint64_t stage_runs_ = 0;
};

}  // namespace crosscheck::hunt
