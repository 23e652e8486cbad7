// Runs the laws of every problem, and one more.
#include <optional>
#include <string>
#include <string_view>

#include "crosscheck/properties/library/suite.hpp"

using namespace crosscheck;

Problem crosscheck_problem();

namespace {

properties::Fault is_never_negative(const Problem& problem, std::string_view input) {
  const std::string answer = problem.engine(input);
  return answer.starts_with('-') ? properties::Fault("the answer is " + answer) : std::nullopt;
}

}  // namespace

int main(int argc, char** argv) {
  const Problem problem = crosscheck_problem();
  return properties::run(problem, argc, argv, {.laws = {{problem, "sign", is_never_negative}}});
}
