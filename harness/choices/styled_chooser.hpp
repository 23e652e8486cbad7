// Makes the random choices of one new case, by swarm testing: each field draws a style, such as
// "tiny and constant" or "near the upper bound and rising", and keeps it for the whole case. Bugs
// hide where one field is tiny while another is at its bound, which is rare with uniform values.
#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "crosscheck/harness/choices/growth.hpp"

namespace crosscheck {

// Something for each field. It is looked up for every choice, so the latest are kept at hand.
template <class Item>
class FieldMap {
 public:
  template <class Make>
  Item& at(Field field, Make make) {
    std::pair<Field, Item*>& latest = latest_[field % latest_.size()];
    if (latest.second != nullptr && latest.first == field) return *latest.second;
    auto found = items_.find(field);
    if (found == items_.end()) found = items_.emplace(field, make()).first;
    latest = {field, &found->second};
    return found->second;
  }
  [[nodiscard]] long long size() const { return std::ssize(items_); }

 private:
  std::unordered_map<Field, Item> items_;
  std::array<std::pair<Field, Item*>, 32> latest_ = {};
};

// The `length` that lets counts reach their upper bounds.
inline constexpr long long any_length = std::numeric_limits<long long>::max();

class StyledChooser : public Chooser {
 public:
  // A count goes at most `length` beyond its least value.
  StyledChooser(const Growth& growth, Random& random, long long length);

  long long suggest(const Range& range, long long unsteered) override;
  void take(const Range& range, long long value) override;
  std::optional<std::uint64_t> random_bits() override { return bits_.bits(); }

  // There is one path and one star of each size, but most trees are neither.
  void avoid_fixed_shapes() { shape_ = shape_ == Shape::deep ? Shape::deep : Shape::any; }

  [[nodiscard]] long long taken() const { return taken_; }
  // Whether the case is as long as it should get.
  [[nodiscard]] bool is_full() const;

 private:
  enum class Magnitude { tiny, lowest, highest, extreme, full, digits, mixed, power_of_two, count };
  enum class Pattern { free, few, constant, rising, falling, periodic, stepping, runs, count };
  enum class Shape { any, path, star, broom, binary, deep, cycle, count };

  struct Style {
    Magnitude magnitude;
    Pattern pattern;
    long long reach;      // How far a value strays from 0 or a bound. Of `digits`: per mille.
    int repeat_percent;   // How often a value is an earlier one of any field, or next to one.
    int outlier_percent;  // How often a value ignores the style.
    std::size_t period;
  };
  struct State {
    Style style;
    long long ordinal;  // How many fields came before this one.
    bool is_count;
    bool is_loop;
    long long taken = 0;
    long long last = 0;
    std::vector<long long> pool;    // The few values that a pattern draws from.
    std::optional<int> percentile;  // Of a count: picks its style from a table.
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
  FieldMap<State> states_;
  std::vector<long long> earlier_;
  long long taken_ = 0;
  long long last_count_ = 1;

  // How the edges of a graph are chosen.
  Shape shape_;
  long long stride_;                                // Scatters the names of the vertices.
  std::pair<long long, long long> coprime_stride_;  // A number of vertices, and its stride.
  int flip_percent_;
  long long edges_ = 0;  // Since the last count.
  long long edge_end_ = 0;
};

}  // namespace crosscheck
