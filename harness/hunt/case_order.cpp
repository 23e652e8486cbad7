#include "crosscheck/harness/hunt/case_order.hpp"

#include "crosscheck/harness/oracle/stored_answers.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/verify.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::hunt {
namespace {

constexpr std::uint64_t strongest_cases = 300;

Case vetted(const Problem& problem, Case input) {
  if (problem.domain->abilities().is_systematic || is_valid(problem, input.text)) return input;
  throw Error(problem.name + " made an invalid case: " + escaped(input.text));
}

std::optional<Case> stored_case(const Problem& problem, std::span<const StoredTest> tests,
                                std::uint64_t index) {
  if (index < tests.size()) return read_test(problem, tests[index]);
  std::optional<std::string> text = problem.corpus.seeded_tests[index - tests.size()]();
  return text ? std::optional(Case{std::move(*text)}) : std::nullopt;
}

}  // namespace

CaseSource strongest_first(const Problem& problem, std::uint64_t seed) {
  const Domain& domain = *problem.domain;
  const std::vector<StoredTest> tests = in_order_of_running(problem.corpus.tests);
  const std::uint64_t stored = tests.size() + problem.corpus.seeded_tests.size();
  std::vector<std::string> starters = problem.corpus.starters();
  if (starters.empty()) starters = problem.corpus.hard_cases();

  const auto make = [=, &problem, &domain](std::uint64_t index) -> Case {
    if (index >= stored && index - stored < starters.size()) return {starters[index - stored]};
    Random random(seed, index);
    if (index < stored) {
      std::optional<Case> input = stored_case(problem, tests, index);
      return input ? std::move(*input) : domain.generate_nth(random, 0);
    }
    if (starters.empty() || index % 2 == 0) return domain.generate_nth(random, index - stored);
    const Case parent = {random.pick(starters)};
    return domain.mutate(parent, random);
  };
  const std::uint64_t size = domain.abilities().is_endless ? any_count : std::max(stored, 1UL);
  return {[make, &problem](std::uint64_t index) { return vetted(problem, make(index)); }, size,
          stored, std::min(size, stored + strongest_cases)};
}

CaseSource uniform(const Problem& problem, std::uint64_t seed) {
  const auto make = [&problem, seed](std::uint64_t index) {
    Random random(seed, index);
    return vetted(problem, problem.domain->generate_uniform(random));
  };
  return {.at = make, .strongest = strongest_cases};
}

CaseSource saved_first(std::vector<Case> saved, CaseSource rest, std::uint64_t skipped) {
  const std::uint64_t count = saved.size();
  const auto moved = [&](std::uint64_t place) {
    return place == any_count ? place : count + place - std::min(place, skipped);
  };
  return {[saved = std::move(saved), at = std::move(rest.at), skipped](std::uint64_t index) {
            return index < saved.size() ? saved[index] : at(index - saved.size() + skipped);
          },
          moved(rest.size), moved(rest.stored), moved(rest.strongest)};
}

}  // namespace crosscheck::hunt
