#include "crosscheck/harness/choices/domain.hpp"

#include <stdexcept>

#include "crosscheck/harness/choices/shrink.hpp"
#include "crosscheck/harness/support/error.hpp"

namespace crosscheck {

bool passes(const Validate& validate, std::string_view text) {
  try {
    if (validate) validate(text);
    return true;
  } catch (const InputError&) {
    return false;
  } catch (const PartFailure&) {
    return false;
  }
}

Case Recipe::case_of(std::string text, const Recording& edited) const {
  if (!is_origin) return {std::move(text)};
  std::vector<long long> values(edited.size());
  std::ranges::transform(edited, values.begin(), &Choice::value);
  return {std::move(text), std::move(values)};
}

Case Domain::parse(std::string text) const {
  validate(text);
  return {std::move(text)};
}

Case Domain::generate_nth(Random& random, std::uint64_t /*number*/) const {
  return generate(random);
}

Case Domain::generate_sized(Random& random, Size /*size*/) const { return generate(random); }

Case Domain::generate_small(Random& random) const {
  return abilities_.takes_size ? generate_sized(random, random.between(0, 3)) : generate(random);
}

Case Domain::generate_with(const Constants& /*constants*/, Random& random, Size size) const {
  return generate_sized(random, size);
}

std::optional<Case> Domain::corner(std::size_t /*number*/, Random& /*random*/,
                                   Size /*size*/) const {
  return std::nullopt;
}

std::optional<std::vector<Case>> Domain::all_cases(std::size_t /*most*/) const {
  return std::nullopt;
}

Case Domain::generate_uniform(Random& random) const { return generate(random); }

Case Domain::mutate(const Case& /*parent*/, Random& random) const { return generate(random); }

void Domain::shrink(Shrinker& shrinker) const { shrinker.edit(recipe_of(shrinker.best())); }

std::vector<std::string> Domain::steps_from(std::string_view /*text*/) const { return {}; }

Case Domain::decode(std::span<const std::uint8_t> bytes) const {
  Random random = Random::steered_by(bytes);
  return generate(random);
}

Bytes Domain::encode(std::string_view /*text*/) const {
  throw std::logic_error("this domain cannot encode its cases");
}

}  // namespace crosscheck
