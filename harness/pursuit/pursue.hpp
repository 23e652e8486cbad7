// The one pipeline: search, confirm, shrink, save.
//
// A hunt, a law, a fuzzer's finding and a disagreement in `solve` or `gen` all go through here.
// They differ in where their cases come from, and in the Subject and the Oracle behind their
// Workers. Before a long failure is shrunk, it is traded for a new small one if there is one.
#pragma once

#include "crosscheck/harness/pursuit/reduce.hpp"
#include "crosscheck/harness/pursuit/search.hpp"

namespace crosscheck {

struct Finding {
  Trial trial;
  bool varies = false;              // Whether runs on one case differed.
  std::optional<ShrinkEnd> shrunk;  // See Reduction.
  std::optional<fs::path> file;     // If it could be saved...
  std::string why_not_saved;        // ...and if not.
  // If nothing validates cases: the shortest failing one that the user's own files or generator
  // gave.
  std::optional<std::string> generated_input;
};

struct PursuitPlan {
  Budget budget;
  double shrink_seconds = 0;  // With none, the failure is reported as it was found.
  fs::path folder;            // Of saved failures. If it is empty, nothing is saved.
  bool is_thorough = false;   // Whether a long case is worth that time even if it shrinks slowly.
  std::function<void(const Trial&)> on_trial = [](const Trial&) {};
};

struct Pursuit {
  Search search;
  // The shrunk failure. If the search has none, a failure that did not come again, if any.
  std::optional<Finding> finding;
};

// Makes the search's failure the finding, as it is, and saves it. For a pursuit that was cut short.
void keep_failure(const Problem& problem, const fs::path& folder, Pursuit& so_far);

// Goes on from `so_far`, and keeps that and the saved file at the best case at every moment. So
// nothing is lost if Ctrl-C ends it.
void pursue(const Problem& problem, Workers& workers, const CaseSource& source,
            const PursuitPlan& plan, Pursuit& so_far);

}  // namespace crosscheck
