// A solution and an interactor that talk to each other on their standard streams.
//
// Each runs in a Runner of its own, with its own limits. All that they say passes through this
// process, which thus knows the transcript, and who ended first.
#pragma once

#include <functional>

#include "crosscheck/harness/programs/run.hpp"

namespace crosscheck {

struct Dialogue {
  RunResult solution;  // Its `out` is all that it said.
  RunResult interactor;
  // Lines of the interactor start with "< ", and those of the solution with "> ". Of a long
  // dialogue it has the start and the end.
  std::string transcript;

  // The solution had gone, and the interactor was left to read the end of its input. If not,
  // nothing that it did is a result of how the solution ended.
  bool interactor_was_left = false;
  bool is_deadlocked = false;  // Each waited for the other, so the solution was stopped.
  bool is_endless = false;     // The interactor was still replying when its own time ran out.
};

// Runs its program with this link, and returns when that has ended.
using Party = std::function<RunResult(Link&)>;

// The solution is stopped as soon as the interactor has ended in a way that `ends_it` holds for, or
// it has said more than `limits` allow. Time in which neither side works counts as idle for the one
// that is not reading, so give each a Runner that does not count idle time itself.
Dialogue converse(const Party& solution, const Party& interactor, const RunLimits& limits,
                  const std::function<bool(const RunResult&)>& ends_it);

}  // namespace crosscheck
