// Standard output carries only results. Everything else goes to standard error.
#pragma once

#include <string_view>

#include "crosscheck/harness/shell.hpp"

namespace crosscheck::cli {

// Writes to standard output at once. A closed pipe or a full disk throws std::system_error, which
// ends the whole command.
void print_result(std::string_view text);

// Writes the text and a line feed to standard error.
void print_note(std::string_view text);

// Whether standard output is a terminal, and NO_COLOR does not forbid colour.
bool colour_allowed();

// Whether standard error is a terminal.
bool progress_allowed();

}  // namespace crosscheck::cli
