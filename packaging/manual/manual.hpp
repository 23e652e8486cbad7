#pragma once

#include <span>
#include <string>

#include "crosscheck/cli/command.hpp"

namespace crosscheck::manual {

struct Tool {
  std::span<const Problem> problems;
  std::span<const cli::Command> commands;
};

std::string man_page(const Tool& tool);
std::string bash_completion(const Tool& tool);
std::string zsh_completion(const Tool& tool);
std::string fish_completion(const Tool& tool);

}  // namespace crosscheck::manual
