// Measures the marked work of a guarded process from outside, so that it costs that process
// nothing.
#pragma once

#include "crosscheck/harness/guard/guard.hpp"
#include "crosscheck/harness/system/watchdog.hpp"

namespace crosscheck {

class Meter {
 public:
  static constexpr int tick_milliseconds = 10;

  Meter(pid_t process, const Board& board, Limits limits);

  // Tells of work that has gone beyond its limits.
  std::optional<Breakdown> tick();

 private:
  struct Reading {
    std::uint64_t turn = 0;
    std::optional<Watchdog> watchdog;  // From the second tick of a turn on.
  };

  std::optional<Breakdown> measure(const Board::Slot& slot, Reading& reading) const;

  pid_t process_;
  const Board& board_;
  Limits limits_;
  std::vector<Reading> readings_;
};

}  // namespace crosscheck
