#include "crosscheck/harness/verify.hpp"

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/oracle/answers.hpp"
#include "crosscheck/harness/oracle/attempt.hpp"

namespace crosscheck {
namespace {

std::optional<std::string> compare_tidy_path(const Problem& problem, std::string_view input,
                                             const Attempt& engine) {
  std::string answer;
  const bool answered = problem.fast.answer_tidy(input, answer);
  if (answered ? !engine.refusal && answer == engine.text : engine.refusal.has_value()) {
    return std::nullopt;
  }
  return labelled("engine", engine.text) +
         labelled("engine, many cases at once", answered ? answer : "refused");
}

}  // namespace

bool is_valid(const Problem& problem, std::string_view input) {
  try {
    problem.domain->validate(input);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

bool reference_affords(const Problem& problem, std::string_view input) {
  return problem.reference->affords(input, Patience::usual);
}

std::string verified_answer(const Problem& problem, std::string_view input) {
  return settled_answer(problem, input, Patience::full, Purpose::show).value().text;
}

std::optional<std::string> find_difference(const Problem& problem, std::string_view input) {
  std::vector<Attempt> attempts;
  for (const Listed& each : witnesses_of(problem)) {
    if (each.witness->affords(input, Patience::one_try)) attempts.push_back(attempt(each, input));
  }
  for (std::size_t other = 1; other < attempts.size(); ++other) {
    if (auto found = difference(problem, input, attempts[0], attempts[other])) return found;
  }
  if (attempts.empty()) return std::nullopt;

  // The rest is for a description, whose last witness is its engine.
  const Attempt& engine = attempts.back();
  const bool is_alone = attempts.size() == 1;
  if (is_alone && engine.refusal && is_valid(problem, input))
    return labelled("engine", engine.text);
  if (problem.fast.answer_tidy) {
    if (auto found = compare_tidy_path(problem, input, engine)) return found;
  }
  return is_alone || !problem.fast.compare_steps ? std::nullopt : problem.fast.compare_steps(input);
}

}  // namespace crosscheck
