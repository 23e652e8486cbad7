// Runs the description's own code in a forked process, so that a crash, a hang, a sanitizer's
// report or runaway memory is a result like any other.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "crosscheck/harness/guard/watch.hpp"
#include "crosscheck/harness/programs/run.hpp"

namespace crosscheck {

// How the process ended instead of replying.
struct Breakdown {
  Ending ending = Ending::signalled;  // Even an exit is a crash here.
  std::string cause;                  // "the engine was killed by SIGSEGV", and what it printed.
  std::vector<Case> inputs;           // Those that were being worked on, the likeliest first.
  int wait_status = 0;
};

class Guard {
 public:
  using Serve = std::function<std::string(const std::string& request)>;
  enum class Errors { captured, shown };

  // The engine gets the problem's limits, and other marked work ten times as long.
  Guard(Limits limits, Serve serve, Errors errors = Errors::captured);
  ~Guard();
  Guard(const Guard&) = delete;
  Guard& operator=(const Guard&) = delete;

  // One process serves all calls until it breaks down. A signal to stop ends this process too.
  std::variant<std::string, Breakdown> call(const std::string& request);

  Limits limits;  // For the calls to come.

 private:
  void start();
  int reap();
  [[nodiscard]] Breakdown ended(Breakdown breakdown);

  Serve serve_;
  std::optional<Descriptor> log_;
  std::unique_ptr<Board> board_;
  std::optional<Descriptor> socket_;
  pid_t child_ = 0;
};

// In a guarded process under LeakSanitizer, ends it if memory has leaked. It takes milliseconds.
void end_if_memory_leaked();

}  // namespace crosscheck
