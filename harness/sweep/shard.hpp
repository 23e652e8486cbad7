// Splits a space among processes that do not talk to each other.
#pragma once

#include <cstdint>
#include <string_view>

#include "crosscheck/harness/sweep/space.hpp"

namespace crosscheck {

struct Shard {
  static constexpr std::uint64_t max_count = 1'000'000;

  // "I/N". Throws an Error.
  static Shard parse(std::string_view text);

  std::uint64_t number = 1;  // From 1 to `count`.
  std::uint64_t count = 1;
};

// One shard's blocks. They are dealt out in rounds like cards, so that every shard gets cheap and
// costly items alike, and two shards differ by one item at most.
class Share {
 public:
  Share(const Space::Facts& space, Shard shard);

  [[nodiscard]] std::uint64_t blocks() const { return full_rounds_ + 1; }
  // The last block may be empty.
  [[nodiscard]] Block block(std::uint64_t round) const;

 private:
  Shard shard_;
  std::uint64_t block_size_;
  std::uint64_t full_rounds_;
  std::uint64_t items_left_over_;
};

}  // namespace crosscheck
