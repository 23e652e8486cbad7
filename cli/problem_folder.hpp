// A problem that is given as a folder, as flags, or as both.
#pragma once

#include "crosscheck/cli/command.hpp"
#include "crosscheck/harness/programs/program.hpp"

namespace crosscheck::cli {

// Those that name a part in place of a folder's own.
std::vector<Option> part_options();
// Throws an Error if one is given.
void refuse_part_options(const Arguments& arguments);
// Gives a command that takes a problem what it needs to run a folder's programs.
void add_folder_options(Command& command);

// From --sandbox and --no-sandbox. Throws an Error if it is the sandbox, and that cannot work here.
Isolation chosen_isolation(const Arguments& arguments, Isolation usual);

// From --input-file and --output-file.
FileNames chosen_files(const Arguments& arguments);
// Those that a hunt's --tests adds to the problem's own.
std::vector<StoredTest> further_tests(const Arguments& arguments);

// A problem of the tool's own wins over a folder of the same name.
bool names_a_folder(const Arguments& arguments);
Problem open_folder(const Arguments& arguments);

}  // namespace crosscheck::cli
