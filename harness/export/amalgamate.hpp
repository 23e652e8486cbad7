#pragma once

#include <string>
#include <vector>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/support/embedded.hpp"

namespace crosscheck {

// Where headers are looked for, besides library_files().
struct HeaderPlaces {
  std::span<const EmbeddedFile> embedded;
  std::vector<fs::path> folders;
};

// Makes one source file of a program. Each #include of an embedded file, or of one on disk, becomes
// that file's text, once. The .cpp file beside each embedded header is added at the end. The files'
// anonymous namespaces thus merge, so two files of one namespace must not share a name.
// standalone.hpp takes the place of describe.hpp and problem.hpp.
std::string amalgamate(std::string_view program, const HeaderPlaces& places = {});

}  // namespace crosscheck
