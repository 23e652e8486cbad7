#pragma once

#include "crosscheck/harness/export/package.hpp"

namespace crosscheck::test {

// The source that `export` writes for one of the problem's mistakes.
inline std::string wrong_solution(const Problem& problem, const std::string& mistake) {
  TestCase catching;
  catching.catches = {mistake};
  return problem.package->solutions(problem, {&catching, 1}, 0, {}).back().text;
}

}  // namespace crosscheck::test
