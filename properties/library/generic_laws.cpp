#include "crosscheck/properties/library/generic_laws.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/io/text/cases.hpp"
#include "crosscheck/harness/verify.hpp"
#include "crosscheck/judge/escape.hpp"
#include "crosscheck/judge/input_error.hpp"

namespace crosscheck::properties {
namespace {

using Input = std::string_view;

constexpr int differential_cases = 2000;
// Beyond this, the laws that do many times a solver's work on a case do less.
constexpr std::size_t short_case_bytes = 4096;

Fault invalid(const Problem& problem, std::string_view maker, Input made) {
  try {
    problem.domain->validate(made);
    return std::nullopt;
  } catch (const InputError& error) {
    return fmt::format("{} gave an invalid case\n{}{}", maker, made, error.message("case"));
  }
}

Fault generated_cases_are_valid(const Problem& problem, Input input) {
  if (Fault fault = invalid(problem, "generate", input)) return fault;
  // A reader's cases are checked already, and its uniform ones are large.
  if (problem.domain->abilities().is_systematic && input.size() <= short_case_bytes)
    return std::nullopt;
  Random random = random_for(input);
  return invalid(problem, "generate_uniform", problem.domain->generate_uniform(random).text);
}

Fault mutated_cases_are_valid(const Problem& problem, Input input) {
  Random random = random_for(input);
  std::string variant(input);
  for (int generation = 0; generation < 4; ++generation) {
    variant = problem.domain->mutate({variant}, random).text;
    if (Fault fault = invalid(problem, "mutate", variant)) return fault;
  }
  return std::nullopt;
}

Fault shrunk_cases_are_valid(const Problem& problem, Input input) {
  if (input.size() > short_case_bytes) return std::nullopt;
  for (const std::string& step : problem.domain->steps_from(input)) {
    if (step == input) return "shrink_steps gave the same case";
    if (Fault fault = invalid(problem, "shrink_steps", step)) return fault;
  }
  return std::nullopt;
}

Fault decoded_cases_are_valid(const Problem& problem, Input input) {
  if (problem.domain->abilities().encodes) {
    const std::string decoded = problem.domain->decode(problem.domain->encode(input)).text;
    if (decoded != input) return "decode does not undo encode, but gives\n" + decoded;
  }
  Random random = random_for(input);
  Bytes bytes(random.between(0, 64));
  for (std::uint8_t& byte : bytes) byte = random.between(0, 255);
  return invalid(problem, "decode", problem.domain->decode(bytes).text);
}

Fault reading_undoes_printing(const Problem& problem, Input input) {
  const std::string again = problem.reading.reprint(input);
  if (again != input) return "read and printed again, it is\n" + again;
  return std::nullopt;
}

// One byte changed, dropped or added: validate accepts some of these, and none was printed.
std::string edited(Input input, Random& random) {
  std::string text(input);
  if (text.empty()) return text;
  const std::size_t at = random.below(text.size());
  const std::size_t dropped = random.below(2);
  const std::size_t added = random.below(2);
  return text.replace(at, dropped, added, random.pick(input));
}

Fault solve_reads_what_validate_accepts(const Problem& problem, Input input) {
  Random random = random_for(input);
  for (int attempt = 0; attempt < (input.size() > short_case_bytes ? 1 : 20); ++attempt) {
    const std::string text = attempt == 0 ? std::string(input) : edited(input, random);
    if (invalid(problem, "", text)) continue;
    const std::string read = Cases(problem, text_source(text)).only().text();
    const auto& reprint = problem.reading.reprint;
    if (reprint ? reprint(read) != reprint(text) : read != text) {
      return fmt::format("validate accepts\n{}and solve reads it as\n{}", text, read);
    }
  }
  return std::nullopt;
}

// The two outputs come of two runs, so with no checker this still catches state that is left over.
Fault checker_accepts_the_answer(const Problem& problem, Input input) {
  const auto& solve = reference_affords(problem, input) ? problem.reference : problem.engine;
  const std::string answer = solve(input);
  const std::string again = solve(input);
  const Verdict verdict = problem.check(input, again, answer);
  if (verdict.accepted()) return std::nullopt;
  return fmt::format("the checker rejects {}, given the answer {} from an earlier run: {}",
                     excerpt(again), excerpt(answer), verdict.reason);
}

Fault batches_get_the_same_answers(const Problem& problem, Input input) {
  const std::vector<std::string> batch = batch_around(problem, input);
  std::string text;
  for (const std::string& each : batch) text += each;
  std::string answers;
  if (!problem.fast.answer_tidy(text, answers)) return "the tidy path refuses a batch around it";
  std::string_view rest = answers;
  for (const std::string& each : batch) {
    const std::string alone = problem.engine(each);
    if (!rest.starts_with(alone)) {
      return fmt::format("in its batch,\n{}gets {}, and alone {}", each,
                         excerpt(rest.substr(0, alone.size())), excerpt(alone));
    }
    rest.remove_prefix(alone.size());
  }
  return rest.empty() ? std::nullopt
                      : Fault("after the answers to its batch comes " + excerpt(rest));
}

}  // namespace

Random random_for(std::string_view input) { return Random(std::hash<std::string_view>()(input)); }

std::vector<std::string> batch_around(const Problem& problem, std::string_view input) {
  Random random = random_for(input);
  const int most = random.percent(50) ? 40 : 600;
  std::vector<std::string> batch(random.between(1, most));
  for (std::string& each : batch) each = problem.domain->generate_small(random).text;
  batch[random.below(batch.size())] = input;
  return batch;
}

std::vector<Law> generic_laws(const Problem& problem) {
  std::vector<Law> laws = {
      {problem, "differential", find_difference, differential_cases, true},
      {problem, "generated_cases_are_valid", generated_cases_are_valid},
      {problem, "mutated_cases_are_valid", mutated_cases_are_valid},
      {problem, "decoded_cases_are_valid", decoded_cases_are_valid},
      {problem, "solve_reads_what_validate_accepts", solve_reads_what_validate_accepts},
      {problem, "checker_accepts_the_answer", checker_accepts_the_answer}};
  // Without the part that it is about, a law could not fail.
  if (problem.domain->abilities().has_steps) {
    laws.push_back({problem, "shrunk_cases_are_valid", shrunk_cases_are_valid});
  }
  if (problem.reading.reprint) {
    laws.push_back({problem, "reading_undoes_printing", reading_undoes_printing});
  }
  if (problem.fast.answer_tidy) {
    laws.push_back({problem, "batches_get_the_same_answers", batches_get_the_same_answers, 4});
  }
  for (const FastLaw<Input>& law : problem.fast.laws) {
    laws.push_back({problem, law.name, [check = law.check](const Problem& each, Input input) {
                      return check(input, each.engine(input));
                    }});
  }
  return laws;
}

}  // namespace crosscheck::properties
