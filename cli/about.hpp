// What the help and the man page both say.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/cli/command.hpp"

namespace crosscheck::cli {

extern const std::string_view version;
extern const std::string_view tagline;

// By exit code.
inline constexpr std::array<std::string_view, 5> exit_meanings = {
    "Done, valid, accepted, or no failure found", "A verdict against the thing examined",
    "Bad usage, input without an answer, or a file that cannot be read or written",
    "Two sources of the right answer disagree",
    "Inconclusive: stopped before the cases that matter had run"};

// The command's examples as whole command lines.
std::vector<std::string> example_lines(const Command& command, const std::string& program,
                                       const std::string& problem);

}  // namespace crosscheck::cli
