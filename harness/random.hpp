// A random generator that gives the same numbers with every compiler and standard library.
#pragma once

#include <cstdint>
#include <iterator>
#include <span>
#include <utility>

namespace crosscheck {

// Draw each number in a statement of its own: compilers evaluate arguments in different orders.
class Random {
 public:
  // Each stream of a seed is independent, so case number i can be made on any thread.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(mix(seed + increment) + stream)) {}

  // Takes its choices from `bytes` while they last, so that a fuzzer can steer any generator.
  // `bytes` must outlive the result.
  static Random steered_by(std::span<const std::uint8_t> bytes) {
    Random random(0);
    random.script_ = bytes;
    return random;
  }

  // 64 random bits, by SplitMix64.
  std::uint64_t bits() { return mix(state_ += increment); }

  // From 0 to `bound` - 1; `bound` is not 0. The bias is at most bound / 2^64.
  std::uint64_t below(std::uint64_t bound) {
    if (script_.empty()) return bits() % bound;
    std::uint64_t value = 0;
    for (std::uint64_t reach = bound - 1; reach != 0 && !script_.empty(); reach >>= 8) {
      value = value << 8 | script_.front();
      script_ = script_.subspan(1);
    }
    return value % bound;
  }

  // From `least` to `most`, both included.
  template <class Integer>
  Integer between(Integer least, Integer most) {
    const auto base = static_cast<std::uint64_t>(least);
    const std::uint64_t count = static_cast<std::uint64_t>(most) - base + 1;
    return static_cast<Integer>(count == 0 ? bits() : base + below(count));
  }

  bool percent(int chance) { return between(0, 99) < chance; }

  // `items` is not empty.
  template <class Range>
  auto pick(const Range& items) {
    return *std::next(std::begin(items), below(std::size(items)));
  }

  template <class Range>
  void shuffle(Range& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15;

  static constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
  }

  std::uint64_t state_;
  std::span<const std::uint8_t> script_;
};

}  // namespace crosscheck
