// The one search: it runs cases in order until one fails or the budget is spent.
#pragma once

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "crosscheck/harness/pursuit/confirm.hpp"

namespace crosscheck {

inline constexpr std::uint64_t any_count = std::numeric_limits<std::uint64_t>::max();

// The cases to run. Each depends only on its number, so threads change nothing.
struct CaseSource {
  static CaseSource of(std::vector<Case> cases);

  std::function<Case(std::uint64_t)> at;
  std::uint64_t size = any_count;
  std::uint64_t stored = 0;     // So many of the first are not generated.
  std::uint64_t strongest = 0;  // So many must pass before "no failure found" means anything.
  std::uint64_t first = 0;      // The runs that the search has made before this source's case 0.

  // These may be empty.
  std::function<void(std::uint64_t, double)> note_time;  // See Workers::run_each().
  std::function<bool()> has_key_cases_left;              // Those that are worth a longer search.
};

struct Budget {
  std::uint64_t cases = any_count;
  double seconds = any_time;
  double seconds_for_strongest = any_time;  // In place of `seconds`, until those cases have run.
  double seconds_for_key_cases = 0;         // Likewise, while the source has key cases left.
  double spare_seconds = 0;                 // Of the workers' time, for shrinking a weak failure.
};

// Tells repeats from new cases, by the hashes of the first so many.
class SeenCases {
 public:
  explicit SeenCases(std::size_t most) : most_(most) {}
  // Whether it has come before. From now on it has.
  bool is_repeat(const Case& input);

 private:
  std::size_t most_;
  std::unordered_set<std::size_t> hashes_;
};

struct Sizes {
  void add(const Case& input) { *this = {cases + 1, std::max(most_bytes, input.text.size())}; }

  std::uint64_t cases = 0;
  std::size_t most_bytes = 0;
};

// It leaves out what other workers had begun beyond the failure.
struct Search {
  std::uint64_t runs = 0;
  std::uint64_t repeats = 0;  // The runs on a case that had run before.
  Sizes compared;
  Sizes alone;                  // Those that no witness could afford.
  double most_cpu_seconds = 0;  // Of a run that passed.
  double seconds = 0;

  // The first strong one, or until there is one, the first weak one.
  std::optional<Confirmation> failure;
  std::uint64_t runs_to_failure = 0;
  std::optional<Trial> unrepeated;  // The first failure that did not come again.

  SeenCases seen{2'000'000};

  [[nodiscard]] bool is_over() const { return failure && !failure->trial.is_weak(); }
};

// Counts the trial, and confirms it if it failed.
void take_in(Search& found, Workers& workers, const Trial& trial);

// `on_trial` is told of each trial once `found` has counted it.
void search(Workers& workers, const CaseSource& source, Budget budget, Search& found,
            const std::function<void(const Trial&)>& on_trial);

}  // namespace crosscheck
