// The process that the user started: it builds the programs, and waits for run_campaign.py.
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include "crosscheck/harness/fuzzing/builds.hpp"
#include "crosscheck/harness/fuzzing/fuzzer.hpp"
#include "crosscheck/harness/fuzzing/inputs.hpp"
#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/system/interrupt.hpp"

namespace crosscheck::fuzzing {
namespace {

// It changes with whatever a verdict rests on, and a finding is tried again when it does.
std::string build_of(const Task& task) {
  std::string identity =
      task.replay_command(task.checks ? "checked" : "plain") + task.problem.programs.identity() +
      std::to_string(fs::file_size(own_executable)) +
      std::to_string(fs::last_write_time(own_executable).time_since_epoch().count());
  for (const fs::path& file : task.problem.programs.files) {
    std::error_code absent;
    identity += std::to_string(fs::last_write_time(file, absent).time_since_epoch().count());
  }
  if (task.hunt) {
    BuildCache cache;
    identity += identity_of(prepare(task.hunt->solution, task.problem.limits, cache));
  }
  return fmt::format("{:016x}", fingerprint(identity));
}

int exit_status_of(Strings command) {
  const std::vector<char*> argv = argv_of(command);
  const pid_t child = fork();
  if (child < 0) throw_system_error("start the campaign");
  if (child == 0) {
    die_with_parent();
    execv(argv[0], argv.data());
    _exit(2);
  }
  const OnInterrupt forwarding = forward_interrupts(child);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

int run_campaign(Task task, const Strings& options, std::optional<std::uint64_t> seed) {
  const Problem& problem = task.problem;
  if (!problem.domain->abilities().is_endless) {
    throw Error(
        "fuzzing needs new cases: give an input format, a generator, or a validator and tests");
  }
  BuildCache cache;
  task.tools = fuzzing_tools(cache);
  const std::optional<fs::path> python = find_on_path("python3");
  if (!python) throw Error("fuzzing needs python3, which is not on PATH");

  if (const std::string caveat = target_for(task, true)->caveat(); !caveat.empty()) {
    problem.notes.add(caveat);
  }
  if (task.hunt) LineCounter(problem, task.hunt->solution, cache);
  if (Inputs(problem).are_numbers()) {
    problem.notes.add(
        "nothing tells a valid case, so only the generator's own cases run. With an input format "
        "or a validator, the fuzzer can change them");
  }
  nlohmann::json tool = {{"name", task.hunt ? "solution" : "engine"},
                         {"process", getpid()},
                         {"preface", line_on_answers(problem)},
                         {"build", build_of(task)},
                         {"notes", problem.notes.take()}};
  if (seed) tool["seed"] = *seed;
  setenv(tools_variable, task.tools.c_str(), 1);
  Strings command = {*python, "-E", campaign_script_in(task.tools), "--tool",
                     tool.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace)};
  command.insert(command.end(), options.begin(), options.end());
  return exit_status_of(std::move(command));
}

}  // namespace crosscheck::fuzzing
