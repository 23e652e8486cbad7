// A property suite for any problem. A whole test program is
//
//   int main(int argc, char** argv) { return crosscheck::properties::run(problems, argc, argv); }
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/harness/problem.hpp"

namespace crosscheck::properties {

// What is wrong, with the values that show it. No value means that the law holds.
using Fault = std::optional<std::string>;

// Something that holds for every case that `problem` generates. It runs as the GoogleTest test
// PROBLEM.NAME.
struct Law {
  Problem problem;
  std::string name;
  // An exception counts as a fault.
  std::function<Fault(const Problem&, std::string_view input)> check;
  // How many cases a run without --cases or --seconds tries.
  int cases = 200;
  // Such a law also gets the hard cases, the starters, and saved cases that are invalid.
  bool compares_solvers = false;
};

// For a law that makes choices of its own: the same case gets the same choices.
Random random_for(std::string_view input);

// Up to a few hundred cases with `input` among them, for solvers that take many at once.
std::vector<std::string> batch_around(const Problem& problem, std::string_view input);

// What a suite may have beside the laws that hold for every problem.
struct Extras {
  std::vector<Law> laws;
  // FOLDER/PROBLEM/*.in are replayed, and judged by the .ans files beside them.
  std::filesystem::path regressions;
};

// Returns the program's exit code: 0 if every law holds, 1 if one does not, 2 for bad usage.
int run(std::span<const Problem> problems, int argc, char** argv, const Extras& extras = {});

inline int run(const Problem& problem, int argc, char** argv, const Extras& extras = {}) {
  return run({&problem, 1}, argc, argv, extras);
}

}  // namespace crosscheck::properties
