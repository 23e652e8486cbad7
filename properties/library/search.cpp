#include "crosscheck/properties/library/search.hpp"

#include "crosscheck/harness/choices/reader_domain.hpp"
#include "crosscheck/harness/guard/watch.hpp"

namespace crosscheck::properties {

Fault fault_of(const Law& law, const Case& input) {
  const Watched watched(Work::check, input.text, input.origin);
  try {
    return law.check(law.problem, input.text);
  } catch (const InputError& error) {
    return "refused: " + error.message("input");
  } catch (const std::exception& error) {
    return std::string("exception: ") + error.what();
  } catch (const rc::detail::CaseResult& result) {
    // So RC_ASSERT and RC_PRE work in a law.
    const bool has_failed = result.type == rc::detail::CaseResult::Type::Failure;
    return has_failed ? Fault(result.description) : std::nullopt;
  }
}

std::optional<Counterexample> search(const Law& law, std::uint64_t seed, int cases,
                                     double* bytes_left) {
  const rc::Gen<int> sizes = rc::gen::withSize([](int size) { return rc::gen::just(size); });
  const rc::Gen<Case> inputs = cases_in(law.problem.domain);
  std::optional<Counterexample> found;
  const auto property = [&] {
    const bool is_large = size_of_case(*sizes) >= largest_size - 1;
    const bool is_spent = bytes_left != nullptr && *bytes_left < 0;
    if (is_large && is_spent && law.problem.domain->abilities().takes_size) return;

    const Case input = *inputs;
    if (bytes_left != nullptr) *bytes_left -= static_cast<double>(input.text.size());
    const Fault fault = fault_of(law, input);
    if (fault) found = {input, *fault};
    RC_ASSERT(!fault);
  };

  rc::detail::TestParams parameters;
  parameters.seed = seed;
  parameters.maxSuccess = cases;
  parameters.maxSize = cases - 1;
  // A simpler case may crash this process, so the shrinking is done from outside it.
  parameters.disableShrinking = true;
  const std::optional<std::string> failure = check_property(property, parameters);
  if (failure && !found) throw std::runtime_error("the generator failed: " + *failure);
  return found;
}

}  // namespace crosscheck::properties
