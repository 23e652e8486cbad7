#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/hunt.hpp"
#include "crosscheck/cli/problem_folder.hpp"
#include "crosscheck/cli/report.hpp"
#include "crosscheck/harness/fuzzing/fuzzer.hpp"
#include "crosscheck/harness/hunt/report.hpp"
#include "crosscheck/harness/io/saved_cases.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck::cli {
namespace {

std::vector<Option> campaign_options() {
  return {
      {"--seconds", "S", "The campaign's time, after the build; 0 only replays (default: 60)"},
      {"--out", "DIR",
       "The campaign's folder; an existing one is resumed (default: crosscheck-campaign/PROBLEM)"},
      {"--merge", "DIR", "First take in another campaign", Option::Count::repeated},
      {"--dismiss", "ID", "Stop counting this finding", Option::Count::repeated},
      {"--failures", "DIR",
       fmt::format("Where failing cases are saved (default: {})", default_failure_folder)},
      {"--seed", "S", "Starts the fuzzers' random numbers (default: new ones each time)"}};
}

// Those of a hunt that name the problem and the solution, or say how a run is judged.
std::vector<Option> options_of_a_hunt() {
  const Strings others = {"--cases",  "--seconds", "--seed",  "--out",        "--replay",
                          "--shrink", "--slowest", "--junit", "--no-explain", "--uniform"};
  std::vector<Option> options = hunt_command().options;
  std::erase_if(options, [&](const Option& each) { return contains(others, each.name); });
  return options;
}

Arguments as_for_a_hunt(const Arguments& arguments) {
  Command hunt = {.name = "hunt", .options = options_of_a_hunt()};
  add_folder_options(hunt);
  Arguments::Values values = {{Arguments::command_key, {hunt.name}}};
  for (const Option& option : hunt.options) {
    if (arguments.has(option.name)) values[option.name] = arguments.all(option.name);
  }
  return Arguments(arguments.program(), arguments.problems(), values)
      .with_problem(arguments.problem());
}

fs::path failures_folder(const Arguments& arguments) {
  return arguments.text("--failures").value_or(std::string(default_failure_folder));
}

fuzzing::Task task_of(const Arguments& arguments) {
  const Arguments hunt = as_for_a_hunt(arguments);
  fuzzing::Task task = {with_further_tests(hunt)};
  task.checks = !hunt.has("--no-sanitize");
  task.replay_command = [hunt](const fs::path& file) { return replay_command(hunt, file); };
  const Problem::Solver& engine = task.problem.engine;
  if (hunt.has("SOLUTION") || hunt.has("--command") || !engine || !engine->program().empty()) {
    task.hunt = plan_of(hunt);
  } else {
    refuse_part_options(hunt);
  }
  return task;
}

// Each value follows its option after a `=`, since it may start with a dash.
Strings options_for_the_campaign(const Arguments& arguments) {
  const std::string& name = arguments.problem().name;
  const std::string seconds = arguments.text("--seconds").value_or("60");
  if (arguments.has("--seconds") && seconds != "0") (void)arguments.seconds("--seconds");
  Strings words = {fmt::format("--seconds={:.0f}", std::ceil(std::stod(seconds))),
                   fmt::format("--jobs={}", arguments.jobs()),
                   "--out=" + arguments.text("--out").value_or("crosscheck-campaign/" + name),
                   "--failures=" + failures_folder(arguments).string(),
                   "--seeds=" + (failures_folder(arguments) / name).string()};
  for (const std::string option : {"--merge", "--dismiss"}) {
    for (const std::string& value : arguments.all(option))
      words.push_back(fmt::format("{}={}", option, value));
  }
  if (arguments.has("--json")) words.emplace_back("--json");
  return words;
}

int report_what_stopped_the_fuzzer(const Arguments& arguments) {
  try {
    throw;
  } catch (const Disagreement& disagreement) {
    report(disagreement, arguments);
    return static_cast<int>(Exit::disagreement);
  } catch (const PartFailure& failure) {
    report_error(with_input_saved(failure, arguments.problem(), failures_folder(arguments)).what());
  } catch (const std::exception& error) {
    report_error(error);
  }
  return static_cast<int>(Exit::error);
}

void report_compile_error(const Arguments& arguments, const CompileError& error) {
  hunt::Report report;
  report.outcome = Outcome::compile_error;
  report.compiler_output = error.what();
  if (!arguments.has("--json")) {
    print_result(hunt::to_text(arguments.problem(), report, "", colour_allowed()));
    return;
  }
  const auto finding =
      nlohmann::ordered_json::parse(hunt::to_json(arguments.problem(), report, ""));
  const nlohmann::ordered_json json = {{"runs", 0}, {"findings", {finding}}};
  print_result(json.dump(2, ' ', true) + '\n');
}

Exit run_fuzz(const Arguments& arguments) {
  if (fuzzing::is_fuzzer()) {
    fuzzing::run_fuzzer(task_of(arguments),
                        [&] { return report_what_stopped_the_fuzzer(arguments); });
  }
  const Strings options = options_for_the_campaign(arguments);
  try {
    return static_cast<Exit>(fuzzing::run_campaign(task_of(arguments), options,
                                                   arguments.number("--seed", 0, UINT64_MAX)));
  } catch (const CompileError& error) {
    report_compile_error(arguments, error);
    return Exit::rejected;
  }
}

}  // namespace

Command fuzz_command() {
  Command command = {
      .name = "fuzz",
      .summary = "Search for a failure with libFuzzer, steered by coverage and comparisons",
      .options = options_of_a_hunt(),
      .examples = {"PROBLEM main.cpp", "./roads main.cpp --seconds 3600 --out night",
                   "main.cpp --reference brute.py --input-format input.format",
                   "./roads main.cpp --seconds 0 --out all --merge night --merge other"},
      .run = run_fuzz};
  const std::vector<Option> own = campaign_options();
  command.options.insert(command.options.begin() + 2, own.begin(), own.end());
  add_folder_options(command);
  // Its solvers run in the fuzzers, which libFuzzer guards.
  command.runs_solvers = false;
  return command;
}

}  // namespace crosscheck::cli
