// A runtime that stays from one warm run to the next, as its supervisor sees it.
//
// A driver in it reads an order for each case from descriptor 3: a zero byte, and then the
// arguments, each ending in one. It writes a Report to descriptor 4 once it is ready, and after
// each case. All cases share its standard streams, which the supervisor rewinds and drains between
// them. A driver that cannot run a case as a fresh process would just ends.
#pragma once

#include <cstdint>
#include <optional>

#include "crosscheck/harness/programs/process.hpp"
#include "crosscheck/harness/system/descendants.hpp"

namespace crosscheck {

class Resident {
 public:
  struct Report {
    std::int64_t wait_status;
    // Of the case's own process. They are 0 if the runtime ran it itself.
    std::int64_t cpu_microseconds;
    std::int64_t peak_kilobytes;
    std::int64_t is_reusable;
  };

  // Whether the request's arguments fit in an order.
  static bool can_order(const RunRequest& request);

  Resident(const RunRequest& request, const fs::path& folder);

  // Whether it was started for this program, and its standard input is still the request's file.
  [[nodiscard]] bool serves(const RunRequest& request, const fs::path& folder) const;

  void order(const RunRequest& request);

  // Readable once there is a report.
  [[nodiscard]] int reports() const { return reports_.reader.get(); }
  // Sets the ending and the code, and returns what the case used.
  Usage take_report(RunStatus& status);

  // What it and its cases had used at the last report.
  [[nodiscard]] double cpu_seconds() const { return cpu_seconds_; }
  // Whether the last report left nothing that another case could meet.
  [[nodiscard]] bool is_reusable() const { return is_reusable_; }
  Process& process() { return process_; }

 private:
  RunRequest first_;
  Pipe orders_ = make_pipe();
  Pipe reports_ = make_pipe();
  Process process_;
  std::optional<ProcessTree> processes_;
  double forks_seconds_ = 0;
  double cpu_seconds_ = 0;
  bool is_reusable_ = false;
};

}  // namespace crosscheck
