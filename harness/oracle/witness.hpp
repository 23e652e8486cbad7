// A source of right answers: the stored answers, the reference, the engine or an accepted
// submission.
#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/problem.hpp"
#include "crosscheck/harness/programs/run.hpp"

namespace crosscheck {

// How long a witness may take over a case.
enum class Patience {
  usual,       // About a second, unless cases like it have taken too long already.
  one_try,     // About a second.
  time_limit,  // As long as a solution may.
  full,        // As long as a user will wait. Beyond that it is blamed.
};

// Any number of threads may use one. A program that breaks down throws a PartFailure.
class Witness {
 public:
  virtual ~Witness() = default;

  virtual std::string answer(std::string_view input, Start start) = 0;
  // A program finds out by running, and answer() then costs nothing.
  virtual bool affords(std::string_view input, Patience patience) = 0;

  // Its source or executable. Empty for a function, and for stored answers.
  [[nodiscard]] virtual fs::path program() const { return {}; }
  // Throws a PartFailure if a checked build of it meets undefined behaviour on the case.
  virtual void rule_out_undefined_behaviour(std::string_view /*input*/) {}
  // Throws a PartFailure if, where it ran out of time, it was not slow but stuck.
  virtual void rule_out_hang(const Domain& /*domain*/, double /*seconds*/) {}

  // What trust.cpp has found out about it.
  struct Trust {
    std::mutex mutex;
    std::optional<std::vector<StoredTest>> tests_left;  // The largest first. None before it begins.
    std::atomic<bool> has_printed = false;
  } trust;
};

}  // namespace crosscheck
