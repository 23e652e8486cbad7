#include "crosscheck/cli/run.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include <sys/wait.h>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/options.hpp"
#include "crosscheck/cli/parse.hpp"
#include "crosscheck/cli/problem_folder.hpp"
#include "crosscheck/cli/report.hpp"
#include "crosscheck/harness/guard/guard.hpp"
#include "crosscheck/harness/io/saved_cases.hpp"
#include "crosscheck/harness/support/error.hpp"

namespace crosscheck::cli {
namespace {

// To testlib, 2 blames the contestant. This looks at the raw words, since they may not parse.
Exit error_exit(std::span<const char* const> words) {
  const auto asks_for_testlib = [](std::string_view before, std::string_view word) {
    return word == "--protocol=testlib" || (before == "--protocol" && word == "testlib");
  };
  const bool testlib =
      std::adjacent_find(words.begin(), words.end(), asks_for_testlib) != words.end();
  return fault_exit(testlib ? Protocol::testlib : Protocol::own);
}

int exit_code_of(std::span<const char* const> words, const std::function<Exit()>& work) {
  try {
    return static_cast<int>(work());
  } catch (const std::exception& error) {
    report_error(error);
  }
  return static_cast<int>(error_exit(words));
}

Exit run_reporting_disagreement(const Command& command, const Arguments& arguments) {
  try {
    return command.run(arguments);
  } catch (const Disagreement& disagreement) {
    report(disagreement, arguments);
    return Exit::disagreement;
  }
}

// However it ends, the user gets the problem's notes, and the case that one of its parts failed on.
Exit run_on_problem(const Command& command, const Arguments& arguments) {
  const Problem& problem = arguments.problem();
  if (problem.interactor && command.runs_solvers && !searches(command.name) &&
      command.name != "judge") {
    throw Error(shown(problem.name) +
                " is interactive, so its cases have no answers. hunt, fuzz and judge take it");
  }
  try {
    const Exit exit = run_reporting_disagreement(command, arguments);
    print_notes(problem);
    for (const std::string& remark : problem.remarks()) {
      if (!searches(command.name)) print_note("note: " + remark);
    }
    return exit;
  } catch (const PartFailure& failure) {
    print_notes(problem);
    const auto out = command.name == "hunt" ? arguments.text("--out") : std::nullopt;
    throw with_input_saved(failure, problem, out.value_or(std::string(default_failure_folder)));
  } catch (const Error&) {
    print_notes(problem);
    throw;
  }
}

// The whole command runs in a child, which ends as the tool should unless a solver breaks down.
Exit run_guarded(const Command& command, const Arguments& arguments,
                 std::span<const char* const> words) {
  const auto serve = [&](const std::string&) -> std::string {
    const Arguments marked = arguments.with_problem(watched(arguments.problem()));
    std::exit(exit_code_of(words, [&] { return run_on_problem(command, marked); }));
  };
  Guard guard(arguments.problem().limits, serve, Guard::Errors::shown);
  const auto end = std::get<Breakdown>(guard.call(""));
  if (!end.inputs.empty()) {
    report_solver_failure(end.inputs, end.cause, arguments);
    return Exit::disagreement;
  }
  if (WIFEXITED(end.wait_status)) return static_cast<Exit>(WEXITSTATUS(end.wait_status));
  if (WTERMSIG(end.wait_status) == SIGKILL && end.ending == Ending::signalled) raise(SIGKILL);
  throw Error(end.cause.substr(0, end.cause.find('\n')));
}

}  // namespace

int run(std::span<const Problem> problems, int argc, const char* const* argv) {
  // A closed pipe or a file size limit then fails the write, which gets a message and a clean-up.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const std::span words(argv, argc);
  return exit_code_of(words, [&] {
    if (problems.empty()) throw Error("this tool was built without a problem");
    const std::vector<Command> commands = commands_for(problems);
    const Parsed parsed = parse(commands, problems, argc, argv);
    if (parsed.command == nullptr) {
      print_result(parsed.reply);
      return Exit::done;
    }
    const Arguments arguments(argv[0], problems, parsed.values);
    if (names_a_folder(arguments)) return run_on_problem(*parsed.command, arguments);
    if (parsed.command->runs_solvers && arguments.names_own_problem()) {
      return run_guarded(*parsed.command, arguments, words);
    }
    return run_reporting_disagreement(*parsed.command, arguments);
  });
}

}  // namespace crosscheck::cli
