#include "crosscheck/harness/io/junit.hpp"

#include <algorithm>

#include "crosscheck/harness/io/printable.hpp"
#include "crosscheck/harness/io/xml.hpp"

namespace crosscheck::junit {
namespace {

void add_suite(pugi::xml_node parent, const Suite& suite) {
  const auto in_seconds = [](double time) { return fmt::format("{:.3f}", time); };
  const auto failures =
      std::ranges::count_if(suite.cases, [](const Case& each) { return each.failure.has_value(); });
  double seconds = 0;
  for (const Case& each : suite.cases) seconds += each.seconds;
  const std::string name = printable(suite.name);
  const pugi::xml_node cases = add_element(parent, "testsuite",
                                           {{"name", name},
                                            {"tests", suite.cases.size()},
                                            {"failures", failures},
                                            {"errors", 0},
                                            {"time", in_seconds(seconds)}});
  for (const Case& each : suite.cases) {
    const pugi::xml_node element = add_element(
        cases, "testcase",
        {{"classname", name}, {"name", printable(each.name)}, {"time", in_seconds(each.seconds)}});
    if (!each.failure) continue;
    const auto& [type, message, text] = *each.failure;
    add_element(element, "failure", {{"type", printable(type)}, {"message", printable(message)}},
                printable(text, "\n\t"));
  }
}

}  // namespace

std::string to_xml(std::span<const Suite> suites) {
  pugi::xml_document document;
  const pugi::xml_node root = add_element(document, "testsuites");
  for (const Suite& suite : suites) add_suite(root, suite);
  return xml_text(document);
}

}  // namespace crosscheck::junit
