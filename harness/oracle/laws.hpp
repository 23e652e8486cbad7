// Holds a solution to the laws of a format, by running it on changed cases. This needs no answer.
#pragma once

#include <deque>

#include "crosscheck/harness/format/laws/laws.hpp"
#include "crosscheck/harness/oracle/oracle.hpp"

namespace crosscheck {

// Any number of threads may use it.
class Laws {
 public:
  struct Entry {
    format::Law law;
    mutable std::atomic<std::uint64_t> cases_tried = 0;
  };

  // Throws an InputError at the place in the format that is wrong.
  Laws(format::Format own_format, std::function<bool()> own_is_late);

  // How often each has been tried. Nothing after a failure, whose reruns would be counted too.
  [[nodiscard]] Strings remarks() const;

  const format::Format format;
  const std::function<bool()> is_late;  // Whether the search should have ended by now.
  std::deque<Entry> entries;
  mutable std::atomic<bool> has_seen_failure = false;
};

// Judges as `usual` does, and then by the problem's laws. It throws an Error if the right answers
// break one. The problem must outlive it.
std::unique_ptr<Oracle> with_laws(const Problem& problem, std::unique_ptr<Oracle> usual);

}  // namespace crosscheck
