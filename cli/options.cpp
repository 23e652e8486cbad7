#include "crosscheck/cli/options.hpp"

#include <charconv>
#include <limits>

#include <fmt/format.h>

#include "crosscheck/cli/problem_folder.hpp"
#include "crosscheck/harness/judging/judge.hpp"
#include "crosscheck/harness/support/counted.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/ranges.hpp"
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

Option jobs_option() { return {"--jobs", "N", "Threads to use (default: all cores)"}; }

Option json_option() { return {"--json", "", "Print the result as one JSON object"}; }

Option full_rules_option() {
  return {"--full-rules", "", "Also answer cases that the rules allow but the judge rules out"};
}

Option time_limit_option() {
  return {"--time-limit", "S", "CPU seconds for a run, in place of the judge's"};
}

Option memory_limit_option() {
  return {"--memory-limit", "MB", "Resident memory for a run, in place of the judge's"};
}

Option count_option() {
  return {"--count", "N", fmt::format("How many distinct cases (default {})", TestSetPlan().count)};
}

Option set_seed_option() {
  return {"--seed", "S",
          fmt::format("The same seed gives the same bytes (default {})", TestSetPlan().seed)};
}

Option tests_option() {
  return {"--tests", "DIR",
          "A folder of NAME.in, with NAME.ans or NAME.out (default: the problem's own tests, or a "
          "generated set)"};
}

Option protocol_option() {
  return {.name = "--protocol",
          .value = "NAME",
          .help = "Use the arguments and exit codes of testlib or kattis",
          .choices = {"testlib", "kattis"}};
}

Protocol chosen_protocol(const Arguments& arguments) {
  const auto name = arguments.choice(protocol_option());
  if (!name) return Protocol::own;
  return name == "testlib" ? Protocol::testlib : Protocol::kattis;
}

Exit fault_exit(Protocol protocol) {
  return protocol == Protocol::testlib ? Exit::testlib_fail : Exit::error;
}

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

Listener listener_on(StatusLine& status) {
  const auto note = [&status](std::string_view text) {
    status.clear();
    print_note(fmt::format("note: {}", text));
  };
  return {.progress = std::bind_front(&StatusLine::show, &status), .note = note};
}

TestSetPlan chosen_plan(const Arguments& arguments, StatusLine& status) {
  constexpr std::uint64_t most_cases = 100'000;
  TestSetPlan plan{.jobs = arguments.jobs(),
                   .may_fall_short = !arguments.has("--count"),
                   .listener = listener_on(status)};
  plan.count = arguments.number("--count", 1, most_cases).value_or(plan.count);
  plan.seed =
      arguments.number("--seed", 0, std::numeric_limits<std::uint64_t>::max()).value_or(plan.seed);
  return plan;
}

std::vector<judging::Test> chosen_tests(const Arguments& arguments, const TestSetPlan& plan) {
  const Problem& problem = arguments.problem();
  const bool asks_for_new = arguments.has("--count") || arguments.has("--seed");
  plan.listener.progress("getting the tests ready");
  if (const auto folder = arguments.text("--tests")) {
    if (asks_for_new) throw Error("--count and --seed are for a generated set, not for --tests");
    return tests_in(problem, *folder, plan.jobs);
  }
  std::vector<judging::Test> tests;
  if (!asks_for_new) tests = own_tests(problem, plan);
  return tests.empty() ? generated_tests(problem, plan) : tests;
}

Solution chosen_solution(const Arguments& arguments, const fs::path& file) {
  constexpr std::uint64_t most_megabytes = 1 << 20;
  Solution solution = judging::solution_for(arguments.problem(), file);
  for (const fs::path folder : arguments.all("--include")) {
    std::vector<fs::path>& folders = solution.include_folders;
    if (!contains(folders, folder)) folders.push_back(folder);
  }
  solution.isolation = chosen_isolation(arguments, solution.isolation);
  solution.files = chosen_files(arguments);
  solution.seconds = arguments.seconds("--time-limit");
  solution.megabytes = arguments.number("--memory-limit", 1, most_megabytes);
  return solution;
}

void note_replaced(const Replaced& replaced) {
  if (replaced.removed > 0) {
    print_note(
        fmt::format("note: removed {} of the earlier set", counted(replaced.removed, "file")));
  }
  for (const std::string& file : replaced.kept) {
    print_note(
        fmt::format("note: kept the edited {}, with any other file of its case", shown(file)));
  }
}

}  // namespace crosscheck::cli
