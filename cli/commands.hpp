// The subcommands, each in the file of its name.
#pragma once

#include <span>
#include <vector>

#include "crosscheck/cli/command.hpp"

namespace crosscheck::cli {

Command solve_command();
Command validate_command();
Command check_command();
Command show_command();
Command sweep_command(std::span<const Problem> problems);
Command gen_command(std::span<const Problem> problems);
Command audit_command();
Command export_command();
Command hunt_command();
Command fuzz_command();
Command judge_command();
Command init_command();

// Those that at least one of the problems supports, in the order of the help.
std::vector<Command> commands_for(std::span<const Problem> problems);

}  // namespace crosscheck::cli
