#include "crosscheck/harness/oracle/near_miss.hpp"

#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace crosscheck {
namespace {

struct Leniency {
  const char* flag;
  const char* forgives;
  void (*grant)(Comparison&);
};

constexpr std::array<Leniency, 3> leniencies = {{
    {"--ignore-case", "letter case", [](Comparison& each) { each.ignores_case = true; }},
    {"--compare tokens", "spacing", [](Comparison& each) { each.unit = Comparison::Unit::tokens; }},
    {"--tolerance 0", "the spelling of numbers",
     [](Comparison& each) { each.tolerance = each.tolerance.value_or(Tolerance()); }},
}};

}  // namespace

Judgement wrong_answer(const Problem::Check& check, const Verdict& refusal, std::string_view output,
                       std::string_view answer) {
  std::vector<Leniency> needed(leniencies.begin(), leniencies.end());
  const auto verdict_with = [&](const std::vector<Leniency>& granted) {
    Comparison relaxed = *check.comparison;
    for (const Leniency& each : granted) each.grant(relaxed);
    return compare_outputs(output, answer, relaxed);
  };
  // This names a real difference, even if a slight one comes before it.
  const Verdict lenient = check.comparison ? verdict_with(needed) : refusal;
  if (!lenient.accepted()) return {Outcome::wrong_answer, lenient.reason};

  Strings flags;
  Strings differences;
  for (const Leniency& each : leniencies) {
    std::vector<Leniency> others = needed;
    std::erase_if(others, [&](const Leniency& other) { return other.flag == each.flag; });
    if (verdict_with(others).accepted()) {
      needed = others;
    } else {
      flags.emplace_back(each.flag);
      differences.emplace_back(each.forgives);
    }
  }
  if (flags.empty()) {  // The judge has a rule of its own for blanks.
    flags = {"--compare tokens"};
    differences = {"spacing"};
  }
  const std::string all_flags = fmt::to_string(fmt::join(flags, " "));
  return {Outcome::wrong_answer,
          fmt::format("{}. The outputs differ only in {}, which {} forgives", refusal.reason,
                      fmt::join(differences, " and "), all_flags),
          all_flags};
}

}  // namespace crosscheck
