#include "crosscheck/harness/sweep/sweep.hpp"

#include <charconv>
#include <map>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

std::uint64_t number_or_zero(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc{} && end == text.end() ? value : 0;
}

// Hands blocks out in order, and books their tallies in the same order.
class Ledger {
 public:
  Ledger(const SweepPlan& plan, std::uint64_t blocks)
      : plan_(plan), blocks_(blocks), next_(plan.start.blocks), progress_(plan.start) {}

  std::optional<std::uint64_t> take() {
    const std::scoped_lock lock(mutex_);
    if (closed_ || next_ >= blocks_) return std::nullopt;
    return next_++;
  }

  void book(std::uint64_t block, Tally tally) {
    const std::scoped_lock lock(mutex_);
    if (tally.finding) closed_ = true;
    waiting_.emplace(block, std::move(tally));
    while (waiting_.contains(progress_.blocks) && !waiting_.begin()->second.finding) {
      progress_.checked += waiting_.begin()->second.checked;
      ++progress_.blocks;
      waiting_.erase(waiting_.begin());
      plan_.on_progress(progress_);
    }
  }

  void close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
  }

  [[nodiscard]] SweepResult result() const {
    for (const auto& [block, tally] : waiting_) {
      if (tally.finding)
        return {progress_, false, tally.finding, progress_.checked + tally.checked};
    }
    return {progress_, progress_.blocks == blocks_, std::nullopt, progress_.checked};
  }

 private:
  const SweepPlan& plan_;
  const std::uint64_t blocks_;
  std::mutex mutex_;
  bool closed_ = false;
  std::uint64_t next_;
  SweepProgress progress_;
  std::map<std::uint64_t, Tally> waiting_;
};

}  // namespace

Shard Shard::parse(std::string_view text) {
  if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
    const Shard shard{number_or_zero(text.substr(0, slash)),
                      number_or_zero(text.substr(slash + 1))};
    if (1 <= shard.number && shard.number <= shard.count && shard.count <= max_count) return shard;
  }
  throw Error(fmt::format("--shard needs I/N with 1 <= I <= N <= {}, such as 2/8, not {}",
                          max_count, excerpt(text)));
}

Share::Share(const Space::Facts& space, Shard shard)
    : shard_(shard),
      block_size_(space.items_per_block),
      full_rounds_(space.items / (shard.count * block_size_)),
      items_left_over_(space.items % (shard.count * block_size_)) {}

Block Share::block(std::uint64_t round) const {
  const std::uint64_t round_size = shard_.count * block_size_;
  const std::uint64_t start = round * round_size;
  const std::uint64_t items = round < full_rounds_ ? round_size : items_left_over_;
  // Each round starts with another shard, or a pattern in the numbering could give one of them all
  // the costly blocks.
  const std::uint64_t turn = (shard_.number - 1 + round) % shard_.count;
  return {start + items * turn / shard_.count, start + items * (turn + 1) / shard_.count};
}

SweepResult sweep(const Space& space, const SweepPlan& plan, const std::atomic<bool>& stop) {
  const Share share(space.facts(), plan.shard);
  Ledger ledger(plan, share.blocks());
  on_threads(plan.jobs, [&](int) {
    try {
      while (const auto block = ledger.take()) {
        Tally tally = space.check(share.block(*block), stop);
        if (stop && !tally.finding) return;
        ledger.book(*block, std::move(tally));
      }
    } catch (...) {
      ledger.close();
      throw;
    }
  });
  return ledger.result();
}

}  // namespace crosscheck
