// Which fields of a reader make its cases long. Nothing declares that, so it is found by trial.
#pragma once

#include "crosscheck/harness/choices/lists.hpp"

namespace crosscheck {

// The fields whose values decide how long a case is.
struct Growth {
  Fields counts;
  Fields loops;                  // Each of their values tells whether the loop goes on.
  std::size_t value_fields = 0;  // How many others there are.
  Fields bounds;                 // Those others that limit a count, as vertices limit edges.
  long long largest_count = 0;
  bool has_tests = false;  // Whether a count can come more than once.
};

// Makes some small cases, always the same ones, and probes their choices.
Growth survey(const Maker& make);

// Takes values evenly, from within `reach` of the simplest or else from the whole range. After so
// many `choices` it takes the simplest.
class UniformChooser : public Chooser {
 public:
  UniformChooser(Random& random, std::optional<int> reach, long long choices)
      : random_(random), reach_(reach), choices_(choices) {}

  long long suggest(const Range& range, long long unsteered) override {
    if (++taken_ > 100 * choices_) throw InputError({}, "the case has too many choices");
    if (taken_ > choices_) return unsteered;
    if (!reach_) return random_.between(range.least, range.most);
    const long long room = range.most - unsteered;
    return unsteered + random_.between(0LL, std::min<long long>(room, *reach_));
  }
  std::optional<std::uint64_t> random_bits() override { return random_.bits(); }

 private:
  Random& random_;
  std::optional<int> reach_;
  long long choices_;
  long long taken_ = 0;
};

}  // namespace crosscheck
