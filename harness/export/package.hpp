// What a problem must offer to be exported as a package for a judge.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "crosscheck/harness/testset/build.hpp"
#include "crosscheck/harness/testset/output_folder.hpp"

namespace crosscheck {

inline constexpr std::size_t most_statement_bytes = 16 << 20;

// Paths start at the root of the package. `problem` is the one that is being exported.
class Package {
 public:
  using Files = std::vector<OutputFile>;
  using Keys = std::map<std::string, std::string>;

  // What goes into Kattis's problem.yaml, beside the name and the memory limit.
  struct Settings {
    Keys keys;
    Keys limits;
  };

  virtual ~Package() = default;

  // In LaTeX, without the samples. Empty if it has none.
  [[nodiscard]] virtual std::string statement() const = 0;

  // Kattis's input_validators/ and output_validators/.
  [[nodiscard]] virtual Files validators(const Problem& problem,
                                         const Listener& listener) const = 0;
  // Tells how output is judged, and who made the problem. It may move cases into groups by changing
  // their names, which are paths from data/, and add the files that these need.
  [[nodiscard]] virtual Settings arrange(const Problem& problem, std::span<TestCase> cases,
                                         Files& files) const = 0;
  // Kattis's submissions/, each under the verdict that it gets on the cases. Samples come first.
  [[nodiscard]] virtual Files solutions(const Problem& problem, std::span<const TestCase> cases,
                                        std::size_t samples, const TestSetPlan& plan) const = 0;

  // Asked only of a problem that has a checker: checker/checker.cpp in testlib's protocol, or else
  // its sources with the scripts checker/build and checker/run.
  [[nodiscard]] virtual Files testlib_checker() const = 0;
};

// One line for each key.
std::string as_yaml(const Package::Keys& keys, std::string_view indent = "");

}  // namespace crosscheck
