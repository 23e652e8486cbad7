#include "crosscheck/fuzz/target.hpp"
#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/choices/steering.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck::fuzz {
namespace {

constexpr int percent_fresh = 10;

std::optional<Breach> test_case(const Problem& problem, std::string_view input) {
  std::optional<std::string> difference = find_difference(problem, input);
  if (!difference) return std::nullopt;
  return Breach{"the solvers agree", std::move(*difference)};
}

// With no `encode`, the bytes steer the generator, so that libFuzzer's own changes keep the rules.
std::optional<Bytes> mutate_case(const Problem& problem, Data data, Random& random) {
  const Domain& domain = *problem.domain;
  if (!domain.abilities().encodes) return std::nullopt;
  if (random.percent(percent_fresh)) return domain.encode(domain.generate_small(random).text);
  return domain.encode(domain.mutate(domain.decode(data), random).text);
}

Method comparing_solvers(Case (*decode)(const Problem&, Data)) {
  const auto show = [decode](const Problem& problem, Data data) {
    return decode(problem, data).text;
  };
  const auto features = [show](const Problem& problem, Data data) {
    const auto& of_case = problem.traits.features;
    return of_case ? of_case(show(problem, data)) : std::vector<std::uint32_t>();
  };
  return {
      .show = show,
      .test = [show](auto& problem, Data data) { return test_case(problem, show(problem, data)); },
      .max_bytes = 1024,
      .features = features,
      .test_case = test_case,
      .input = decode};
}

}  // namespace

Method differential() {
  Method method = comparing_solvers(
      [](const Problem& problem, Data data) { return problem.domain->decode(data); });
  method.mutate = mutate_case;
  method.bytes_of = [](const Problem& problem, const Case& input) {
    const Domain& domain = *problem.domain;
    return domain.abilities().encodes ? std::optional(domain.encode(input.text)) : std::nullopt;
  };
  return method;
}

Method choices() {
  Method method = comparing_solvers([](const Problem& problem, Data data) {
    Steering steering(data);
    Random random = Random(0).led_by(steering);
    return problem.domain->generate(random);
  });
  method.bytes_of = [](const Problem& problem, const Case& input) {
    const std::optional<Recipe> recipe =
        input.origin ? problem.domain->recipe_of(input) : std::nullopt;
    return recipe ? std::optional(Steering::bytes_of(recipe->choices)) : std::nullopt;
  };
  return method;
}

}  // namespace crosscheck::fuzz
