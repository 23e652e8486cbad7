#include "crosscheck/harness/sweep/space.hpp"

#include "crosscheck/harness/choices/shrink.hpp"

namespace crosscheck {

SweepFinding shrunk_finding(
    const Problem& problem, const std::string& input, const std::string& difference,
    const std::function<std::optional<std::string>(std::string_view)>& compare) {
  if (!compare(input)) {
    return {input, difference + "\nThis shows only among the other cases of the sweep.", &problem};
  }
  const auto differs = [&](const Case& each) { return compare(each.text).has_value(); };
  const std::string smallest = shrink(*problem.domain, {input}, {differs}).best.text;
  return {smallest, compare(smallest).value_or(difference), &problem};
}

}  // namespace crosscheck
