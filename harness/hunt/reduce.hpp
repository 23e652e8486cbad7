#pragma once

#include "crosscheck/harness/hunt/confirm.hpp"

namespace crosscheck::hunt {

// A slow program is tried on only so many of each case's shrink steps, which come boldest first.
inline constexpr std::size_t bold_steps = 100;

enum class Shrunk {
  partly,  // Or not at all.
  until_time_ran_out,
  by_bold_steps,
  fully,
};

constexpr bool is_minimal(Shrunk shrunk) { return shrunk >= Shrunk::by_bold_steps; }

struct Reduction {
  Confirmation smallest;
  Shrunk shrunk = Shrunk::partly;
};

// Shrinks a confirmed failure to a valid case with the same verdict, and confirms that too.
// `usual_cpu_seconds` is the most that a passing run has taken.
Reduction reduce(Workers& workers, const Confirmation& failure, double usual_cpu_seconds);

}  // namespace crosscheck::hunt
