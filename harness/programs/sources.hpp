// The files of a program, as its compiler is to see them. It works on copies, so nothing is ever
// written beside the user's files.
#pragma once

#include "crosscheck/harness/programs/program.hpp"

namespace crosscheck {

struct Sources {
  Files copies;
  Strings compiled;  // The names of those that the compiler is given, the main one first.
};

// A single source gets a plain name, so that the compiler never sees the user's. The files of a
// folder keep theirs.
Sources read_sources(const Solution& solution, const Language& language, const Dialect& dialect);

// A source file as it would reach a judge through a browser: UTF-8 with line feeds and no BOM.
std::string source_text(std::string_view bytes);

// Blanks a Python source's declaration of its encoding, which source_text() has made untrue.
std::string without_coding_line(std::string source);

// The file itself, or those of a folder, sorted. It follows links, and leaves out hidden files.
std::vector<fs::path> program_files(const fs::path& path);

// AtCoder's library, if it lies in the folder as it is copied, unpacked or cloned.
std::vector<fs::path> libraries_beside(const fs::path& home);

// The files that the copies include, directly or not, and that a confined compiler may read.
// `folders` are those that it searches.
Strings readable_headers(const Solution& solution, const Files& copies,
                         std::vector<fs::path> folders);

// Whether the file, which must exist, is below the folder once all links are followed.
bool lies_in(const fs::path& file, const fs::path& folder);
// The same, but the packages of a contest may also share headers that lie in its folder.
bool belongs_to_package(const fs::path& file, const fs::path& package);

// Whether a folder's program starts at the source of this name.
bool is_main(const fs::path& name);

// Of a source or a folder of them. Null for any other file, and an Error for a folder whose
// sources are not in one language.
const Language* language_of_program(const fs::path& path);

}  // namespace crosscheck
