// Adds to a StyledChooser what independent values almost never give: special numbers, keywords, and
// lists or words that repeat themselves or each other.
#pragma once

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/choices/styled_chooser.hpp"

namespace crosscheck {

class RelatedChooser : public Chooser {
 public:
  // The usual constants, such as 10^9 + 7, are drawn beside those that are given.
  RelatedChooser(const Growth& growth, const Constants& constants, Random& random,
                 long long length);

  long long suggest(const Range& range, long long unsteered) override;
  void take(const Range& range, long long value) override;
  std::optional<std::uint64_t> random_bits() override { return styled_.random_bits(); }

  [[nodiscard]] long long taken() const { return styled_.taken(); }

 private:
  enum class Relation { none, constants, copy, periodic, mirrored };
  using Sequence = std::vector<long long>;  // A letter is kept as its character.

  struct State {
    Relation relation;
    bool is_count;
    int percent;                  // How many values are constants.
    std::vector<long long> pool;  // Of those constants.
    Sequence own;                 // The present list or word so far.
    Sequence source;              // What it copies...
    long long start = 0;          // ...from this place of its own on.
    long long period = 1;
    long long changed = -1;  // The one place that breaks the pattern.
  };

  State& state_of(const Range& range);
  void start_sequence(const Range& range, State& state);
  std::vector<long long> constants_within(const Range& range, bool is_count);
  [[nodiscard]] static std::optional<long long> related(const Range& range, const State& state);

  const Growth& growth_;
  const Constants& constants_;
  Random& random_;
  long long length_;
  StyledChooser styled_;
  FieldMap<State> states_;
  std::vector<Field> fields_;  // Those that may have a sequence to copy.
};

}  // namespace crosscheck
