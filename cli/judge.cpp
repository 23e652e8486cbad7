#include "crosscheck/harness/judging/judge.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/options.hpp"
#include "crosscheck/cli/problem_folder.hpp"
#include "crosscheck/harness/io/overwrite.hpp"
#include "crosscheck/harness/io/printable.hpp"
#include "crosscheck/harness/judging/entries.hpp"
#include "crosscheck/harness/judging/report.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck::cli {
namespace {

struct ReportFile {
  const char* option;
  ReportKind kind;
  std::string (*text)(const judging::Report&);
};

constexpr std::array report_files = {ReportFile{"--csv", ReportKind::csv, judging::to_csv},
                                     ReportFile{"--junit", ReportKind::junit, judging::to_junit}};

std::vector<judging::Entry> chosen_entries(const Arguments& arguments,
                                           std::vector<fs::path>& skipped) {
  const Problem& problem = arguments.problem();
  std::vector<judging::Entry> entries;
  if (arguments.has("SOLUTION")) {
    judging::Entries found = judging::find_entries(arguments.all("SOLUTION"));
    skipped = std::move(found.skipped);
    for (const auto& [helper, folder] : found.helpers) {
      print_note(fmt::format("note: {} is judged as part of {}", printable(helper.native()),
                             printable(folder.native())));
    }
    for (const fs::path& file : found.programs) {
      entries.push_back({chosen_solution(arguments, file)});
    }
  } else {
    for (const Submission& each : problem.submissions) {
      entries.push_back({chosen_solution(arguments, each.program), each.verdicts, each.rule});
    }
  }
  const Isolation isolation = chosen_isolation(arguments, Isolation::sandbox);
  for (judging::Entry& entry : entries) {
    entry.solution.isolation = isolation;
    if (const auto line = arguments.text("--flags")) add_flags(entry.solution, *line);
  }
  if (entries.empty()) {
    throw Error(problem.name +
                " has no submissions of its own: name a SOLUTION or a folder of them");
  }
  return entries;
}

void build_side_by_side(const Problem& problem, int jobs) {
  parallel_for(jobs, problem.programs.builds.size(), [&](std::uint64_t index) {
    try {
      problem.programs.builds[index]();
    } catch (const PartFailure&) {
      return;  // It is blamed when it is needed, which it may never be.
    }
  });
}

Exit run_judge(const Arguments& arguments) {
  const Problem& problem = arguments.problem();
  if (arguments.names_own_problem()) refuse_part_options(arguments);
  judging::Report report = {.problem = problem.name};
  const std::vector<judging::Entry> entries = chosen_entries(arguments, report.skipped);
  for (const ReportFile& each : report_files) {
    if (const auto file = arguments.text(each.option)) require_replaceable(*file, each.kind);
  }
  for (const fs::path& file : report.skipped) {
    print_note(fmt::format("note: skipped {}, which is not named like a source",
                           printable(file.native())));
  }
  StatusLine status;
  const TestSetPlan plan = chosen_plan(arguments, status);
  build_side_by_side(problem, plan.jobs);
  report.tests = chosen_tests(arguments, plan);
  report.compares_answers = std::ranges::all_of(
      report.tests, [](const judging::Test& test) { return bool(test.answer); });
  report.scores = judging::judge(problem, entries, report.tests, plan.jobs, plan.listener.progress);
  status.clear();
  for (const judging::Score& score : report.scores) {
    for (const std::string& note : score.notes) {
      print_note(fmt::format("note: {}: {}", printable(score.entry.solution.file.native()), note));
    }
  }
  // The table comes first, so that a file that cannot be written does not lose it.
  const std::string caveat = report.compares_answers ? "" : line_on_answers(problem);
  print_result(arguments.has("--json") ? to_json(report) : caveat + to_text(report));
  for (const auto& [option, kind, text] : report_files) {
    if (const auto file = arguments.text(option)) write_report(*file, kind, text(report));
  }

  Exit exit = Exit::done;
  for (const judging::Score& score : report.scores) {
    if (score.is_as_meant()) continue;
    if (score.verdict != Outcome::inconclusive) return Exit::rejected;
    exit = Exit::error;
  }
  return exit;
}

}  // namespace

Command judge_command() {
  Command command = {
      .name = "judge",
      .summary = "Run many solutions on a test set, and tabulate their verdicts",
      .options = {problem_option(),
                  {"SOLUTION", "",
                   "Sources, executables, or folders of sources (default: the problem's own "
                   "submissions)",
                   Option::Count::any},
                  tests_option(),
                  count_option(),
                  set_seed_option(),
                  jobs_option(),
                  time_limit_option(),
                  memory_limit_option(),
                  {"--flags", "LINE",
                   "Further flags for the solutions' compiler, such as '-DLOCAL'"},
                  json_option(),
                  {"--csv", "FILE", "Also write the table as CSV"},
                  {"--junit", "FILE", "Also write each test's result as JUnit XML"}},
      .examples = {"PROBLEM students/ --csv marks.csv", "PROBLEM a.cpp b.py --tests tests"},
      .run = run_judge};
  append(command.options, part_options());
  return command;
}

}  // namespace crosscheck::cli
