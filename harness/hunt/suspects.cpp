#include "crosscheck/harness/hunt/suspects.hpp"

#include <algorithm>

namespace crosscheck::hunt {
namespace {

constexpr double least_agreement = 0.75;
constexpr std::size_t least_explained = 5;

std::string_view first_token(std::string_view text) {
  const std::vector<std::string_view> all = tokens(text);
  return all.empty() ? "" : all.front();
}

}  // namespace

std::vector<Suspect> all_suspects(const Problem& problem) {
  std::vector<Suspect> all = problem.mistakes;
  if (problem.relatives) std::ranges::move(problem.relatives(), std::back_inserter(all));
  return all;
}

// Two right outputs are alike, however they differ. So are two that begin with the same wrong
// token, where the rest is a witness that could have been chosen in many ways.
bool explains(const Problem& problem, const Suspect& suspect, const Trial& trial) {
  const std::string& expected = trial.expected.value();
  const std::string output = suspect.solve(trial.input.text);
  if (!trial.failed()) return problem.check(trial.input.text, output, expected).accepted();
  if (trial.outcome != Outcome::wrong_answer) return false;
  if (tokens(output) == tokens(trial.run.out)) return true;
  return problem.check.is_custom && first_token(output) == first_token(trial.run.out) &&
         first_token(output) != first_token(expected) &&
         tokens(output).size() == tokens(trial.run.out).size();
}

std::optional<Resemblance> closest_suspect(const Problem& problem, std::span<const Trial> failures,
                                           std::span<const Trial> passes,
                                           const std::function<bool()>& is_late) {
  std::optional<Resemblance> closest;
  double to_beat = least_agreement;
  for (Suspect& suspect : all_suspects(problem)) {
    if (is_late()) return std::nullopt;
    // Agreement only falls from here, so most suspects are out after a few cases.
    Resemblance each = {std::move(suspect), failures.size()};
    const auto agreement = [&] {
      return static_cast<double>(each.failures_explained) /
             static_cast<double>(failures.size() + each.passes_failed);
    };
    for (const Trial& trial : failures) {
      if (agreement() > to_beat && !explains(problem, each.suspect, trial))
        --each.failures_explained;
    }
    for (const Trial& trial : passes) {
      if (agreement() > to_beat && !explains(problem, each.suspect, trial)) ++each.passes_failed;
    }
    if (agreement() <= to_beat || each.failures_explained < least_explained) continue;
    to_beat = agreement();
    closest = std::move(each);
  }
  return closest;
}

}  // namespace crosscheck::hunt
