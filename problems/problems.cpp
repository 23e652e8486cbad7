#include "crosscheck/problems/problems.hpp"

#include <array>
#include <stdexcept>

#include "crosscheck/problems/marble/description.hpp"
#include "crosscheck/problems/othello/description.hpp"

namespace crosscheck {

std::span<const Problem> builtin_problems() {
  static const std::array<Problem, 5> problems = {
      marble::problem("13459", "marble1", "Marble Escape 1: whether 10 tilts can win",
                      marble::boj_13459),
      marble::problem("13460", "marble2", "Marble Escape 2: the fewest tilts, up to 10",
                      marble::boj_13460),
      marble::problem("15644", "marble3", "Marble Escape 3: the fewest tilts, up to 10, and a path",
                      marble::boj_15644),
      marble::problem("15653", "marble4", "Marble Escape 4: the fewest tilts, with no limit",
                      marble::boj_15653),
      othello::problem()};
  return problems;
}

const Problem& builtin_problem(std::string_view name) {
  for (const Problem& problem : builtin_problems()) {
    if (problem.name == name) return problem;
  }
  throw std::out_of_range("no problem " + std::string(name));
}

}  // namespace crosscheck
