#include "crosscheck/harness/system/interrupt.hpp"

#include <algorithm>
#include <condition_variable>

#include <sys/eventfd.h>
#include <sys/time.h>

#include "crosscheck/harness/system/descriptor.hpp"

namespace crosscheck {
namespace {

void set_handler(int signal, void (*handler)(int), int flags = SA_RESTART) {
  struct sigaction action = {};
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigaction(signal, &action, nullptr);
}

std::atomic<int> deferring_scopes = 0;
std::atomic<int> deferred_event = -1;
std::atomic<int> deferred_signal = 0;
std::optional<OnInterrupt> deferring_handler;

void defer(int signal) {
  const int saved = errno;
  deferred_signal = signal;
  eventfd_write(deferred_event, 1);
  errno = saved;
}

// Returns the signal that has come, or 0.
int stop_deferring() {
  deferring_handler.reset();
  if (const int event = deferred_event.exchange(-1); event >= 0) close(event);
  deferring_scopes = 0;
  return deferred_signal.exchange(0);
}

}  // namespace

OnInterrupt::OnInterrupt(void (*handler)(int), std::span<const int> signals) {
  for (const int signal : signals) {
    sigaction(signal, nullptr, &earlier_[signal]);
    if (earlier_[signal].sa_handler != SIG_IGN) set_handler(signal, handler);
  }
}

OnInterrupt::~OnInterrupt() {
  for (const auto& [signal, action] : earlier_) sigaction(signal, &action, nullptr);
}

OnInterrupt forward_interrupts(pid_t child) {
  static std::atomic<pid_t> receiver;
  receiver = child;
  return OnInterrupt([](int signal) { kill(receiver, signal); });
}

OnInterrupt remove_on_interrupt(const char* file) {
  static std::atomic<const char*> name;
  name = file;
  return OnInterrupt([](int signal) {
    unlink(name);
    set_handler(signal, SIG_DFL);
    raise(signal);
  });
}

DeferredInterrupts::DeferredInterrupts() {
  if (deferring_scopes == 0) {
    deferred_event = eventfd(0, EFD_CLOEXEC);
    if (deferred_event < 0) throw_system_error("watch for signals");
    deferring_handler.emplace(defer, std::array{SIGINT, SIGTERM, SIGHUP});
  }
  ++deferring_scopes;
}

DeferredInterrupts::~DeferredInterrupts() {
  if (--deferring_scopes > 0) return;
  if (const int signal = stop_deferring()) raise(signal);
}

int DeferredInterrupts::descriptor() { return deferred_event; }

bool DeferredInterrupts::has_come() { return deferred_signal != 0; }

void DeferredInterrupts::forget() { stop_deferring(); }

InterruptBackstop::InterruptBackstop(std::function<void()> last_words)
    : thread_([last_words = std::move(last_words)](const std::stop_token& stop) {
        constexpr auto tick = std::chrono::milliseconds(100);
        constexpr int ticks_of_patience = 7;
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any stopped;
        for (int ticks = 0; ticks < ticks_of_patience; ticks += deferred_signal != 0 ? 1 : 0) {
          stopped.wait_for(lock, stop, tick, [] { return false; });
          if (stop.stop_requested()) return;
        }
        last_words();
        set_handler(deferred_signal, SIG_DFL);
        kill(getpid(), deferred_signal);
      }) {}

const std::atomic<bool>& stop_flag(std::optional<double> seconds) {
  static std::atomic<bool> flag = false;
  for (const int signal : {SIGINT, SIGTERM, SIGALRM}) {
    set_handler(signal, [](int) { flag = true; }, SA_RESTART | SA_RESETHAND);
  }
  if (seconds) {
    constexpr long million = 1'000'000;
    // A timer of zero never fires.
    const auto microseconds = static_cast<long>(std::clamp(*seconds * million, 1.0, 1e15));
    const itimerval timer = {.it_value = {microseconds / million, microseconds % million}};
    setitimer(ITIMER_REAL, &timer, nullptr);
  }
  return flag;
}

}  // namespace crosscheck
