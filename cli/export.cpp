#include "crosscheck/harness/export/export.hpp"

#include <fmt/format.h>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/options.hpp"
#include "crosscheck/cli/report.hpp"
#include "crosscheck/harness/export/package.hpp"
#include "crosscheck/harness/support/counted.hpp"
#include "crosscheck/harness/testset/output_folder.hpp"

namespace crosscheck::cli {
namespace {

Option format_option() {
  return {.name = "--format",
          .value = "NAME",
          .help = "kattis (the default) or oj",
          .choices = {"kattis", "oj"}};
}

void note_next_step(const Problem& problem, ExportFormat format, const fs::path& folder) {
  const std::string word = path_word(folder);
  if (format == ExportFormat::oj) {
    print_note(fmt::format("run them with: cd {} && oj test -c ./a.out{}", word,
                           problem.check.is_custom ? " --judge-command ./judge" : ""));
    return;
  }
  const std::string name = fs::canonical(folder).filename();
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos) {
    print_note("check the package with: verifyproblem " + word);
  } else {
    print_note(fmt::format("rename the folder {} before use: Kattis allows only a-z and 0-9",
                           shown(name)));
  }
}

std::optional<std::string> statement_given(const Arguments& arguments) {
  if (const auto file = arguments.text("--statement"))
    return read_text(*file, most_statement_bytes);
  return std::nullopt;
}

Exit run_export(const Arguments& arguments) {
  const Problem& problem = arguments.problem();
  const fs::path folder = *arguments.text("--out");
  const ExportFormat format =
      arguments.choice(format_option()) == "oj" ? ExportFormat::oj : ExportFormat::kattis;
  require_own_folder(folder, problem, true);
  StatusLine status;
  const TestSetPlan set = chosen_plan(arguments, status);
  const Exported exported =
      export_problem(problem, {.format = format,
                               .folder = folder,
                               .statement = statement_given(arguments),
                               .set = set,
                               .tests = [&] { return chosen_tests(arguments, set); }});
  status.clear();

  note_replaced(exported.replaced);
  print_notes(problem);
  print_note(fmt::format("exported {} to {} with {}", shown(problem.name), shown(folder),
                         counted(exported.cases, problem.engine ? "verified case" : "case")));
  note_next_step(problem, format, folder);
  return Exit::done;
}

}  // namespace

Command export_command() {
  return {"export",
          "Write a Kattis problem package, or a test folder for oj",
          {problem_option(),
           {"--out", "DIR", "The package's folder", Option::Count::required},
           format_option(),
           tests_option(),
           {"--statement", "FILE", "The statement in LaTeX (default: the problem's own)"},
           count_option(),
           set_seed_option(),
           jobs_option()},
          {"PROBLEM --out package", "PROBLEM --out practice --format oj",
           "./roads --out roadspackage --tests tests"},
          run_export};
}

}  // namespace crosscheck::cli
