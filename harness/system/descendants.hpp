// The processes below this one, which is a subreaper: an orphan among them becomes its child.
#pragma once

#include <climits>
#include <cstdint>
#include <string>
#include <vector>

#include <sys/types.h>

#include "crosscheck/harness/system/descriptor.hpp"

namespace crosscheck {

struct Usage {
  double cpu_seconds = 0;
  std::uint64_t resident_bytes = 0;
};

struct Snapshot {
  Usage usage;
  bool runnable = false;  // Whether any thread is on a core or is waiting for one.
  int tasks = 0;          // Processes and threads.
};

// What all descendants use at this moment. It stops counting once there are more than `most_tasks`.
Snapshot sample_descendants(int most_tasks = INT_MAX);

// The CPU time is the thread's, and the memory that of its whole process.
Snapshot snapshot_of_thread(pid_t process, pid_t thread);

enum class Activity { running, asleep, reading_a_pipe };

// What the descendants of another process are doing. With none, they are yet to start: running.
Activity activity_below(pid_t process);
void kill_below(pid_t process);

// "SIGSEGV (Segmentation fault)"
std::string signal_name(int signal);

// Kills and reaps every descendant. Returns their CPU time and the largest peak among them.
Usage end_descendants();

// The descendants of one moment. Asking after them takes microseconds, unlike a sample.
class ProcessTree {
 public:
  ProcessTree();

  // False if a process has joined or left, or if the kernel does not tell.
  [[nodiscard]] bool is_unchanged() const;
  // Without that of their children.
  [[nodiscard]] double cpu_seconds() const;
  // The largest among them.
  [[nodiscard]] std::uint64_t peak_bytes() const;

 private:
  void add(pid_t process);

  std::vector<pid_t> members_;
  std::vector<std::pair<Descriptor, std::string>> lists_of_children_;
};

}  // namespace crosscheck
