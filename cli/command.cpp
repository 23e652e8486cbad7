#include "crosscheck/cli/command.hpp"

#include <charconv>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/cli/options.hpp"
#include "crosscheck/cli/problem_folder.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/system/linux.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::cli {
namespace {

// CLI11's own conversions take -1 for the largest number and 010 for 8.
template <class Number>
std::optional<Number> parse_number(const std::string& text) {
  Number value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace

Arguments::Arguments(std::string program, std::span<const Problem> problems, Values values)
    : program_(std::move(program)), problems_(problems), values_(std::move(values)) {}

const Problem* Arguments::own_problem() const {
  if (!has("PROBLEM"))
    return problems_.size() == 1 && !names_problem_by_parts() ? problems_.data() : nullptr;
  const std::string name = text("PROBLEM").value_or("");
  const auto found = std::ranges::find_if(problems_, [&](const Problem& problem) {
    return !name.empty() && (name == problem.name || name == problem.alias);
  });
  return found == problems_.end() ? nullptr : &*found;
}

const Problem& Arguments::problem() const {
  if (problem_) return *problem_;
  if (const Problem* problem = own_problem()) {
    if (has("--full-rules")) {
      if (!problem->full_rules) throw Error("--full-rules does not apply to " + problem->name);
      problem = problem->full_rules.get();
    }
    if (!has_comparison_option(*this)) return *problem;
    Problem changed = *problem;
    changed.check = Problem::Check::by(chosen_comparison(*this, problem->check.comparison));
    changed.check.canonical_answers = problem->check.canonical_answers && !changed.check.is_custom;
    problem_ = std::make_shared<Problem>(std::move(changed));
    return *problem_;
  }
  if (names_a_folder(*this)) {
    if (has("--full-rules")) throw Error("--full-rules does not apply to a problem folder");
    problem_ = std::make_shared<Problem>(open_folder(*this));
    return *problem_;
  }
  std::vector<std::string> known;
  for (const Problem& problem : problems_) {
    known.push_back(problem.name + (problem.alias.empty() ? "" : " (" + problem.alias + ")"));
  }
  const std::string name = text("PROBLEM").value_or("");
  const bool is_solution = searches(command()) && is_file(name);
  throw Error(fmt::format("unknown problem {}; choose from {}, or name a problem's folder{}",
                          excerpt(name), fmt::join(known, ", "),
                          is_solution ? ". To test this file with no folder, add --input-format or "
                                        "--generator, and --reference if you have one"
                                      : ""));
}

Arguments Arguments::with_problem(Problem problem) const {
  Arguments copy = *this;
  copy.problem_ = std::make_shared<Problem>(std::move(problem));
  return copy;
}

bool Arguments::has(const std::string& name) const { return values_.contains(name); }

std::vector<std::string> Arguments::all(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>{};
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  const std::string& value = values_.at(name).back();
  // Most likely an unset shell variable, and as a folder it would mean the current one.
  if (value.empty()) throw Error(name + " must not be empty");
  return value;
}

std::optional<std::string> Arguments::choice(const Option& option) const {
  std::optional<std::string> value = text(option.name);
  if (value && !contains(option.choices, *value)) {
    throw Error(fmt::format("{} must be one of {}, not {}{}{}", option.name,
                            fmt::join(option.choices, ", "), excerpt(*value),
                            option.advice.empty() ? "" : ". ", option.advice));
  }
  return value;
}

std::optional<std::uint64_t> Arguments::number(const std::string& name, std::uint64_t least,
                                               std::uint64_t most) const {
  if (!has(name)) return std::nullopt;
  const auto value = parse_number<std::uint64_t>(*text(name));
  if (!value || *value < least || *value > most) {
    throw Error(fmt::format("{} must be a whole number from {} to {}, not {}", name, least, most,
                            excerpt(*text(name))));
  }
  return value;
}

std::optional<double> Arguments::seconds(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  constexpr double year = 366 * 24 * 3600;
  const auto value = parse_number<double>(*text(name));
  if (value && *value > 0 && *value <= year) return value;
  throw Error(fmt::format("{} must be a number of seconds above 0 and at most a year, not {}", name,
                          excerpt(*text(name))));
}

int Arguments::jobs() const {
  constexpr std::uint64_t most_jobs = 1024;
  return static_cast<int>(number("--jobs", 1, most_jobs).value_or(available_cores()));
}

Option problem_option() {
  return {"PROBLEM", "", "A name or an alias from `list`, or a problem's folder",
          Option::Count::required};
}

}  // namespace crosscheck::cli
