// Shares a hunt's time between small cases and large ones.
//
// A small case costs a thousandth of a large one, and most bugs show in some small case. So cases
// come from two lanes. The large lane has the domain's corners and its usual series. The small one
// has short cases, and variants of those that reached new code. The lanes take turns in a fixed
// pattern, which gives way only while one of them is well beyond its share of the time.
#pragma once

#include "crosscheck/harness/pursuit/search.hpp"

namespace crosscheck::hunt {

// Any number of threads may use it.
class Lanes {
 public:
  struct Settings {
    std::uint64_t seed = 0;
    std::uint64_t small_first = 0;  // So many small cases come before any other that is generated.
    std::uint64_t unshared = 0;     // So many of the series come before all.
    bool heeds_time = true;         // If not, the cases depend on nothing but the seed.
  };

  // The domain and the constants must outlive it, and it must outlive its source().
  Lanes(const Domain& domain, const Constants& constants, CaseSource series, Settings settings);

  [[nodiscard]] CaseSource source();

  void vary(const Case& parent);

 private:
  Case at(std::uint64_t index);
  // The number of the case within the large lane, if it is in that.
  std::optional<std::uint64_t> place_of(std::uint64_t index);
  [[nodiscard]] bool is_large_next() const;
  [[nodiscard]] Case large(std::uint64_t number) const;
  Case small(std::uint64_t index);
  [[nodiscard]] Case of_size(std::uint64_t index, Random& random, Size size) const;

  const Domain& domain_;
  const Constants& constants_;
  CaseSource series_;
  Settings settings_;
  std::size_t corners_;  // Counting them takes a survey, whose time no lane should be charged.

  std::mutex mutex_;
  std::uint64_t placed_ = 0;
  std::vector<std::uint64_t> large_indices_;
  double small_seconds_ = 0;
  double large_seconds_ = 0;
  std::vector<Case> parents_;
  SeenCases small_cases_{200'000};
};

}  // namespace crosscheck::hunt
