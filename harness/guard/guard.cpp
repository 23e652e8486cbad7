#include "crosscheck/harness/guard/guard.hpp"

#include <csignal>
#include <cstdio>

#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>

#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/harness/io/stream.hpp"
#include "crosscheck/harness/system/channel.hpp"
#include "crosscheck/harness/system/descendants.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/harness/system/linux.hpp"
#include "crosscheck/harness/system/watchdog.hpp"

extern "C" [[gnu::weak]] void __asan_init();
extern "C" [[gnu::weak]] int __lsan_do_recoverable_leak_check();

namespace crosscheck {
namespace {

constexpr std::size_t most_log_lines = 24;
constexpr int tick_milliseconds = 10;
constexpr int time_factor_outside_the_engine = 10;

bool leaks_can_be_told = false;

std::string how_it_ended(int status) {
  if (WIFEXITED(status)) return fmt::format("ended the program with code {}", WEXITSTATUS(status));
  return "was killed by " + signal_name(WTERMSIG(status));
}

// A sanitizer slows code down, and holds on to freed memory.
Limits with_sanitizer_allowance(Limits limits) {
  if (__asan_init == nullptr) return limits;
  return {5 * limits.seconds, 2 * limits.megabytes + 512};
}

// Measures the marked work from outside, so that it costs the guarded process nothing.
class Meter {
 public:
  Meter(pid_t process, const Board& board, Limits limits)
      : process_(process), board_(board), limits_(with_sanitizer_allowance(limits)) {}

  // Tells of work that has gone beyond its limits.
  std::optional<Breakdown> tick() {
    const std::span<const Board::Slot> slots = board_.slots();
    readings_.resize(slots.size());
    for (std::size_t i = 0; i < slots.size(); ++i) {
      if (auto breakdown = measure(slots[i], readings_[i])) return breakdown;
    }
    return std::nullopt;
  }

 private:
  struct Reading {
    std::uint64_t turn = 0;
    std::optional<Watchdog> watchdog;  // From the second tick of a turn on.
  };

  std::optional<Breakdown> measure(const Board::Slot& slot, Reading& reading) const {
    const Work work = slot.work;
    if (const std::uint64_t turn = slot.turn; turn != reading.turn || work == Work::none) {
      reading = {turn};
      return std::nullopt;
    }
    const Snapshot now = snapshot_of_thread(process_, slot.thread);
    const double seconds =
        limits_.seconds * (work == Work::engine ? 1 : time_factor_outside_the_engine);
    if (!reading.watchdog) {
      // The threads share one memory, and so their allowances.
      const std::uint64_t bytes = limits_.megabytes * megabyte * readings_.size();
      reading.watchdog.emplace(RunLimits{seconds, idle_seconds_for(seconds), bytes}, now.usage);
    }
    reading.watchdog->sample(now, tick_milliseconds / 1000.0);
    const std::optional<Ending> ending = reading.watchdog->broken_limit();
    if (!ending) return std::nullopt;

    const std::string what = ending == Ending::memory_limit
                                 ? fmt::format("took over {} MB of memory", limits_.megabytes)
                                 : fmt::format("did not end within {:g} s", seconds);
    const char* advice = work == Work::reference
                             ? ". If it is merely slow or large, `reference_affords` can spare it"
                             : "";
    return Breakdown{
        *ending, fmt::format("{} {}{}\n", worker_of(work), what, advice), {board_.case_of(slot)}};
  }

  pid_t process_;
  const Board& board_;
  Limits limits_;
  std::vector<Reading> readings_;
};

}  // namespace

Guard::Guard(Limits usual_limits, Serve serve, Errors errors)
    : limits(usual_limits), serve_(std::move(serve)) {
  if (errors == Errors::captured) log_.emplace(make_memory_file());
}

Guard::~Guard() {
  if (child_ != 0) reap();
}

void Guard::start() {
  auto [ours, theirs] = make_socket_pair();
  socket_.emplace(std::move(ours));
  const int parent = theirs.get();
  board_ = std::make_unique<Board>();
  // With SIGCHLD ignored, the way in which the child ended would be lost.
  std::signal(SIGCHLD, SIG_DFL);
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child < 0) throw_system_error("start a process");
  child_ = child;
  if (child != 0) return;

  die_with_parent();
  DeferredInterrupts::forget();
  socket_.reset();
  board_->enter();
  if (log_) dup2(log_->get(), STDERR_FILENO);
  // What only the parent's other threads knew of looks leaked here.
  leaks_can_be_told = log_ && __lsan_do_recoverable_leak_check != nullptr &&
                      __lsan_do_recoverable_leak_check() == 0;
  [&]() noexcept {
    for (std::string request; receive_message(parent, request);) {
      if (log_ && ftruncate(STDERR_FILENO, 0) == 0) lseek(STDERR_FILENO, 0, SEEK_SET);
      const std::string reply = serve_(request);
      std::fflush(nullptr);
      send_message(parent, reply);
    }
  }();
  _exit(0);
}

// A process that is ending already keeps its own status.
int Guard::reap() {
  int status = 0;
  kill(child_, SIGKILL);
  while (waitpid(child_, &status, 0) < 0 && errno == EINTR) continue;
  child_ = 0;
  return status;
}

std::variant<std::string, Breakdown> Guard::call(const std::string& request) {
  if (child_ == 0) start();
  std::optional<Breakdown> breakdown;
  {
    const OnInterrupt forwarding = forward_interrupts(child_);
    send_message(socket_->get(), request);
    Meter meter(child_, *board_, limits);
    pollfd event = {socket_->get(), POLLIN};
    while (!breakdown && poll(&event, 1, tick_milliseconds) <= 0) breakdown = meter.tick();
    if (std::string reply; !breakdown && receive_message(socket_->get(), reply)) return reply;
  }
  return ended(breakdown.value_or(Breakdown()));
}

Breakdown Guard::ended(Breakdown breakdown) {
  const int status = breakdown.wait_status = reap();
  if (WIFSIGNALED(status) && std::ranges::count(stop_signals, WTERMSIG(status)) != 0) {
    raise(WTERMSIG(status));
  }
  Work work = Work::none;
  for (const Board::Slot& slot : board_->slots()) {
    if (slot.work == Work::none) continue;
    work = slot.work;
    breakdown.inputs.push_back(board_->case_of(slot));
  }
  if (breakdown.ending == Ending::signalled) {
    breakdown.cause = fmt::format("{} {}\n", worker_of(work), how_it_ended(status));
  }
  if (log_) {
    const std::string log = read_file(path_of(*log_), 1 << 20);
    breakdown.cause += abridged(log.substr(0, log.find("Shadow bytes around")), most_log_lines);
  }
  return breakdown;
}

void end_if_memory_leaked() {
  constexpr int leak_sanitizer_code = 23;
  if (leaks_can_be_told && __lsan_do_recoverable_leak_check() != 0) _exit(leak_sanitizer_code);
}

}  // namespace crosscheck
