#include "crosscheck/harness/program/descendants.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "crosscheck/harness/files.hpp"
#include "crosscheck/judge/verdict.hpp"

namespace crosscheck {
namespace {

struct Task {
  pid_t id;
  pid_t parent;
  bool runnable;
  Usage usage;
};

// Reads FOLDER/ID/stat for each ID, and skips the tasks that end meanwhile.
std::vector<Task> tasks_in(const fs::path& folder) {
  // Positions after the name in brackets; see proc_pid_stat(5).
  enum Field { state = 0, parent = 1, first_time = 11, last_time = 14, resident_pages = 21 };
  std::vector<Task> tasks;
  std::error_code gone;
  for (fs::directory_iterator entry(folder, gone), end; entry != end; entry.increment(gone)) {
    const pid_t id = std::atoi(entry->path().filename().c_str());
    std::string line;
    if (id == 0 || !std::getline(std::ifstream(entry->path() / "stat"), line, '\0')) continue;
    const auto fields = tokens(std::string_view(line).substr(line.rfind(')') + 1));
    if (fields.size() <= resident_pages) continue;

    const auto number = [&](int field) { return std::atoll(fields[field].data()); };
    double ticks = 0;
    for (int field = first_time; field <= last_time; ++field) ticks += number(field);
    const std::uint64_t bytes = number(resident_pages) * sysconf(_SC_PAGESIZE);
    tasks.push_back({id,
                     static_cast<pid_t>(number(parent)),
                     fields[state] == "R",
                     {ticks / sysconf(_SC_CLK_TCK), bytes}});
  }
  return tasks;
}

bool has_runnable_thread(pid_t process) {
  return std::ranges::any_of(tasks_in(fs::path("/proc") / std::to_string(process) / "task"),
                             &Task::runnable);
}

// Only children are signalled: their numbers cannot pass to another process before they are reaped.
void kill_children() {
  for (const Task& task : tasks_in("/proc")) {
    if (task.parent == getpid()) kill(task.id, SIGKILL);
  }
}

double seconds(timeval time) { return time.tv_sec + time.tv_usec / 1e6; }

// A child starts with its parent's peak on record, so only a clearly higher one is its own.
std::uint64_t own_peak(const rusage& child) {
  constexpr long slack_kilobytes = 4096;
  rusage self = {};
  getrusage(RUSAGE_SELF, &self);
  return child.ru_maxrss > self.ru_maxrss + slack_kilobytes ? child.ru_maxrss * 1024 : 0;
}

}  // namespace

Sample sample_descendants() {
  const std::vector<Task> all = tasks_in("/proc");
  Sample sample;
  std::vector<pid_t> family = {getpid()};
  for (std::size_t next = 0; next < family.size(); ++next) {
    for (const Task& task : all) {
      if (task.parent != family[next]) continue;
      family.push_back(task.id);
      sample.usage.cpu_seconds += task.usage.cpu_seconds;
      sample.usage.resident_bytes += task.usage.resident_bytes;
      sample.runnable = sample.runnable || task.runnable || has_runnable_thread(task.id);
    }
  }
  return sample;
}

Usage end_descendants() {
  Usage total;
  while (true) {
    rusage used = {};
    pid_t reaped = wait4(-1, nullptr, WNOHANG | __WALL, &used);
    if (reaped == 0) {
      kill_children();
      reaped = wait4(-1, nullptr, __WALL, &used);
    }
    if (reaped < 0) return total;
    total.cpu_seconds += seconds(used.ru_utime) + seconds(used.ru_stime);
    total.resident_bytes = std::max(total.resident_bytes, own_peak(used));
  }
}

}  // namespace crosscheck
