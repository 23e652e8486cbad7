#include "crosscheck/harness/programs/supervisor.hpp"

#include <array>
#include <csignal>
#include <optional>

#include <poll.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "crosscheck/harness/programs/resident.hpp"
#include "crosscheck/harness/programs/scratch.hpp"
#include "crosscheck/harness/programs/ulimits.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"
#include "crosscheck/harness/system/channel.hpp"
#include "crosscheck/harness/system/descendants.hpp"
#include "crosscheck/harness/system/linux.hpp"
#include "crosscheck/harness/system/watchdog.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view supervisor_name = "crosscheck-supervisor";
constexpr int runner_socket = 3;
constexpr int sample_milliseconds = 50;
constexpr double sample_seconds = sample_milliseconds / 1000.0;
constexpr double start_up_seconds = 5;                           // Of a resident.
constexpr std::size_t kept_error_bytes = std::size_t{16} << 10;  // At each end.
constexpr std::size_t held_output_bytes = std::size_t{64} << 10;

// One run: a whole process, or a resident's work up to its next report.
class Monitor {
 public:
  Monitor(const RunLimits& limits, Process& process, Usage before = {})
      : watchdog_(limits, before), out_(process.out), err_(process.err), process_(process) {}
  Monitor(const RunLimits& limits, Resident& resident)
      : Monitor(limits, resident.process(), {resident.cpu_seconds()}) {
    resident_ = &resident;
  }

  // Ends every descendant, unless the status says that the runtime is kept.
  RunResult finish(const ChildEvents& child_events) {
    while (!broken_limit() && poll_once(child_events) && !has_reported_ && !has_ended()) {
      if (clock_.seconds() - sampled_at_ >= sample_seconds) sample();
    }
    if (resident_ != nullptr) close_case();
    if (!status_.kept_runtime) {
      kill(-process_.id, SIGKILL);
      const Usage total = end_descendants();
      if (resident_ == nullptr) watchdog_.note(total);
    }
    while (out_.read_some() || err_.read_some()) trim_errors();
    status_.read_standard_input = lseek(process_.input.get(), 0, SEEK_CUR) > 0;

    status_.cpu_seconds = watchdog_.used().cpu_seconds;
    status_.peak_bytes = watchdog_.used().resident_bytes;
    // A limit comes before a crash, which may be its consequence.
    status_.ending = broken_limit().value_or(status_.ending);
    return {status_, std::exchange(out_.text(), {}), std::exchange(err_.text(), {})};
  }

 private:
  // False once the Runner has gone.
  bool poll_once(const ChildEvents& child_events) {
    std::array<pollfd, 5> events = {{{out_.reader(), POLLIN},
                                     {err_.reader(), POLLIN},
                                     {child_events.descriptor(), POLLIN},
                                     {runner_socket, POLLIN},
                                     {resident_ != nullptr ? resident_->reports() : -1, POLLIN}}};
    poll(events.data(), events.size(), sample_milliseconds);
    const auto& [out, err, child, runner, report] = events;
    has_reported_ = report.revents != 0;
    if (out.revents != 0 && out_.read_some()) pass_on_output();
    if (err.revents != 0 && err_.read_some()) trim_errors();
    if (child.revents != 0) child_events.clear();
    return runner.revents == 0;
  }

  void close_case() {
    if (has_reported_) {
      watchdog_.note(resident_->take_report(status_));
      status_.kept_runtime = resident_->is_reusable() && !broken_limit();
    } else {
      // However the runtime ended, that is not how the case did.
      status_.ending = Ending::signalled;
      status_.code = SIGKILL;
    }
    if (!status_.kept_runtime) sample();  // For any process that the case left.
  }

  // Leaves the child unreaped, so that its number still names its process group.
  bool has_ended() {
    siginfo_t info = {};
    waitid(P_PID, process_.id, &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid == 0) return false;
    status_.ending = info.si_code == CLD_EXITED ? Ending::exited : Ending::signalled;
    status_.code = info.si_status;
    return true;
  }

  void sample() {
    const Snapshot now = sample_descendants(process_.most_tasks);
    if (now.tasks > process_.most_tasks) {
      kill(-process_.id, SIGKILL);
      err_.text() += "crosscheck: it was killed for having more than " +
                     std::to_string(process_.most_tasks) + " processes and threads\n";
    } else {
      watchdog_.sample(now, sample_seconds);
    }
    sampled_at_ = clock_.seconds();
  }

  std::optional<Ending> broken_limit() {
    return watchdog_.broken_limit(passed_on_bytes_ + out_.text().size());
  }

  void pass_on_output() {
    if (out_.text().size() < held_output_bytes) return;
    passed_on_bytes_ += out_.text().size();
    send_message(runner_socket,
                 pack(Reply{.result = {.out = std::exchange(out_.text(), {})}, .is_last = false}));
  }

  void trim_errors() {
    std::string& text = err_.text();
    if (text.size() <= 2 * kept_error_bytes) return;
    text.erase(kept_error_bytes, text.size() - 2 * kept_error_bytes);
  }

  Watchdog watchdog_;
  Capture& out_;
  Capture& err_;
  Process& process_;
  Resident* resident_ = nullptr;
  bool has_reported_ = false;
  std::uint64_t passed_on_bytes_ = 0;
  Stopwatch clock_;
  double sampled_at_ = 0;
  RunStatus status_;
};

// Starts each run, and keeps the runtime of a warm one for as long as it serves.
class Launcher {
 public:
  explicit Launcher(fs::path folder) : folder_(std::move(folder)) {}

  RunResult run(const RunRequest& request) {
    if (resident_ && !resident_->serves(request, folder_)) end_all();
    if (request.start == Start::fresh) {
      Process process(request, folder_);
      return Monitor(request.limits, process).finish(child_events_);
    }
    if (!resident_) {
      resident_.emplace(request, folder_);
      RunLimits limits = request.limits;
      limits.cpu_seconds = limits.idle_seconds = start_up_seconds;
      if (!await_report(limits).status.kept_runtime) return {{Ending::signalled, SIGKILL}};
    }
    resident_->order(request);
    return await_report(request.limits);
  }

  // Returns once a request has come. Until then a runtime has no business starting processes.
  void await_request() {
    pollfd runner = {runner_socket, POLLIN};
    while (resident_ && resident_->process().most_tasks < INT_MAX &&
           poll(&runner, 1, sample_milliseconds) == 0) {
      const int most = resident_->process().most_tasks;
      if (sample_descendants(most).tasks > most) end_all();
    }
  }

  void end_all() {
    if (resident_) kill(-resident_->process().id, SIGKILL);
    end_descendants();
    resident_.reset();
  }

 private:
  RunResult await_report(const RunLimits& limits) {
    RunResult result = Monitor(limits, *resident_).finish(child_events_);
    if (!result.status.kept_runtime) resident_.reset();
    return result;
  }

  fs::path folder_;
  ChildEvents child_events_;
  std::optional<Resident> resident_;
};

// Keeps nothing of the tool's but the socket, which came as standard input.
void detach() {
  // Once for all the programs that inherit them.
  for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
  lift_soft_limits();
  umask(S_IRWXG | S_IRWXO);
  become_subreaper();
  keep_only_standard_input_as(runner_socket);
}

[[noreturn]] void supervise(const fs::path& folder) {
  detach();
  Launcher launcher(folder);
  for (std::string request; receive_message(runner_socket, request);) {
    Reply reply;
    try {
      reply.result = launcher.run(unpack<RunRequest>(request));
    } catch (const std::exception& error) {
      launcher.end_all();
      reply.error = error.what();
    }
    send_message(runner_socket, pack(reply));
    launcher.await_request();
  }
  launcher.end_all();
  remove_tree(folder);
  _exit(0);
}

// Runs before main() and before any other object is made, so every tool that links this file can
// be a supervisor without knowing of it.
[[gnu::constructor(101)]] void supervise_if_asked(int argc, char** argv) {
  if (argc == 2 && argv[0] == supervisor_name) supervise(argv[1]);
}

}  // namespace

pid_t start_supervisor(int socket, const fs::path& folder) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
  // It stands out of the way of the terminal's signals.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigmask(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);

  std::string name(supervisor_name);
  std::string place = folder;
  const std::array<char*, 3> argv = {name.data(), place.data(), nullptr};
  pid_t supervisor = 0;
  const int error =
      posix_spawn(&supervisor, own_executable, &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw_system_error("start a process", error);
  return supervisor;
}

}  // namespace crosscheck
