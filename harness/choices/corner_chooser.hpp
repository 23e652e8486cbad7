// Makes the corners of a problem by plan: the largest cases in which each field is all lowest, all
// highest, rising and so on, and then sizes at and beside the limit and the powers of two.
//
// A field has seven levels. In row (a, b), field number f takes level (a + b * f) mod 7. That is an
// orthogonal array: its 49 rows give any two of seven fields each pair of levels.
#pragma once

#include "crosscheck/harness/choices/styled_chooser.hpp"

namespace crosscheck {

class CornerChooser : public Chooser {
 public:
  static std::size_t count(const Growth& growth);

  // A count goes at most `length` beyond its least value.
  CornerChooser(const Growth& growth, std::size_t number, Random& random, long long length);

  // Whether the corner is about a size that `length` rules out.
  [[nodiscard]] bool is_out_of_reach() const { return size_ > length_; }

  long long suggest(const Range& range, long long unsteered) override;
  void take(const Range& range, long long value) override;
  std::optional<std::uint64_t> random_bits() override { return styled_.random_bits(); }

 private:
  enum class Level { highest, lowest, zero, rising, falling, alternating, any };

  struct State {
    enum class Role { value, count, loop } role;
    std::size_t ordinal;  // Among the fields of its role.
    std::uint64_t bits;
    long long taken = 0;  // Since the last count.
  };

  State& state_of(const Range& range);
  [[nodiscard]] long long count_in(const Range& range, std::size_t ordinal) const;
  [[nodiscard]] long long bound_in(const Range& range) const;
  long long value_in(const Range& range, Level level, std::uint64_t bits);
  long long edge_start_in(const Range& range, Level level);

  const Growth& growth_;
  Random& random_;
  StyledChooser styled_;
  long long length_;
  std::size_t first_level_;
  std::size_t level_step_;
  long long size_ = 0;  // If the corner is about a size: that size, or -1 for one below the limit.
  FieldMap<State> states_;
  std::array<std::size_t, 3> fields_ = {};  // How many of each role have come.
  long long last_count_ = 1;
  long long edge_end_ = 0;
};

}  // namespace crosscheck
