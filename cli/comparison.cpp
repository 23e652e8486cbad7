#include "crosscheck/cli/comparison.hpp"

#include <charconv>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::cli {
namespace {

Option compare_option() {
  return {.name = "--compare",
          .value = "UNIT",
          .help = "tokens or lines (default: lines if the answer is a picture, else tokens)",
          .choices = {"tokens", "lines"}};
}

Tolerance tolerance_in(const std::string& text) {
  double value = -1;
  const char* const end = text.data() + text.size();
  const bool is_sound = std::from_chars(text.data(), end, value).ptr == end && value >= 0;
  if (!is_sound) throw Error("--tolerance must be a number such as 1e-6, not " + excerpt(text));
  if (value >= 1) {
    throw Error("--tolerance is relative too, so " + excerpt(text) +
                " would accept 0 for every answer. For six digits, write 1e-6");
  }
  return {value, value};
}

}  // namespace

std::vector<Option> comparison_options() {
  return {compare_option(),
          {"--ignore-case", "", "Take upper and lower case in outputs for the same"},
          {"--tolerance", "X", "How far a real number may be off, absolutely or relatively"}};
}

bool has_comparison_option(const Arguments& arguments) {
  return std::ranges::any_of(comparison_options(),
                             [&](const Option& option) { return arguments.has(option.name); });
}

Comparison chosen_comparison(const Arguments& arguments, const std::optional<Comparison>& own) {
  if (!own && has_comparison_option(arguments)) {
    throw Error(
        "--compare, --ignore-case and --tolerance do not go with a checker, which decides alone");
  }
  Comparison chosen = own.value_or(Comparison());
  if (const auto unit = arguments.choice(compare_option())) {
    chosen.unit = unit == "lines" ? Comparison::Unit::lines : Comparison::Unit::tokens;
  }
  if (arguments.has("--ignore-case")) chosen.ignores_case = true;
  if (const auto text = arguments.text("--tolerance")) chosen.tolerance = tolerance_in(*text);
  return chosen;
}

}  // namespace crosscheck::cli
