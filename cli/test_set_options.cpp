#include "crosscheck/cli/test_set_options.hpp"

#include <limits>

#include <fmt/format.h>

#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/problem_folder.hpp"
#include "crosscheck/harness/judging/judge.hpp"
#include "crosscheck/harness/support/counted.hpp"
#include "crosscheck/harness/support/error.hpp"

namespace crosscheck::cli {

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

Listener StatusPrinter::listener() {
  return {.progress =
              [this](std::string_view text) {
                if (!line_) line_.emplace();
                line_->show(text);
              },
          .note =
              [this](std::string_view text) {
                clear();
                print_note(fmt::format("note: {}", text));
              }};
}

TestSetPlan chosen_plan(const Arguments& arguments, StatusPrinter& status) {
  constexpr std::uint64_t most_cases = 100'000;
  TestSetPlan plan{.jobs = arguments.jobs(),
                   .may_fall_short = !arguments.has("--count"),
                   .listener = status.listener()};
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
  Solution solution = judging::solution_for(arguments.problem(), file);
  for (const fs::path folder : arguments.all("--include")) {
    std::vector<fs::path>& folders = solution.include_folders;
    if (std::ranges::count(folders, folder) == 0) folders.push_back(folder);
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
