#include "crosscheck/harness/guard/meter.hpp"

#include <fmt/format.h>

extern "C" [[gnu::weak]] void __asan_init();

namespace crosscheck {
namespace {

constexpr int time_factor_outside_the_engine = 10;

// A sanitizer slows code down, and holds on to freed memory.
Limits with_sanitizer_allowance(Limits limits) {
  if (__asan_init == nullptr) return limits;
  return {5 * limits.seconds, 2 * limits.megabytes + 512};
}

}  // namespace

Meter::Meter(pid_t process, const Board& board, Limits limits)
    : process_(process), board_(board), limits_(with_sanitizer_allowance(limits)) {}

std::optional<Breakdown> Meter::tick() {
  const std::span<const Board::Slot> slots = board_.slots();
  readings_.resize(slots.size());
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (auto breakdown = measure(slots[i], readings_[i])) return breakdown;
  }
  return std::nullopt;
}

std::optional<Breakdown> Meter::measure(const Board::Slot& slot, Reading& reading) const {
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

}  // namespace crosscheck
