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
  explicit Laws(format::Format own_format);

  // How often each has been tried.
  [[nodiscard]] Strings remarks() const;

  const format::Format format;
  std::deque<Entry> entries;
};

// Judges as `usual` does, and then by the problem's laws. It throws an Error if the right answers
// break one. The problem must outlive it.
std::unique_ptr<Oracle> with_laws(const Problem& problem, std::unique_ptr<Oracle> usual);

}  // namespace crosscheck
