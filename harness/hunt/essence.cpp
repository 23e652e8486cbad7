#include "crosscheck/harness/hunt/essence.hpp"

#include <algorithm>
#include <set>

#include "crosscheck/harness/choices/shrink.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck::hunt {
namespace {

constexpr std::size_t most_essence_choices = 200;
constexpr double most_essence_seconds = 2;

struct Span {
  std::size_t start;
  std::size_t length;

  auto operator<=>(const Span&) const = default;
};

struct Variant {
  std::string input;
  std::optional<Span> changed;  // In the original, if nothing but one value has changed.
  long double distance;
};

// All of a narrow range. Of a wide one: its ends, the neighbours, and some of each size between.
std::set<long long> other_values(const Choice& choice, Random& random) {
  constexpr long double narrow = 8;
  std::set<long long> values = {choice.least, choice.most};
  if (static_cast<long double>(choice.most) - choice.least <= narrow) {
    for (long long value = choice.least; value < choice.most; ++value) values.insert(value);
  }
  if (choice.value > choice.least) values.insert(choice.value - 1);
  if (choice.value < choice.most) values.insert(choice.value + 1);
  const long long any = random.between(choice.least, choice.most);
  for (const long long value : {any, any % 1000, any % 10}) {
    values.insert(std::clamp(value, choice.least, choice.most));
  }
  values.erase(choice.value);
  return values;
}

std::optional<Span> changed_value(std::string_view before, std::string_view after,
                                  long long value) {
  const std::size_t at = std::ranges::mismatch(before, after).in1 - before.begin();
  const std::size_t start = at == 0 ? 0 : before.find_last_of(" \n", at - 1) + 1;
  const std::size_t end = before.find_first_of(" \n", start);
  const std::size_t end_after = after.find_first_of(" \n", start);
  if (end == std::string::npos || end_after == std::string::npos ||
      before.substr(end) != after.substr(end_after)) {
    return std::nullopt;
  }
  const std::string_view word = before.substr(start, end - start);
  const bool is_real = word.find_first_not_of("-.0123456789") == std::string::npos &&
                       word.find('.') != std::string::npos && word.back() != '.';
  if (is_real || word == std::to_string(value)) return Span{start, word.size()};
  return before.substr(at + 1) == after.substr(at + 1) ? std::optional(Span{at, 1}) : std::nullopt;
}

std::vector<Variant> variants_of(const Recipe& recipe, const std::string& input) {
  const Recording& choices = recipe.choices;
  if (choices.size() > most_essence_choices) return {};
  Random random(0);
  std::vector<Variant> variants;
  for (std::size_t at = 0; at < choices.size(); ++at) {
    const long long own = choices[at].value;
    for (const long long value : other_values(choices[at], random)) {
      Recording edited = choices;
      edited[at].value = value;
      std::optional<Made> made = replay(recipe.make, edited, 2 * choices.size());
      if (!made || made->text == input) continue;
      const auto changed = made->exact ? changed_value(input, made->text, own) : std::nullopt;
      const long double distance = std::abs(static_cast<long double>(value) - own);
      // A step of a count changes more than a step of a value does.
      if (changed || distance == 1) {
        variants.push_back({std::move(made->text), changed, changed ? distance : 1.5});
      }
    }
  }
  return variants;
}

}  // namespace

Essence find_essence(const Domain& domain, Workers& workers, const Trial& failure) {
  if (failure.outcome == Outcome::time_limit || failure.input.text.size() > long_case_bytes)
    return {};
  if (workers.seconds_left() <= 0) return {.cut_short = true};
  workers.begin_stage("finding what matters in the case");
  // Without its origin, the choices of a case are the values in its text.
  const std::optional<Recipe> recipe = domain.recipe_of({failure.input.text});
  if (!recipe) return {};
  const std::vector<Variant> variants = variants_of(*recipe, failure.input.text);
  const Stopwatch clock;
  const std::vector<Trial> trials = workers.run_many(
      variants.size(),
      [&](std::size_t at) {
        const std::string& input = variants[at].input;
        return recipe->allows(input) ? std::optional(Case{input}) : std::nullopt;
      },
      [&](const Trial&) { return clock.seconds() > most_essence_seconds; });

  Essence essence = {.cut_short = trials.size() < variants.size()};
  std::map<Span, bool, std::greater<>> is_free;
  long double nearest = std::numeric_limits<long double>::infinity();
  for (std::size_t at = 0; at < variants.size(); ++at) {
    const Variant& variant = variants[at];
    const bool has_run = at < trials.size();
    const bool is_judged =
        has_run && !trials[at].input.text.empty() && (trials[at].expected || !failure.expected);
    if (has_run && !is_judged && !trials[at].failed()) continue;
    if (variant.changed) {
      is_free.try_emplace(*variant.changed, true).first->second &=
          has_run && trials[at].outcome == failure.outcome;
    }
    if (!has_run || trials[at].failed() || variant.distance >= nearest) continue;
    nearest = variant.distance;
    essence.nearest_pass = trials[at];
  }
  for (const auto& [span, free] : is_free) {
    if (!free) continue;
    if (essence.pattern.empty()) essence.pattern = failure.input.text;
    essence.pattern.replace(span.start, span.length, "?");
  }
  return essence;
}

}  // namespace crosscheck::hunt
