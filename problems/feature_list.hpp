// Collects the numbers that Problem::features gives.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace crosscheck {

// The number of the bucket that holds a size, where each bucket starts about a sixth higher.
constexpr int bucket_of(int size) {
  int buckets = 0;
  for (int bound = 1; bound <= size; bound += 1 + bound / 6) ++buckets;
  return buckets;
}

// A feature is a family of behaviour and up to three details, each from 0 to 255.
template <class Family>
class FeatureList {
 public:
  void add(Family family, int x = 0, int y = 0, int z = 0) {
    auto number = static_cast<std::uint32_t>(family);
    for (const int detail : {x, y, z}) {
      number = number << 8 | static_cast<std::uint8_t>(detail);
    }
    numbers_.push_back(number);
  }

  // For a size that may overflow something: a case that reaches one bucket also stands for all
  // below.
  void add_log_buckets(Family family, int size, int detail = 0) {
    for (int bucket = bucket_of(size); bucket > 0; --bucket) add(family, bucket, detail);
  }

  // The same with even buckets, where a size just below the record matters too.
  void add_even_buckets(Family family, int size, int step, int detail = 0) {
    for (int bucket = 1; bucket * step <= size; ++bucket) add(family, bucket, detail);
  }

  // Most bugs need no more than two things at once, so each pair of facts is a feature, and nobody
  // has to foresee which. Only pairs whose earlier fact is from `first` to before `last` are added.
  template <std::size_t count>
  void add_pairs(Family family, const std::array<int, count>& facts, std::size_t first = 0,
                 std::size_t last = count) {
    static_assert(count * (count - 1) / 2 <= 256);
    for (std::size_t i = first; i < last; ++i) {
      for (std::size_t j = i + 1; j < count; ++j) {
        add(family, static_cast<int>(j * (j - 1) / 2 + i), facts[i], facts[j]);
      }
    }
  }

  // Without repeats. A case has thousands, and sorting them would take longer than finding them.
  std::vector<std::uint32_t> finish() && {
    constexpr std::uint32_t vacant = ~0U;
    std::vector<std::uint32_t> seen(std::bit_ceil(2 * numbers_.size()), vacant);
    std::erase_if(numbers_, [&](std::uint32_t number) {
      for (std::size_t slot = number * 0x9E3779B97F4A7C15 >> 40;; ++slot) {
        std::uint32_t& entry = seen[slot & (seen.size() - 1)];
        if (entry == vacant || entry == number) return std::exchange(entry, number) == number;
      }
    });
    return std::move(numbers_);
  }

 private:
  std::vector<std::uint32_t> numbers_;
};

}  // namespace crosscheck
