// How far a long hunt has come, kept as FOLDER/PROBLEM/hunt-KEY.json. Hunts of other programs, or
// with another seed, have other files.
#pragma once

#include "crosscheck/harness/hunt/hunt.hpp"

namespace crosscheck::hunt {

class Bookmark {
 public:
  // It is at the start if there is no file, or if the user's files or the options have changed.
  // The problem's notes tell which. Throws an Error for a damaged file.
  Bookmark(const Problem& problem, const Plan& plan, const Program& program);

  // By earlier hunts, not counting saved cases.
  [[nodiscard]] std::uint64_t passed() const { return passed_; }
  // Those of the plan that an earlier hunt had used when it was stopped.
  [[nodiscard]] double seconds() const { return seconds_; }

  // Adds this hunt's progress to theirs in the file. One that is over leaves no time to be resumed.
  void save(std::uint64_t passed, double seconds, bool is_over);

 private:
  bool read(fs::file_time_type last_change);

  Problem::Notes notes_;
  fs::path file_;       // Empty once it has proved unwritable.
  std::string digest_;  // Of all that the passes rest on.
  std::uint64_t passed_ = 0;
  double seconds_ = 0;
};

}  // namespace crosscheck::hunt
