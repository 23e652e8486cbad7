// Examines someone's test set.
#pragma once

#include <string>
#include <vector>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/testset/build.hpp"

namespace crosscheck {

struct FaultyCase {
  std::string file;    // The case's input, relative to the folder.
  std::string reason;  // Escaped, and naming the file at fault.
};

struct Audit {
  [[nodiscard]] bool passes() const {
    return invalid.empty() && wrong_answers.empty() && gaps.mistakes.empty();
  }

  std::size_t cases = 0;
  std::vector<FaultyCase> invalid;
  std::vector<FaultyCase> wrong_answers;  // Missing ones too.
  std::vector<FaultyCase> duplicates;
  // Every valid input counts, as if its answer were right.
  Gaps gaps;
  std::size_t mistakes = 0;      // The known ones that could be run.
  std::string answer_extension;  // The one that the set uses.
};

// Reads each NAME.in under the folder, with NAME.ans or NAME.out. Throws an Error if there is none.
Audit audit(const Problem& whole, const fs::path& folder, int jobs, const Listener& listener = {});

}  // namespace crosscheck
