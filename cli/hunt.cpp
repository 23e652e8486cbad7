#include "crosscheck/cli/hunt.hpp"

#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/options.hpp"
#include "crosscheck/cli/problem_folder.hpp"
#include "crosscheck/harness/hunt/report.hpp"
#include "crosscheck/harness/io/overwrite.hpp"
#include "crosscheck/harness/io/saved_cases.hpp"
#include "crosscheck/harness/io/shell.hpp"
#include "crosscheck/harness/oracle/stored_answers.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck::cli {
namespace {

constexpr std::uint64_t largest_count = std::numeric_limits<std::uint64_t>::max();

Option language_option() {
  Option option = {"--language", "NAME"};
  for (const Language& language : languages()) option.choices.push_back(language.name);
  option.help =
      fmt::format("Where the file name does not tell: {}", fmt::join(option.choices, ", "));
  option.advice = "For another language, give the command that runs it, such as --command ./main";
  return option;
}

Solution solution_of(const Arguments& arguments) {
  const Problem& problem = arguments.problem();
  const fs::path engine = problem.engine ? problem.engine->program() : "";
  const bool takes_engine =
      !engine.empty() && !arguments.has("SOLUTION") && !arguments.has("--command");
  if (!takes_engine && arguments.has("SOLUTION") == arguments.has("--command")) {
    throw Error("give either a SOLUTION or --command");
  }
  Solution solution =
      chosen_solution(arguments, arguments.text("SOLUTION").value_or(takes_engine ? engine : ""));
  solution.command = arguments.text("--command");
  if (const auto name = arguments.choice(language_option())) {
    solution.language = language_named(*name);
    solution.obstacle.clear();
  }
  if (const auto line = arguments.text("--flags")) {
    const Language* const language = source_language(solution);
    if (language == nullptr || language->plain_flags.empty()) {
      throw Error("--flags needs a C, C++ or Rust source");
    }
    add_flags(solution, *line);
  }
  solution.sanitize = arguments.has("--sanitize");
  solution.isolation = chosen_isolation(arguments, Isolation::none);
  return solution;
}

Exit run_hunt(const Arguments& arguments) {
  const Problem problem = with_further_tests(arguments);
  const bool is_json = arguments.has("--json");
  const std::optional<std::string> junit = arguments.text("--junit");
  if (junit) require_replaceable(*junit, ReportKind::junit);
  const hunt::Plan plan = plan_of(arguments);

  StatusLine status;
  const auto replay = [&](const hunt::Report& report) {
    const bool is_saved = report.finding && report.finding->file;
    return is_saved ? replay_command(arguments, *report.finding->file) : "";
  };
  // The case is shown as soon as it is shrunk, since explaining it may take long.
  bool has_shown_case = false;
  const auto show_case = [&](const hunt::Report& report) {
    if (is_json || std::exchange(has_shown_case, true)) return;
    status.clear();
    print_result(hunt::to_text(arguments.problem(), report, replay(report), colour_allowed()));
  };
  const auto show_all = [&](const hunt::Report& report) {
    status.clear();
    for (const std::string& note : report.notes) print_note("note: " + note);
    show_case(report);
    print_result(is_json ? hunt::to_json(arguments.problem(), report, replay(report))
                         : hunt::explanation_text(report));
    if (!junit) return;
    const std::string name = plan.solution.command.value_or(plan.solution.file.string());
    write_report(*junit, ReportKind::junit, hunt::to_junit(arguments.problem(), report, name));
  };

  const hunt::Report report =
      hunt::run(problem, plan, {listener_on(status).progress, show_case, show_all});
  show_all(report);
  if (report.outcome == Outcome::no_failure) return Exit::done;
  return report.outcome == Outcome::inconclusive ? Exit::inconclusive : Exit::rejected;
}

}  // namespace

hunt::Plan plan_of(const Arguments& arguments) {
  const auto keep_apart = [&](const std::string& one, const Strings& others) {
    for (const std::string& other : others) {
      if (!arguments.has(one) || !arguments.has(other)) continue;
      throw Error(fmt::format("{} runs one case, so it does not go with {}", one, other));
    }
  };
  keep_apart("--replay", {"--cases", "--seconds", "--uniform", "--shrink", "--slowest"});
  keep_apart("--shrink", {"--cases", "--uniform", "--slowest"});
  if (arguments.has("--slowest") && arguments.has("--uniform")) {
    throw Error("--slowest steers the cases, so it does not go with --uniform");
  }
  if (arguments.has("--sanitize") && arguments.has("--no-sanitize")) {
    throw Error("--sanitize does not go with --no-sanitize");
  }
  if (arguments.names_own_problem()) refuse_part_options(arguments);
  const bool is_long_run = arguments.has("--seconds") && arguments.has("--out") &&
                           !arguments.has("--cases") && !arguments.has("--uniform");
  return {.solution = solution_of(arguments),
          .cases = arguments.number("--cases", 1, largest_count),
          .seconds = arguments.seconds("--seconds"),
          .seed = arguments.number("--seed", 0, largest_count).value_or(1),
          .jobs = arguments.jobs(),
          .folder = arguments.text("--out").value_or(std::string(default_failure_folder)),
          .uniform = arguments.has("--uniform"),
          .replay = arguments.text("--replay"),
          .shrink = arguments.text("--shrink"),
          .slowest = arguments.has("--slowest"),
          .explains = !arguments.has("--no-explain"),
          .checks = !arguments.has("--no-sanitize"),
          .since_start = arguments.since_start,
          .resumes = is_long_run && !arguments.has("--shrink") && !arguments.has("--slowest")};
}

std::string replay_command(const Arguments& arguments, const fs::path& file) {
  std::string line = shell_word(arguments.program()) + " hunt";
  if (arguments.names_own_problem()) {
    line += ' ' + shell_word(arguments.problem().name);
  } else if (const auto folder = arguments.text("PROBLEM")) {
    line += ' ' + path_word(*folder);
  }
  if (const auto solution = arguments.text("SOLUTION")) line += ' ' + path_word(*solution);
  Strings names = {"--command",     "--language", "--time-limit", "--memory-limit",
                   "--include",     "--compare",  "--tolerance",  "--input-file",
                   "--output-file", "--tests",    "--flags"};
  for (const Option& option : part_options()) names.push_back(option.name);
  for (const std::string& name : names) {
    for (const std::string& value : arguments.all(name)) {
      line += fmt::format(" {} {}", name, shell_word(value));
    }
  }
  for (const char* flag : {"--sanitize", "--sandbox", "--no-sandbox", "--ignore-case"}) {
    if (arguments.has(flag)) line += fmt::format(" {}", flag);
  }
  return line + " --replay " + path_word(file);
}

Problem with_further_tests(const Arguments& arguments) {
  Problem problem = arguments.problem();
  if (names_a_folder(arguments) || !arguments.has("--tests")) return problem;
  append(problem.corpus.tests, further_tests(arguments));
  problem.stored_answers = Problem::Solver(std::make_shared<StoredAnswers>(problem));
  return problem;
}

Command hunt_command() {
  Command command = {
      .name = "hunt",
      .summary = "Find the smallest input that breaks a solution, and tell why",
      .options =
          {problem_option(),
           {"SOLUTION", "", "A source (see --language), a folder of sources, or an executable"},
           {"--command", "LINE", "Run this in place of a SOLUTION; no shell reads it"},
           language_option(),
           {"--flags", "LINE",
            "Further flags for the solution's compiler, such as '-DLOCAL -std=c++20'"},
           {"--tests", "DIR", "Also run each NAME.in here, with its NAME.ans or NAME.out"},
           {"--cases", "N", "Stop after N cases"},
           {"--seconds", "S",
            "Stop after S seconds (default: about 10, or up to 30 for a slow program)"},
           {"--seed", "S", "Chooses the generated cases (default: 1)"},
           jobs_option(),
           {"--out", "DIR",
            fmt::format("Where failures are saved (default: {}). With --seconds, a hunt goes on "
                        "from where the last one stopped",
                        default_failure_folder)},
           {"--replay", "FILE", "Run only this case"},
           {"--shrink", "FILE", "Shrink this failing case, for at most --seconds (default: 50)"},
           {"--slowest", "", "Look for the case that takes longest, for --seconds (default: 20)"},
           {"--no-explain", "", "Stop once the case is shrunk"},
           {"--sanitize", "", "Judge C or C++ by a build with ASan and UBSan, and by no other"},
           {"--no-sanitize", "", "Do not look for undefined behaviour in C or C++"},
           time_limit_option(),
           memory_limit_option(),
           {"--uniform", "", "Run uniform random cases only, as a baseline"},
           {"--junit", "FILE", "Also write the result as JUnit XML"},
           json_option()},
      .examples = {"PROBLEM main.cpp", "PROBLEM main.cpp --sanitize --seconds 60",
                   "PROBLEM --command 'pypy3 main.py' --json",
                   "main.cpp --reference brute.py --generator gen.py",
                   "main.cpp --input-format input.format", "./roads main.cpp --shrink failed.in"},
      .run = run_hunt};
  append(command.options, part_options());
  return command;
}

}  // namespace crosscheck::cli
