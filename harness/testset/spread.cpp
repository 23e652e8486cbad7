#include "crosscheck/harness/testset/spread.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include <fmt/format.h>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/testset/answerer.hpp"

namespace crosscheck {
namespace {

// Whatever the problem makes when left to itself, which takes in a folder's own generators.
constexpr Size any_size = -1;
constexpr std::array<Size, 20> ladder = {7, 1, 3, 5, any_size, 2, 6, 0, 4, any_size,
                                         7, 2, 3, 1, any_size, 4, 2, 5, 3, any_size};
constexpr Size modest_size = 4;

constexpr std::size_t draws_at_once = 2 * ladder.size();
constexpr std::size_t most_barren_draws = 400;
// Beyond the first, a set grows by modest cases alone.
constexpr std::size_t ample_bytes = std::size_t{128} << 20;
constexpr std::size_t most_set_bytes = std::size_t{1} << 30;
// The ranked cases of a set have the streams below this one.
constexpr std::uint64_t first_stream = std::uint64_t{1} << 40;

Size size_of_draw(const Problem& problem, std::uint64_t number, bool stays_modest) {
  if (!problem.domain->abilities().takes_size) return any_size;
  const Size size = ladder[number % ladder.size()];
  if (!stays_modest) return size;
  return size == any_size ? modest_size : std::min(size, modest_size);
}

Case draw(const Problem& problem, std::uint64_t seed, std::uint64_t number, Size size) {
  Random random(seed, first_stream + number);
  if (size == any_size) {
    // Such a problem's sizes come in a turn of their own, in which the first are all small.
    return problem.domain->generate_nth(random, number % 2 == 0 ? number / 2 : random.below(64));
  }
  // One case of a large size may still have a short list, or small numbers.
  constexpr int tries_for_the_limits = 6;
  int tries = size > modest_size ? 2 : 1;
  if (number % ladder.size() == 0) tries = tries_for_the_limits;
  Case longest;
  for (; tries > 0; --tries) {
    Case input = problem.domain->generate_sized(random, size);
    if (input.text.size() > longest.text.size()) longest = std::move(input);
  }
  return longest;
}

const char* size_name(std::string_view input) {
  if (input.size() < 1000) return "small";
  return input.size() < 100'000 ? "medium" : "large";
}

}  // namespace

std::vector<TestCase> spread_of_sizes(const Problem& problem, const TestSetPlan& plan,
                                      std::size_t count, std::span<const TestCase> taken) {
  std::unordered_set<std::uint64_t> seen;
  for (const TestCase& each : taken) seen.insert(fingerprint(each.input));
  Answerer answerer(problem, plan.jobs);
  std::vector<TestCase> cases;
  std::size_t bytes = 0;
  std::size_t too_hard = 0;
  for (std::uint64_t drawn = 0, barren = 0; cases.size() < count && barren < most_barren_draws;) {
    plan.listener.progress(fmt::format("making case {} of {}", cases.size() + 1, count));
    // Once the reference has often given up, more large draws would be in vain.
    const bool stays_modest = bytes > ample_bytes || too_hard > ladder.size();
    std::vector<Case> inputs(std::min(count - cases.size(), draws_at_once));
    parallel_for(plan.jobs, inputs.size(), [&](std::uint64_t i) {
      inputs[i] =
          draw(problem, plan.seed, drawn + i, size_of_draw(problem, drawn + i, stays_modest));
    });
    drawn += inputs.size();
    barren += inputs.size();

    std::erase_if(inputs,
                  [&](const auto& each) { return !seen.insert(fingerprint(each.text)).second; });
    std::vector<std::optional<Answer>> answers = answerer.answer(inputs);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      std::optional<Answer>& answer = answers[i];
      too_hard += answer ? 0 : 1;
      if (!answer) continue;
      barren = 0;
      bytes += inputs[i].text.size() + answer->text.size();
      cases.push_back({profile_of(problem, inputs[i]), size_name(inputs[i].text),
                       std::move(answer->text), answer->is_verified});
    }
    if (bytes > most_set_bytes) {
      throw Error(fmt::format("{} cases already take {} MB; ask for fewer with --count",
                              cases.size(), bytes >> 20));
    }
  }
  if (too_hard > 0) {
    plan.listener.note(fmt::format(
        "the set does not reach the limits: the reference was too slow for {} of the cases drawn. "
        "Add a fast solution, such as engine.cpp, to answer those",
        too_hard));
  }
  return cases;
}

}  // namespace crosscheck
