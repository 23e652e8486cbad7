#include "crosscheck/cli/commands.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/options.hpp"
#include "crosscheck/cli/problem_folder.hpp"

namespace crosscheck::cli {
namespace {

Exit list(const Arguments& arguments) {
  std::size_t name_width = 0;
  std::size_t alias_width = 0;
  for (const Problem& problem : arguments.problems()) {
    name_width = std::max(name_width, problem.name.size() + 2);
    alias_width = std::max(alias_width, problem.alias.size() + 2);
  }
  for (const Problem& problem : arguments.problems()) {
    const std::string line = fmt::format("{:{}}{:{}}{}", problem.name, name_width, problem.alias,
                                         alias_width, problem.title);
    print_result(line.substr(0, line.find_last_not_of(' ') + 1) + '\n');
  }
  return Exit::done;
}

}  // namespace

std::vector<Command> commands_for(std::span<const Problem> problems) {
  const auto any_has = [&](auto part) {
    return std::any_of(problems.begin(), problems.end(),
                       [&](const Problem& problem) { return problem.*part != nullptr; });
  };
  std::vector<Command> commands = {{"list", "Name the problems", {}, {""}, list},
                                   solve_command(),
                                   validate_command(),
                                   check_command()};
  if (any_has(&Problem::illustrator)) commands.push_back(show_command());
  if (any_has(&Problem::sweeps)) commands.push_back(sweep_command(problems));
  commands.push_back(gen_command(problems));
  commands.push_back(audit_command());
  commands.push_back(export_command());
  commands.push_back(hunt_command());
  commands.push_back(judge_command());
  for (Command& command : commands) add_folder_options(command);
  commands.insert(commands.end() - 1, fuzz_command());
  commands.push_back(init_command());
  if (!any_has(&Problem::full_rules)) {
    for (Command& command : commands) {
      std::erase_if(command.options,
                    [](const Option& option) { return option.name == full_rules_option().name; });
    }
  }
  return commands;
}

}  // namespace crosscheck::cli
