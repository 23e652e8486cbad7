// The little of a shell's work that a command needs, done without one.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/harness/io/files.hpp"

namespace crosscheck {

// Splits at blanks, and honours quotes and backslashes. Nothing is expanded. Throws an Error for an
// open quote, and for a pipe or a redirection, which would silently become an argument.
std::vector<std::string> split_command(std::string_view line);

// The folders in a variable such as CPATH.
std::vector<fs::path> folders_in_variable(const char* name);

bool is_executable_file(const fs::path& path);

// An absolute path. Links stay as they are, since some programs go by the name they are called.
std::optional<fs::path> find_on_path(std::string_view name);

}  // namespace crosscheck
