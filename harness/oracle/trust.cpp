#include "crosscheck/harness/oracle/trust.hpp"

#include <fmt/format.h>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/oracle/stored_answers.hpp"
#include "crosscheck/harness/programs/symptoms.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck {
namespace {

void require_passing(const Problem& problem, const Listed& listed, const StoredTest& test) {
  const std::optional<Case> input = test.answer ? read_test(problem, test) : std::nullopt;
  if (!input) return;
  const bool is_owed = test.is_sample && listed.role == Listed::Role::reference;
  if (!listed.witness->affords(input->text, is_owed ? Patience::full : Patience::usual)) return;
  const Attempt own = attempt(listed, input->text);
  require_agreement(problem, input->text, attempt(witnesses_of(problem).front(), input->text), own);
  if (!has_no_text(own.text)) listed.witness->trust.has_printed = true;
}

// Gives the first cases of a series to `more`, until that returns false. They are the same on
// every run. There are none if the problem has no way to make cases.
void try_generated_cases(const Problem& problem, std::uint64_t count,
                         const std::function<bool(const std::string&)>& more) {
  for (std::uint64_t number = 0; number < count && problem.domain->abilities().is_endless;
       ++number) {
    Random random(0, number);
    if (!more(problem.domain->generate_nth(random, number).text)) return;
  }
}

void require_agreement_with_reference(const Problem& problem, const Listed& listed) {
  constexpr std::uint64_t cases_before_the_first_large_one = 15;
  const Listed reference = {problem.reference.operator->(), Listed::Role::reference};
  try_generated_cases(problem, cases_before_the_first_large_one, [&](const std::string& input) {
    if (reference.witness->affords(input, Patience::usual) &&
        listed.witness->affords(input, Patience::one_try)) {
      require_agreement(problem, input, attempt(reference, input), attempt(listed, input));
    }
    return true;
  });
}

}  // namespace

void require_trust(const Problem& problem, const Listed& listed, Tests tests) {
  constexpr double quick_seconds = 1;
  if (!listed.is_program()) return;
  Witness::Trust& trust = listed.witness->trust;
  const std::scoped_lock lock(trust.mutex);
  if (trust.tests_left && tests == Tests::quick_ones) return;

  std::vector<StoredTest> left;
  if (trust.tests_left) {
    left = *trust.tests_left;
  } else {
    if (listed.role != Listed::Role::reference) require_agreement_with_reference(problem, listed);
    left = in_order_of_running(problem.corpus.tests);
    std::ranges::reverse(left);
  }
  for (const Stopwatch clock; !left.empty(); left.pop_back()) {
    const bool is_late = tests == Tests::quick_ones && clock.seconds() > quick_seconds;
    if (is_late && !left.back().is_sample) break;
    require_passing(problem, listed, left.back());
  }
  trust.tests_left = std::move(left);
}

void require_some_output(const Problem& problem, const Attempt& given, std::string_view input) {
  constexpr std::uint64_t most_cases = 200;
  Witness& witness = *given.by.witness;
  std::atomic<bool>& has_printed = witness.trust.has_printed;
  if (has_printed || !given.by.is_program()) return;

  const auto stays_silent = [&](const std::string& other) {
    return !witness.affords(other, Patience::usual) ||
           has_no_text(witness.answer(other, Start::warm));
  };
  bool is_silent = has_no_text(given.text);
  for (const StoredTest& test : problem.corpus.tests) {
    const std::optional<Case> other = is_silent ? read_test(problem, test) : std::nullopt;
    if (other) is_silent = stays_silent(other->text);
  }
  try_generated_cases(problem, is_silent ? most_cases : 0,
                      [&](const std::string& other) { return is_silent = stays_silent(other); });
  if (is_silent) {
    throw PartFailure(
        fmt::format("the {} prints nothing, on this case and on every other that was tried. If it "
                    "writes its answer to a file, name that with --output-file",
                    given.by.name()),
        input);
  }
  has_printed = true;
}

bool require_a_refusal(const Problem& problem, std::string_view input, std::string_view answer) {
  if (problem.check.comparison) return true;
  if (has_no_text(answer)) return false;
  const auto refuses = [&](const std::string& output) {
    try {
      return !problem.check(input, output, answer).accepted();
    } catch (const Error&) {
      return true;  // It was not written for such an output, but neither does it let it pass.
    }
  };
  const std::string text(answer);
  if (refuses("-987654321 " + text + text) || refuses("plainly wrong\n") || refuses(""))
    return true;
  const fs::path& program = problem.check.program;
  if (problem.check.may_accept_all) {
    problem.notes.add("on some tests the checker " + shown(program) +
                      " accepts even 'plainly wrong'");
    return true;
  }
  throw PartFailure(
      fmt::format("the checker {} accepts every output, even an empty one and 'plainly wrong'. {}",
                  program.empty() ? "of " + problem.name : shown(program),
                  program.empty() ? "It must return Verdict::wrong for a wrong one"
                                  : "Only its exit code counts, and not what it prints"),
      input);
}

}  // namespace crosscheck
