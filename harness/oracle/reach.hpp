// Learns which cases a program of unknown speed can afford.
#pragma once

#include <string_view>
#include <vector>

#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck {

// A brute force is slow on long cases, or on large numbers, and nothing tells which beforehand.
struct Extent {
  static Extent of(std::string_view input);

  [[nodiscard]] bool covers(Extent other) const {
    return length >= other.length && digits >= other.digits;
  }

  std::size_t length = 0;  // In numbers and letters.
  std::size_t digits = 0;  // Of the longest number.
};

class Reach {
 public:
  // Cases like those that took long get a share of the time, and those like a lost one get none.
  [[nodiscard]] bool is_worth_trying(Extent extent) const;

  enum class Cost { cheap, dear, lost };
  void learn(Extent extent, Cost cost, double seconds);

 private:
  [[nodiscard]] Extent cause_in(Extent extent) const;

  std::vector<Extent> cheap_;
  std::vector<Extent> dear_;
  std::vector<Extent> lost_;
  double dear_seconds_ = 0;
  Stopwatch clock_;
};

}  // namespace crosscheck
