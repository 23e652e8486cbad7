#include "crosscheck/cli/report.hpp"

#include <fmt/format.h>

#include "crosscheck/cli/console.hpp"
#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/harness/io/saved_cases.hpp"
#include "crosscheck/harness/io/shell.hpp"
#include "crosscheck/harness/pursuit/triage.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::cli {
namespace {

std::optional<std::string> fault_of_solvers(const Problem& problem, std::string_view input) {
  try {
    return find_difference(problem, input);
  } catch (const PartFailure&) {
    throw;
  } catch (const std::exception& error) {
    return error.what();
  }
}

}  // namespace

void report_solver_failure(std::vector<Case> inputs, const std::string& fault,
                           const Arguments& arguments) {
  const Problem& problem = arguments.problem();
  const Finding finding =
      triage(problem, fault_of_solvers, {std::move(inputs), fault}, default_failure_folder).value();
  report_error(fmt::format(
      "the two implementations disagree, which is a bug in one of them\nThe case, {}:\n{}",
      history_of(finding), text_of(finding)));
  const std::optional<std::string> name =
      arguments.names_own_problem() ? problem.name : arguments.text("PROBLEM");
  if (!finding.file || !name) return;
  print_note(fmt::format("To see this again:\n  {} solve {} {}{}", shell_word(arguments.program()),
                         shell_word(*name), shell_word(finding.file->native()),
                         arguments.has("--full-rules") ? " --full-rules" : ""));
}

Error with_input_saved(const PartFailure& failure, const Problem& problem, const fs::path& folder) {
  constexpr std::size_t most_lines = 12;
  if (failure.input().empty()) return Error{failure.what()};
  CaseKeeper keeper(folder, problem);
  keeper.keep(failure.input());
  return Error{fmt::format("{}\nThe input:\n{}{}", failure.what(),
                           abridged(failure.input(), most_lines),
                           keeper.file() ? "It is saved as " + shown(*keeper.file())
                                         : "It was not saved: " + keeper.why_not_saved())};
}

void print_notes(const Problem& problem) {
  for (const std::string& note : problem.notes.take()) print_note("note: " + note);
}

void report_error(std::string_view message) { print_note(fmt::format("error: {}", message)); }

void report_error(const std::exception& error) {
  report_error(dynamic_cast<const Error*>(&error) != nullptr ? error.what()
                                                             : escaped(error.what()));
}

}  // namespace crosscheck::cli
