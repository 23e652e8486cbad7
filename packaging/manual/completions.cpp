// Each shell offers a command, then a problem, then the command's options or file names.
#include <fmt/format.h>

#include "crosscheck/harness/shell.hpp"
#include "manual.hpp"

namespace crosscheck::manual {
namespace {

std::string command_names(const Tool& tool) {
  std::vector<std::string> names;
  for (const cli::Command& command : tool.commands) names.push_back(command.name);
  return fmt::to_string(fmt::join(names, " "));
}

std::string problem_names(const Tool& tool) {
  std::vector<std::string> names;
  for (const Problem& problem : tool.problems) names.push_back(problem.name + ' ' + problem.alias);
  return fmt::to_string(fmt::join(names, " "));
}

// The branches of a `case` that sets `flags`, in the syntax that bash and zsh share.
std::string flag_branches(const Tool& tool) {
  std::string text;
  for (const cli::Command& command : tool.commands) {
    std::string flags = "--help";
    for (const cli::Option& option : command.options) {
      if (option.name.starts_with('-')) flags += ' ' + option.name;
    }
    text += fmt::format("    {}) flags='{}' ;;\n", command.name, flags);
  }
  return text;
}

}  // namespace

std::string bash_completion(const Tool& tool) {
  return fmt::format(R"(_crosscheck() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} flags='--help --version' choices=
  case ${{COMP_WORDS[1]}} in
{}  esac
  if [[ $word == -* ]]; then
    choices=$flags
  elif ((COMP_CWORD == 1)); then
    choices='{}'
  elif ((COMP_CWORD == 2)); then
    choices='{}'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}}
complete -o default -F _crosscheck crosscheck
)",
                     flag_branches(tool), command_names(tool), problem_names(tool));
}

std::string zsh_completion(const Tool& tool) {
  return fmt::format(R"(#compdef crosscheck
local flags='--help --version'
case $words[2] in
{}esac
if [[ $PREFIX == -* ]]; then
  compadd -- $=flags
elif ((CURRENT == 2)); then
  compadd {}
elif ((CURRENT == 3)); then
  compadd {}
else
  _files
fi
)",
                     flag_branches(tool), command_names(tool), problem_names(tool));
}

std::string fish_completion(const Tool& tool) {
  std::string text =
      fmt::format("complete -c crosscheck -f -n 'test (count (commandline -opc)) = 2' -a '{}'\n",
                  problem_names(tool));
  for (const cli::Command& command : tool.commands) {
    text += fmt::format("complete -c crosscheck -f -n __fish_use_subcommand -a {} -d {}\n",
                        command.name, shell_word(command.summary));
    for (const cli::Option& option : command.options) {
      if (!option.name.starts_with("--")) continue;
      text +=
          fmt::format("complete -c crosscheck -n '__fish_seen_subcommand_from {}' -l {}{} -d {}\n",
                      command.name, option.name.substr(2), option.value.empty() ? "" : " -r",
                      shell_word(option.help));
    }
  }
  return text;
}

}  // namespace crosscheck::manual
