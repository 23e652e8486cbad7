// Makes up the choices of one case. Each field gets a style of its own, since bugs hide where one
// field is tiny while another is at its bound.
#pragma once

#include <unordered_map>
#include <vector>

#include "crosscheck/harness/choices/lists.hpp"

namespace crosscheck {

// The fields whose values decide how long a case is.
struct Growth {
  Fields counts;
  Fields loops;  // Their own value tells whether another of them comes.
};

// How far a count may go beyond its least value.
inline constexpr long long any_length = std::numeric_limits<long long>::max();

class StyledChooser : public Chooser {
 public:
  StyledChooser(const Growth& growth, Random& random, long long length);

  long long suggest(const Range& range, long long unsteered) override;
  void take(const Range& range, long long value) override;
  std::optional<std::uint64_t> random_bits() override { return bits_.bits(); }

 private:
  enum class Magnitude { tiny, lowest, highest, extreme, full, digits, mixed, power_of_two, count };
  enum class Pattern { free, few, constant, rising, falling, periodic, stepping, runs, count };
  enum class Shape { any, path, star, broom, binary, deep, cycle, count };

  struct Style {
    Magnitude magnitude;
    Pattern pattern;
    long long reach;   // Of the magnitudes that stay near one value.
    int echo_percent;  // How often a value repeats an earlier one of any field, or is next to one.
    int odd_percent;   // How often one is drawn in another way altogether.
    std::size_t period;
  };
  struct State {
    Style style;
    long long ordinal;
    long long taken = 0;
    long long last = 0;
    std::vector<long long> pool;
  };

  Style new_style();
  State& state_of(Field field);
  long long count_in(const Range& range, State& state);
  long long number_in(Range range, State& state);
  long long patterned(const Range& range, State& state);
  long long of_magnitude(const Range& range, Magnitude magnitude, long long reach);
  long long letter_in(const Range& range, State& state);
  long long edge_start_in(const Range& range);

  const Growth& growth_;
  Random& random_;
  Random bits_;
  long long length_;
  bool all_tiny_;
  std::optional<Style> shared_style_;
  std::unordered_map<Field, State> states_;
  std::vector<long long> earlier_;
  long long taken_ = 0;
  long long last_count_ = 1;

  Shape shape_;
  long long stride_;  // Scatters the names of the vertices.
  int flip_percent_;
  long long edges_ = 0;  // Since the last count.
  long long edge_end_ = 0;
};

}  // namespace crosscheck
