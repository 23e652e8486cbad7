#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/options.hpp"
#include "crosscheck/cli/report.hpp"
#include "crosscheck/harness/support/counted.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/testset/mistakes.hpp"
#include "crosscheck/harness/testset/stored.hpp"

namespace crosscheck::cli {
namespace {

bool offers(const std::vector<Requests::Option>& options, const std::string& name) {
  return std::ranges::find(options, name, &Requests::Option::name) != options.end();
}

// Each one once, though several problems may offer it.
std::vector<Requests::Option> request_options(std::span<const Problem> problems) {
  std::vector<Requests::Option> options;
  for (const Problem& problem : problems) {
    if (!problem.requests) continue;
    for (const Requests::Option& option : problem.requests->options) {
      if (!offers(options, option.name)) options.push_back(option);
    }
  }
  return options;
}

Requests::Values requested(const Arguments& arguments) {
  const Problem& problem = arguments.problem();
  Requests::Values values;
  for (const Requests::Option& option : request_options(arguments.problems())) {
    if (!arguments.has(option.name)) continue;
    if (!offers(request_options({&problem, 1}), option.name)) {
      throw Error(fmt::format("{} does not apply to {}", option.name, problem.name));
    }
    values[option.name] = *arguments.text(option.name);
  }
  return values;
}

std::string summary(const Problem& problem, std::span<const TestCase> cases,
                    const fs::path& folder) {
  Gaps gaps = known_gaps(problem);
  for (const TestCase& each : cases) gaps.close(each);
  std::string text = fmt::format("wrote {} to {}", counted(cases.size(), "case"), shown(folder));
  if (const std::size_t all = problem.traits.classes.size(); all > 0) {
    text += fmt::format("; {} of {} classes covered", all - gaps.classes.size(), all);
  }
  if (const std::size_t all = known_mistakes(problem).size(); all > 0) {
    text += fmt::format("; {} of {} known mistakes caught", all - gaps.mistakes.size(), all);
  }
  if (const auto alone = std::ranges::count(cases, false, &TestCase::is_verified)) {
    text +=
        fmt::format("; {} unverified, since only one program gave them", counted(alone, "answer"));
  }
  return text;
}

Exit gen(const Arguments& arguments) {
  const Problem& problem = arguments.problem();
  const fs::path folder = *arguments.text("--out");
  require_own_folder(folder, problem, false);
  StatusLine status;
  TestSetPlan plan = chosen_plan(arguments, status);
  plan.request_seconds = arguments.seconds("--seconds").value_or(plan.request_seconds);
  const Requests::Values values = requested(arguments);
  if (!values.empty()) plan.request = problem.requests->read(values);

  const auto& builds = problem.programs.builds;
  parallel_for(plan.jobs, builds.size(), [&](std::uint64_t i) { builds[i](); });
  const std::vector<TestCase> cases = build_test_set(problem, plan);
  const Strings unstopped = unstopped_by(cases, problem, plan);
  status.clear();
  note_replaced(store_test_set(folder, problem, plan.seed, values, cases));
  print_notes(problem);
  print_note(summary(problem, cases, folder));
  for (const std::string& name : unstopped) {
    print_note(
        fmt::format("found no case against {}: it should fail, and passes the set", shown(name)));
  }
  return unstopped.empty() ? Exit::done : Exit::rejected;
}

}  // namespace

Command gen_command(std::span<const Problem> problems) {
  Command command{"gen",
                  "Write a test set with verified answers, the strongest case first",
                  {problem_option(),
                   {"--out", "DIR", "Where to write NAME.in, NAME.ans and the manifest",
                    Option::Count::required},
                   count_option(),
                   set_seed_option()},
                  {"PROBLEM --out tests", "PROBLEM --out tests --count 20 --seed 7"},
                  gen};
  const std::vector<Requests::Option> requests = request_options(problems);
  for (const auto& [name, value, help] : requests) command.options.push_back({name, value, help});
  if (!requests.empty()) {
    command.options.push_back(
        {"--seconds", "S",
         fmt::format("How long to look for cases of a requested kind (default {})",
                     TestSetPlan().request_seconds)});
  }
  command.options.push_back(jobs_option());
  return command;
}

}  // namespace crosscheck::cli
