#include "crosscheck/harness/describe.hpp"

#include <future>

#include <fmt/format.h>

#include "crosscheck/harness/choices/described_domain.hpp"
#include "crosscheck/harness/choices/search.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::detail {

Problem with_generator(Problem problem, decltype(CaseParts::generate_tree) generate_tree) {
  return with_case_parts(std::move(problem), [&](CaseParts& parts) {
    parts = {parts.read, parts.validate, parts.has_promises, parts.most_bytes};
    parts.generate_tree = generate_tree;
  });
}

void explain_exceptions_of_check(Problem& problem) {
  problem.check.judge = [inner = problem.check.judge, name = problem.name](auto input, auto output,
                                                                           auto answer) {
    try {
      return inner(input, output, answer);
    } catch (const InputError&) {
      throw;
    } catch (const std::exception& error) {
      throw Error(fmt::format(
          "`check` of {} threw the exception {} on the output {}, given the answer {}. For an "
          "output that it cannot read, it should return Verdict::malformed",
          escaped(name), excerpt(error.what()), excerpt(output), excerpt(answer)));
    }
  };
}

void add_high_scorers(Problem& problem, std::function<double(const std::string&)> score) {
  const auto search = [domain = problem.domain, own = problem.corpus.hard_cases,
                       score = std::move(score)] {
    std::vector<std::string> cases = own();
    std::ranges::move(high_scorers(*domain, [&](const Case& each) { return score(each.text); }),
                      std::back_inserter(cases));
    return cases;
  };
  problem.corpus.hard_cases = [once = std::async(std::launch::deferred, search).share()] {
    return once.get();
  };
}

}  // namespace crosscheck::detail
