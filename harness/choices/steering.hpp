// A fuzzer's bytes as choices. This is a stored format: see docs/formats.md.
#pragma once

#include <span>

#include "crosscheck/harness/choices/recording.hpp"

namespace crosscheck {

// A choice is a tag byte: most stand for a small value, and a few for one near the upper bound. The
// rest are followed by the value itself in eight bytes, where a fuzzer's comparisons can find it.
class Steering : public Chooser {
 public:
  // It refuses a case that needs more than `most_unsteered` choices after the bytes have run out.
  explicit Steering(std::span<const std::uint8_t> bytes,
                    std::size_t most_unsteered = std::string::npos)
      : bytes_(bytes), unsteered_left_(most_unsteered) {}

  long long suggest(const Range& range, long long unsteered) override;

  static Bytes bytes_of(const Recording& choices);

 private:
  std::span<const std::uint8_t> bytes_;
  std::size_t unsteered_left_;
};

}  // namespace crosscheck
