// The order of these lists gives a stored input's first byte its meaning.
#pragma once

#include "crosscheck/fuzz/target.hpp"
#include "crosscheck/problems/problems.hpp"

namespace crosscheck::fuzz {

inline std::vector<Problem> marble_problems() {
  return {builtin_problem("13459"), builtin_problem("13460"), builtin_problem("15644"),
          builtin_problem("15653")};
}

inline std::vector<Problem> othello_problems() {
  const Problem& judged = builtin_problem("15671");
  Problem full = *judged.full_rules;
  full.name += " --full-rules";
  return {judged, full};
}

inline std::vector<Problem> all_problems() {
  std::vector<Problem> problems = marble_problems();
  for (const Problem& problem : othello_problems()) problems.push_back(problem);
  return problems;
}

}  // namespace crosscheck::fuzz
