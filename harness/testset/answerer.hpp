#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/oracle/answers.hpp"
#include "crosscheck/harness/oracle/reach.hpp"

namespace crosscheck {

// The answer to write for a case, or nothing if every witness is too slow for it.
std::optional<Answer> answer_to_write(const Problem& problem, const Case& input);

// Answers many cases well enough to choose among them, without waiting again and again on a brute
// force. The number of threads has no say in which cases it tries.
class Answerer {
 public:
  Answerer(const Problem& problem, int jobs) : problem_(problem), jobs_(jobs) {}

  std::vector<std::optional<std::string>> first_answers(std::span<const Case> inputs);

 private:
  const Problem& problem_;
  int jobs_;
  Reach reach_;
};

}  // namespace crosscheck
