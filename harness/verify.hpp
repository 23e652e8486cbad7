// Holds a problem's solvers against each other. oracle/answers.hpp has the rules.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/harness/problem.hpp"

namespace crosscheck {

// A bug in one of the solvers. what() shows both results.
class Disagreement : public std::runtime_error {
 public:
  Disagreement(std::string_view input, const std::string& results)
      : std::runtime_error(results), input_(input) {}

  [[nodiscard]] const std::string& input() const { return input_; }

  // How the case came about, which whoever made it adds on the way up. See Origin.
  std::optional<std::vector<long long>> origin;

 private:
  std::string input_;
};

// Whether the input keeps every promise of the statement.
bool is_valid(const Problem& problem, std::string_view input);

bool reference_affords(const Problem& problem, std::string_view input);

// The answer that both solvers give and the checker accepts, or the engine's if the reference
// cannot afford the case. Throws the InputError that they agree on, or a Disagreement.
std::string verified_answer(const Problem& problem, std::string_view input);

// Every comparison that the problem offers: whole answers, refusals, single steps and the tidy
// path. Tells the first difference, with both results.
std::optional<std::string> find_difference(const Problem& problem, std::string_view input);

}  // namespace crosscheck
