// A random generator that gives the same numbers with every compiler and standard library.
#pragma once

#include <cstdint>
#include <iterator>
#include <limits>
#include <source_location>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "crosscheck/judge/scanner.hpp"

namespace crosscheck {

// Draw each number in a statement of its own: compilers evaluate arguments in different orders.
// Each draw is a choice that the harness can record and shrink. `at` names its field.
class Random {
 public:
  using At = std::source_location;

  // Each stream of a seed is independent, so case number i can be made on any thread.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(mix(seed + increment) + stream)) {}

  // Takes its bounded choices from `bytes` while they last. `bytes` must outlive the result.
  static Random steered_by(std::span<const std::uint8_t> bytes) {
    Random random(0);
    random.script_ = bytes;
    return random;
  }

  // A copy whose every choice goes through the chooser, which must outlive it.
  [[nodiscard]] Random led_by(Chooser& chooser) const {
    Random random = *this;
    random.chooser_ = &chooser;
    return random;
  }

  [[nodiscard]] Chooser* leader() const { return chooser_; }

  // Goes on from where a copy has got to, under its own leader.
  void catch_up_with(const Random& copy) {
    state_ = copy.state_;
    script_ = copy.script_;
  }

  // 64 random bits, by SplitMix64.
  std::uint64_t bits(At at = At::current()) { return between<std::uint64_t>(0, ~0ULL, at); }

  // From 0 to `bound` - 1; `bound` is not 0. The bias is at most bound / 2^64.
  std::uint64_t below(std::uint64_t bound, At at = At::current()) {
    return between<std::uint64_t>(0, bound - 1, at);
  }

  // From `least` to `most`, both included.
  template <class Integer>
  Integer between(Integer least, Integer most, At at = At::current()) {
    const auto base = static_cast<std::uint64_t>(least);
    const std::uint64_t count = static_cast<std::uint64_t>(most) - base + 1;
    const std::uint64_t value = count == 0 ? next() : base + next_below(count);
    return static_cast<Integer>(chooser_ ? chosen(base, count, value, at) : value);
  }

  bool percent(int chance, At at = At::current()) {
    const bool value = std::cmp_less(next_below(100), chance);
    if (chooser_ == nullptr || chance <= 0 || chance >= 100) return value;
    return chosen(0, 2, value, at) != 0;
  }

  // `items` is not empty.
  template <class Items>
  auto pick(const Items& items, At at = At::current()) {
    return *std::next(std::begin(items), below(std::size(items), at));
  }

  template <class Items>
  void shuffle(Items& items, At at = At::current()) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      // Counted from the end, so that the simplest choices move nothing.
      std::uint64_t back = left - 1 - next_below(left);
      if (chooser_ != nullptr) back = chosen(0, left, back, at);
      std::swap(items[left - 1], items[left - 1 - back]);
    }
  }

  // With at most `decimals` digits after the point.
  double real(double least, double most, int decimals, At at = At::current());
  std::string word(std::string_view letters, std::size_t length, At at = At::current());
  // Of 1 to `size`.
  std::vector<int> permutation(int size, At at = At::current());
  // Paths, stars and all between. A connected graph has no loop and no two edges between the same
  // vertices, so it has from vertices - 1 to vertices * (vertices - 1) / 2 edges.
  std::vector<Edge> tree(int vertices);
  std::vector<Edge> connected_graph(int vertices, int edges);

 private:
  static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15;

  static constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
  }

  std::uint64_t next() { return mix(state_ += increment); }

  std::uint64_t next_below(std::uint64_t bound) {
    if (script_.empty()) return next() % bound;
    std::uint64_t value = 0;
    for (std::uint64_t reach = bound - 1; reach != 0 && !script_.empty(); reach >>= 8) {
      value = value << 8 | script_.front();
      script_ = script_.subspan(1);
    }
    return value % bound;
  }

  // One of `count` values from `base` on, modulo 2^64. A count of 0 stands for all.
  std::uint64_t chosen(std::uint64_t base, std::uint64_t count, std::uint64_t value, At at);

  std::uint64_t state_;
  std::span<const std::uint8_t> script_;
  Chooser* chooser_ = nullptr;
};

}  // namespace crosscheck
