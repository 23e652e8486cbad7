#include "crosscheck/harness/guard/guard.hpp"

#include <csignal>
#include <cstdio>

#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>

#include "crosscheck/harness/guard/meter.hpp"
#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/harness/io/stream.hpp"
#include "crosscheck/harness/system/channel.hpp"
#include "crosscheck/harness/system/descendants.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/harness/system/linux.hpp"

extern "C" [[gnu::weak]] int __lsan_do_recoverable_leak_check();

namespace crosscheck {
namespace {

constexpr std::size_t most_log_lines = 24;

bool leaks_can_be_told = false;

std::string how_it_ended(int status) {
  if (WIFEXITED(status)) return fmt::format("ended the program with code {}", WEXITSTATUS(status));
  return "was killed by " + signal_name(WTERMSIG(status));
}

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
    while (!breakdown && poll(&event, 1, Meter::tick_milliseconds) <= 0) breakdown = meter.tick();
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
