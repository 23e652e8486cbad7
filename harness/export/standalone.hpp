// What an exported program gets in place of describe.hpp and problem.hpp: only as much of a problem
// as a judge's programs need. It is C++17, and is never compiled into the harness itself.
#pragma once

#include "crosscheck/judge/description.hpp"

namespace crosscheck {

struct Problem {
  using Input = std::string_view;

  std::function<void(Input)> validate;
  std::function<std::string(Input)> reference;
  std::function<std::string(Input)> engine;  // Empty if the description has no `fast`.
  std::function<Verdict(Input, std::string_view output, std::string_view answer)> check;
  std::vector<Mistake<Input>> mistakes;
};

template <class D>
using FastCall = decltype(std::declval<const D&>().fast(std::declval<described::CaseOf<D>>()));

template <class D>
Problem describe(const D& d) {
  Problem problem;
  problem.validate = [d](auto input) { described::validate(d, input); };
  problem.reference = [d](auto input) { return d.reference(described::parse(d, input)); };
  if constexpr (described::compiles<FastCall, D>) {
    problem.engine = [d](auto input) { return d.fast(described::parse(d, input)); };
  }
  problem.check = [d](auto... texts) { return described::check(d, texts...); };
  problem.mistakes = described::mistakes(d);
  return problem;
}

}  // namespace crosscheck
