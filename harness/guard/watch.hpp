// How a guarded process tells its guard what each thread is working on.
#pragma once

#include <array>
#include <atomic>
#include <string>
#include <string_view>

#include <sys/mman.h>
#include <sys/types.h>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/system/descriptor.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck {

// A value that a forked process shares with its parent. It starts as all zeros.
template <class Plain>
class Shared {
 public:
  Shared()
      : memory_(mmap(nullptr, sizeof(Plain), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1,
                     0)) {
    if (memory_ == MAP_FAILED) throw_system_error("share memory");
  }
  ~Shared() { munmap(memory_, sizeof(Plain)); }
  Shared(const Shared&) = delete;
  Shared& operator=(const Shared&) = delete;

  Plain& operator*() const { return *operator->(); }
  Plain* operator->() const { return static_cast<Plain*>(memory_); }

 private:
  void* memory_;
};

enum class Work { none, engine, reference, check };

// "the engine"
std::string_view worker_of(Work work);

class Board {
 public:
  struct Slot {
    std::atomic<pid_t> thread;
    std::atomic<Work> work;
    std::atomic<std::uint64_t> turn;  // Changes whenever work begins or ends.
    std::size_t text_bytes;
    std::optional<std::size_t> origin_values;
    std::array<char, 4048> start;  // The text and then the origin. Longer ones lie in a file.
  };

  Board();

  // Makes this the board on which the calling process marks its work.
  void enter();
  [[nodiscard]] std::span<Slot> slots() const;
  // Null if there are more threads than slots.
  Slot* claim();

  void post(Slot& slot, std::string_view text, const Origin& origin);
  [[nodiscard]] Case case_of(const Slot& slot) const;

 private:
  struct Slots {
    std::atomic<std::size_t> used;
    std::array<Slot, 256> all;
  };

  [[nodiscard]] off_t offset_of(const Slot& slot) const;

  Shared<Slots> slots_;
  Descriptor long_inputs_;
};

// Marks work for as long as it lives, and does nothing without a guard. Of nested marks the outer
// one gives the case, and the inner one the kind of work.
class Watched {
 public:
  Watched(Work work, std::string_view text, const Origin& origin = std::nullopt);
  ~Watched();
  Watched(const Watched&) = delete;
  Watched& operator=(const Watched&) = delete;

 private:
  Board::Slot* slot_;
  Work outer_ = Work::none;
};

// Solvers see only a case's text. This lets a crash or a Disagreement in `work` tell its origin
// too.
auto with_origin(const Case& input, const auto& work) {
  const Watched watched(Work::check, input.text, input.origin);
  try {
    return work();
  } catch (Disagreement& disagreement) {
    if (disagreement.input() == input.text) disagreement.origin = input.origin;
    throw;
  }
}

// The same problem, with solvers that mark their work. An exception from one, other than a refusal,
// becomes a Disagreement.
Problem watched(Problem problem);

}  // namespace crosscheck
