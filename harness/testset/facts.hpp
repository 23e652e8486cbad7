// Features for a problem that defines none: what is plain to see in a case, in its answer, and in
// the way that the reference takes through its code.
#pragma once

#include "crosscheck/harness/problem.hpp"
#include "crosscheck/harness/programs/build_cache.hpp"
#include "crosscheck/harness/programs/program_pool.hpp"
#include "crosscheck/harness/testset/coverage.hpp"

namespace crosscheck {

// A longer case is too slow to trace, and too long to be worth changing in one place.
inline constexpr std::size_t most_short_bytes = 4096;

// Any number of threads may use it.
class FeatureFinder {
 public:
  // Builds the first witness that is in C or C++, so that it tells which code a case reaches.
  explicit FeatureFinder(const Problem& problem);

  [[nodiscard]] std::vector<std::uint32_t> of(const Case& input, std::string_view answer);

 private:
  const Problem& problem_;
  BuildCache cache_;
  std::optional<ProgramPool> traced_;
  std::atomic<int> failed_traces_ = 0;
};

}  // namespace crosscheck
