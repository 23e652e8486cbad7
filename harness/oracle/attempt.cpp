#include "crosscheck/harness/oracle/attempt.hpp"

#include <array>

#include <fmt/format.h>

#include "crosscheck/harness/oracle/stored_answers.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck {

std::string Listed::name() const {
  constexpr std::array roles = {"stored answer", "reference", "engine", "accepted submission"};
  const std::string name = roles.at(static_cast<std::size_t>(role));
  return is_program() ? name + ' ' + shown(witness->program()) : name;
}

std::vector<Listed> witnesses_of(const Problem& problem) {
  std::vector<Listed> all;
  all.reserve(3 + problem.accepted.size());
  const auto add = [&](const Problem::Solver& solver, Listed::Role role) {
    if (solver) all.push_back({solver.operator->(), role});
  };
  add(problem.stored_answers, Listed::Role::stored_answer);
  add(problem.reference, Listed::Role::reference);
  add(problem.engine, Listed::Role::engine);
  for (const Problem::Solver& each : problem.accepted) add(each, Listed::Role::accepted);
  return all;
}

Attempt attempt(const Listed& by, std::string_view input, Start start) {
  try {
    return {by, by.witness->answer(input, start)};
  } catch (const InputError& error) {
    return {by, fmt::format("refused: {}\n", error.message("input")), error};
  }
}

std::string labelled(std::string_view label, std::string_view result) {
  return fmt::format("{}:\n{}{}", label, result, result.ends_with('\n') ? "" : "\n");
}

std::optional<std::string> difference(const Problem& problem, std::string_view input,
                                      const Attempt& first, const Attempt& second) {
  const bool refused = first.refusal || second.refusal;
  const bool must_be_equal = refused || problem.check.canonical_answers;
  std::string objection;
  if (!refused && (problem.check.is_custom || !must_be_equal)) {
    const Verdict verdict = problem.check(input, second.text, first.text);
    if (!verdict.accepted()) objection = labelled("the checker", verdict.reason);
  }
  if (objection.empty() && (!must_be_equal || first.text == second.text)) return std::nullopt;
  return labelled(first.by.name(), first.text) + labelled(second.by.name(), second.text) +
         objection;
}

void require_agreement(const Problem& problem, std::string_view input, const Attempt& first,
                       const Attempt& second) {
  const std::optional<std::string> results = difference(problem, input, first, second);
  if (!results) return;
  const auto objection = [&] { return problem.check(input, second.text, first.text).reason; };
  const fs::path& checker = problem.check.program;

  if (first.text == second.text && !checker.empty()) {
    throw PartFailure(
        fmt::format("the checker {} refuses the answer of the {}, so one of the two is wrong: {}",
                    shown(checker), second.by.name(), objection()),
        input);
  }
  if (first.by.role == Listed::Role::stored_answer) {
    const StoredTest& test = *dynamic_cast<StoredAnswers&>(*first.by.witness).test_of(input);
    throw PartFailure(
        fmt::format("the {} fails the {} {}{}: {}\nEither it or the stored answer {} is wrong.",
                    second.by.name(), test.is_sample ? "sample" : "test", shown(test.input),
                    checker.empty() ? "" : ", says the checker " + shown(checker), objection(),
                    shown(*test.answer)),
        input);
  }
  if (first.by == second.by) {
    throw PartFailure(fmt::format("the {} gives different answers to one case", first.by.name()),
                      input);
  }
  throw Disagreement(input, *results);
}

}  // namespace crosscheck
