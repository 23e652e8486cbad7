#include "crosscheck/harness/io/solve.hpp"

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck {

std::string solve_case(const Problem& problem, std::string_view input, Impl impl) {
  if (problem.reading.has_promises) problem.domain->validate(input);
  if (impl == Impl::engine && !problem.engine) throw Error("the problem has no engine");
  if (impl == Impl::both) return verified_answer(problem, input);
  return impl == Impl::engine ? problem.engine(input) : problem.reference(input);
}

std::string solve_pasted(const Problem& problem, const PastedCase& pasted, Impl impl) {
  return pasted.given_to([&](std::string_view input) { return solve_case(problem, input, impl); });
}

}  // namespace crosscheck
