// Which code of a C or C++ program a run reaches. It needs Clang, or GCC 12 or later.
#pragma once

#include "crosscheck/harness/programs/program.hpp"

namespace crosscheck {

// The solution, built so that each run tells its edges.
Solution with_edge_counts(Solution solution);

// An edge is a jump from one block of code to another.
struct CoveredEdge {
  std::uint16_t slot;        // Below edge_slots. It is the same in every run of one build.
  std::uint8_t count_class;  // The number of bits in how often it was taken, from 1 to 6.
};
inline constexpr std::size_t edge_slots = 8192;

// None unless the run came to a normal end.
std::vector<CoveredEdge> edges_in(const RunResult& run);

}  // namespace crosscheck
