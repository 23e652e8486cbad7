// The user's files that a program may load, found without running it.
#pragma once

#include <set>

#include "crosscheck/harness/io/files.hpp"

namespace crosscheck {

// The real paths of these files, of the files in these folders, and of all that their code names,
// directly or not: a module or a package by a word, and any file or folder by a path in quotes.
// Names are looked up beside each file and in `search_path`, and `command` counts as code. No
// language is parsed, so this errs towards too many.
std::set<fs::path> with_imports(const std::vector<fs::path>& files,
                                const std::vector<fs::path>& search_path,
                                std::string_view command = "");

}  // namespace crosscheck
