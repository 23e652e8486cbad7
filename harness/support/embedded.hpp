// Files of the source tree that are compiled into the tool, since an installed one has no checkout.
#pragma once

#include <span>
#include <string_view>

namespace crosscheck {

struct EmbeddedFile {
  std::string_view path;  // From the root of the source tree.
  std::string_view text;
};

// The drivers of warm starts, and what exported programs are made of: judge/, the reader of
// formats, and what stands in for the harness. Sorted by path.
std::span<const EmbeddedFile> library_files();

}  // namespace crosscheck
