#include "crosscheck/harness/system/descendants.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <string>
#include <vector>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/judge/verdict.hpp"

namespace crosscheck {
namespace {

struct Task {
  pid_t parent = 0;
  bool runnable = false;
  Usage usage;
};

fs::path proc_folder(pid_t process) { return fs::path("/proc") / std::to_string(process); }

// The processes in /proc, or the threads in a task folder. Any of them may end at any moment.
std::vector<pid_t> ids_in(const fs::path& folder) {
  std::vector<pid_t> ids;
  std::error_code gone;
  for (fs::directory_iterator entry(folder, gone), end; entry != end; entry.increment(gone)) {
    const std::string name = entry->path().filename();
    pid_t id = 0;
    std::from_chars(name.data(), name.data() + name.size(), id);
    if (id != 0) ids.push_back(id);
  }
  return ids;
}

// A task that has ended uses nothing.
Task read_task(const fs::path& folder) {
  // Positions after the name in brackets; see proc_pid_stat(5).
  constexpr int state = 0;
  constexpr int parent = 1;
  constexpr std::array times = {11, 12, 13, 14};
  constexpr int resident_pages = 21;

  std::string line;
  std::getline(std::ifstream(folder / "stat"), line, '\0');
  const auto fields = tokens(std::string_view(line).substr(line.rfind(')') + 1));
  if (fields.size() <= resident_pages) return {};

  const auto number = [&](int field) { return std::stoll(std::string(fields[field])); };
  double ticks = 0;
  for (const int field : times) ticks += number(field);
  const std::uint64_t bytes = number(resident_pages) * sysconf(_SC_PAGESIZE);
  return {static_cast<pid_t>(number(parent)),
          fields[state] == "R",
          {ticks / sysconf(_SC_CLK_TCK), bytes}};
}

std::vector<fs::path> threads_of(pid_t process) {
  const fs::path folder = proc_folder(process) / "task";
  std::vector<fs::path> threads;
  for (const pid_t id : ids_in(folder)) threads.push_back(folder / std::to_string(id));
  return threads;
}

std::vector<pid_t> children_of(pid_t process) {
  // Without these lists, which some kernels lack, every process has to be asked for its parent.
  static const bool listed = fs::exists("/proc/thread-self/children");
  std::vector<pid_t> children;
  if (!listed) {
    children = ids_in("/proc");
    std::erase_if(children, [&](pid_t id) { return read_task(proc_folder(id)).parent != process; });
    return children;
  }
  for (const fs::path& thread : threads_of(process)) {
    std::ifstream list(thread / "children");
    for (pid_t child = 0; list >> child;) children.push_back(child);
  }
  return children;
}

void add_descendants(Snapshot& sample, pid_t process, int most_tasks) {
  const auto is_runnable = [](const fs::path& thread) { return read_task(thread).runnable; };
  for (const pid_t child : children_of(process)) {
    const std::vector<fs::path> threads = threads_of(child);
    sample.tasks += static_cast<int>(threads.size());
    if (sample.tasks > most_tasks) return;
    const Task task = read_task(proc_folder(child));
    sample.usage.cpu_seconds += task.usage.cpu_seconds;
    sample.usage.resident_bytes += task.usage.resident_bytes;
    sample.runnable = sample.runnable || std::ranges::any_of(threads, is_runnable);
    add_descendants(sample, child, most_tasks);
  }
}

std::vector<pid_t> descendants_of(pid_t process) {
  std::vector<pid_t> all = children_of(process);
  for (std::size_t at = 0; at < all.size(); ++at) {
    std::ranges::copy(children_of(all[at]), std::back_inserter(all));
  }
  return all;
}

double to_seconds(timeval time) { return time.tv_sec + time.tv_usec / 1e6; }

// Unlike getrusage(), this leaves out the peak of the process from which it started.
long peak_kilobytes(pid_t process) {
  std::ifstream status(proc_folder(process) / "status");
  long kilobytes = 0;
  for (std::string word; status >> word && word != "VmHWM:";) continue;
  status >> kilobytes;
  return kilobytes;
}

// A child starts with its parent's peak on record, so only a clearly higher one is its own.
std::uint64_t own_peak(const rusage& child) {
  constexpr long slack_kilobytes = 4096;
  static long inherited = 0;
  const auto is_own = [&] { return child.ru_maxrss > inherited + slack_kilobytes; };
  if (is_own()) inherited = peak_kilobytes(getpid());
  return is_own() ? child.ru_maxrss * 1024 : 0;
}

std::string start_of(const Descriptor& file) {
  std::array<char, 256> text;
  const ssize_t size = pread(file.get(), text.data(), text.size(), 0);
  return {text.data(), text.data() + std::max<ssize_t>(size, 0)};
}

}  // namespace

Snapshot sample_descendants(int most_tasks) {
  Snapshot sample;
  add_descendants(sample, getpid(), most_tasks);
  return sample;
}

Activity activity_below(pid_t process) {
  Activity activity = Activity::running;
  for (const pid_t each : descendants_of(process)) {
    for (const fs::path& thread : threads_of(each)) {
      // The kernel's function in which the thread sleeps.
      std::string place;
      std::ifstream(thread / "wchan") >> place;
      if (read_task(thread).runnable) return Activity::running;
      const bool reads = place.ends_with("pipe_read");
      activity = std::max(activity, reads ? Activity::reading_a_pipe : Activity::asleep);
    }
  }
  return activity;
}

void kill_below(pid_t process) {
  for (const pid_t each : descendants_of(process)) kill(each, SIGKILL);
}

Snapshot snapshot_of_thread(pid_t process, pid_t thread) {
  const Task task = read_task(proc_folder(process) / "task" / std::to_string(thread));
  return {task.usage, task.runnable};
}

std::string signal_name(int signal) {
  const char* const name = sigabbrev_np(signal);
  if (name == nullptr) return "signal " + std::to_string(signal);
  return std::string("SIG") + name + " (" + sigdescr_np(signal) + ')';
}

Usage end_descendants() {
  Usage total;
  while (true) {
    rusage used = {};
    pid_t reaped = wait4(-1, nullptr, WNOHANG | __WALL, &used);
    if (reaped == 0) {
      // Only children are signalled: their numbers stay theirs until they are reaped here.
      for (const pid_t child : children_of(getpid())) kill(child, SIGKILL);
      reaped = wait4(-1, nullptr, __WALL, &used);
    }
    if (reaped < 0) return total;
    total.cpu_seconds += to_seconds(used.ru_utime) + to_seconds(used.ru_stime);
    total.resident_bytes = std::max(total.resident_bytes, own_peak(used));
  }
}

ProcessTree::ProcessTree() { add(getpid()); }

// Only the first thread's list is kept. That is where orphans and the children of ended threads go.
void ProcessTree::add(pid_t process) {
  const fs::path path = proc_folder(process) / "task" / std::to_string(process) / "children";
  if (const int number = open(path.c_str(), O_RDONLY | O_CLOEXEC); number >= 0) {
    Descriptor list(number, "list processes");
    std::string children = start_of(list);
    lists_of_children_.emplace_back(std::move(list), std::move(children));
  }
  for (const pid_t child : children_of(process)) {
    members_.push_back(child);
    add(child);
  }
}

bool ProcessTree::is_unchanged() const {
  return lists_of_children_.size() > members_.size() &&
         std::ranges::all_of(lists_of_children_,
                             [](const auto& list) { return start_of(list.first) == list.second; });
}

double ProcessTree::cpu_seconds() const {
  double seconds = 0;
  for (const pid_t member : members_) {
    clockid_t clock = 0;
    timespec time = {};
    if (clock_getcpuclockid(member, &clock) == 0) clock_gettime(clock, &time);
    seconds += time.tv_sec + time.tv_nsec / 1e9;
  }
  return seconds;
}

std::uint64_t ProcessTree::peak_bytes() const {
  long kilobytes = 0;
  for (const pid_t member : members_) kilobytes = std::max(kilobytes, peak_kilobytes(member));
  return kilobytes * 1024;
}

}  // namespace crosscheck
