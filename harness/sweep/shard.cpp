#include "crosscheck/harness/sweep/shard.hpp"

#include <charconv>

#include <fmt/format.h>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

std::uint64_t number_or_zero(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc{} && end == text.end() ? value : 0;
}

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

}  // namespace crosscheck
