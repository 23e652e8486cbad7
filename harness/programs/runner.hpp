#pragma once

#include <memory>
#include <mutex>

#include <sys/types.h>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/programs/run.hpp"
#include "crosscheck/harness/system/descriptor.hpp"

namespace crosscheck {

// Runs one program at a time, within limits, in a scratch folder of its own. When a run returns,
// every process that it started has ended, but for the runtime of a warm run.
class Runner {
 public:
  // Any thread may make one, at any time.
  explicit Runner(Isolation isolation = Isolation::none);
  ~Runner();
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;

  // Throws an Error if the command or the sandbox cannot be started, if the user's own resource
  // limits may have spoilt the run, and after an interrupt.
  RunResult run(RunRequest request);

  // Holds what the last run left there.
  [[nodiscard]] const fs::path& folder() const { return folder_; }

 private:
  RunResult exchange(const RunRequest& request);

  Isolation isolation_;
  TemporaryFolder scratch_;
  fs::path folder_;
  pid_t supervisor_ = 0;
  Descriptor socket_;
};

// Runs programs for any number of threads at once, with as many Runners as that takes.
class RunnerPool {
 public:
  explicit RunnerPool(Isolation isolation = Isolation::none) : isolation_(isolation) {}

  // Takes a Runner, runs, and gives it back.
  RunResult run(RunRequest request);

 private:
  std::unique_ptr<Runner> take();

  Isolation isolation_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Runner>> idle_;
};

}  // namespace crosscheck
