#include "crosscheck/properties/library/search.hpp"

#include <exception>
#include <sstream>
#include <stdexcept>

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "crosscheck/judge/input_error.hpp"

namespace crosscheck::properties {
namespace {

// A case that cannot be read has no steps; the law about valid cases reports it.
rc::Seq<std::string> steps_from(const Problem& problem, const std::string& input) {
  try {
    return rc::seq::fromContainer(problem.shrink_steps(input));
  } catch (const InputError&) {
    return {};
  }
}

// RapidCheck's size is ignored: the problem's generator knows better which sizes matter.
rc::Gen<std::string> cases_of(const Problem& problem) {
  return [&problem](rc::Random source, int /*size*/) {
    Random random(source.next());
    return rc::shrinkable::shrinkRecur(problem.generate(random), [&problem](const auto& input) {
      return steps_from(problem, input);
    });
  };
}

}  // namespace

Fault fault_of(const Law& law, std::string_view input) {
  try {
    return law.check(law.problem, input);
  } catch (const InputError& error) {
    return "refused: " + error.message("input");
  } catch (const std::exception& error) {
    return std::string("exception: ") + error.what();
  }
}

std::optional<Counterexample> search(const Law& law, std::uint64_t seed, int cases) {
  // Each failure is simpler than the one before, so the last is the shrunk one.
  std::optional<Counterexample> last;
  const rc::Gen<std::string> inputs = cases_of(law.problem);
  const auto property = [&] {
    const std::string input = *inputs;
    const Fault fault = fault_of(law, input);
    if (fault) last = {input, *fault};
    return !fault;
  };

  // Not rc::check, under which RC_PARAMS could make a failing property report success.
  rc::detail::TestParams parameters;
  parameters.seed = seed;
  parameters.maxSuccess = cases;
  rc::detail::TestListenerAdapter silent;
  const std::unordered_map<std::string, rc::detail::Reproduce> nothing_to_reproduce;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters,
                                                silent, nothing_to_reproduce);
  if (!last && !result.is<rc::detail::SuccessResult>()) {
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    throw std::runtime_error("the generator failed: " + message.str());
  }
  return last;
}

}  // namespace crosscheck::properties
