// Turns what a run did into libFuzzer's counters, and tells whether any of it is new.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "crosscheck/harness/fuzzing/trace.hpp"

namespace crosscheck::fuzzing {

// A longer case is kept only if it reaches code, or an outcome, that no other does.
inline constexpr std::size_t short_case_bytes = 4096;

// All that is known of the runs on one case.
struct Observation {
  struct Count {
    std::uint32_t feature;
    std::uint8_t times = 1;
  };

  // The number tells one program's places from another's. The trace may hold any bytes.
  void add(const Trace& trace, std::uint32_t program);

  std::vector<Count> counts;  // Of edges, and of the features that a problem defines.
  std::vector<Site> sites;
};

enum class Novelty {
  none,
  counts,    // Known places, but not yet so often.
  progress,  // A new place or outcome, or the nearest miss of a comparison that was never equal.
};

class Coverage {
 public:
  Novelty add(const Observation& seen, bool is_long, std::span<std::uint8_t> counters);
  [[nodiscard]] bool was_equal(std::uint32_t site) const;
  // The edges and features so far.
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  Novelty note(Observation::Count count, bool is_long, std::span<std::uint8_t> counters);
  Novelty note_site(const Site& site, std::uint32_t steps, bool is_long,
                    std::span<std::uint8_t> counters);

  // For each counter, a bit for each range that it has been in. Long cases have the last bit.
  std::vector<std::uint16_t> ranges_;
  std::unordered_map<std::uint32_t, std::uint64_t> nearest_;  // By the site. 0 once it was equal.
  std::size_t size_ = 0;
  std::vector<bool> is_counted_;
};

}  // namespace crosscheck::fuzzing
