// Ctrl-C and the other signals that ask a process to stop. No other file sets a handler for them.
#pragma once

#include <array>
#include <atomic>
#include <csignal>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <thread>

#include <sys/types.h>

namespace crosscheck {

inline constexpr std::array stop_signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

// Handles the signals for as long as it lives. One that is ignored, as under nohup, stays ignored.
class OnInterrupt {
 public:
  explicit OnInterrupt(void (*handler)(int), std::span<const int> signals = stop_signals);
  ~OnInterrupt();
  OnInterrupt(const OnInterrupt&) = delete;
  OnInterrupt& operator=(const OnInterrupt&) = delete;

 private:
  std::map<int, struct sigaction> earlier_;
};

// The signals go to the child, which may want to clear up first.
[[nodiscard]] OnInterrupt forward_interrupts(pid_t child);

// A signal removes the file, and then ends the process. The name must outlive the result.
[[nodiscard]] OnInterrupt remove_on_interrupt(const char* file);

// While one of these lives, a signal is only noted, and every Runner throws, so that processes and
// folders are cleared away as the stack unwinds. They nest, and the end of the outermost one lets
// the signal take effect. SIGQUIT is not deferred, so that it can end a process that is stuck.
class DeferredInterrupts {
 public:
  DeferredInterrupts();
  ~DeferredInterrupts();
  DeferredInterrupts(const DeferredInterrupts&) = delete;
  DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;

  // Readable once a signal has come. It is -1, which poll() skips, while nothing defers signals.
  static int descriptor();
  static bool has_come();
  // For a forked child, which never returns to the scopes that its parent opened.
  static void forget();
};

// For work that may be too busy to notice a deferred signal. If this still lives a moment after one
// has come, another thread calls `last_words`, and then the signal ends the process.
class InterruptBackstop {
 public:
  explicit InterruptBackstop(std::function<void()> last_words);

 private:
  std::jthread thread_;
};

// A flag that SIGINT and SIGTERM set from now on, as does the end of `seconds`. The same signal
// again ends the process.
const std::atomic<bool>& stop_flag(std::optional<double> seconds);

}  // namespace crosscheck
