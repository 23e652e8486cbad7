#include "crosscheck/harness/support/plant.hpp"

#include <algorithm>

namespace crosscheck {

std::optional<Problem> with_mistake(Problem problem, std::string_view name) {
  const auto mistake = std::ranges::find(problem.mistakes, name, &Mistake<Problem::Input>::name);
  if (mistake == problem.mistakes.end()) return std::nullopt;
  problem.engine = mistake->solve;
  problem.fast.answer_tidy = nullptr;
  // A mistaken solver may give another right answer, and that is not its mistake.
  problem.check.canonical_answers = false;
  return problem;
}

}  // namespace crosscheck
