// The user's own headers that a C or C++ source includes.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/programs/run.hpp"

namespace crosscheck {

// The first "NAME" or <NAME> of a line that starts with #.
struct Mention {
  std::size_t at;  // Of the opening mark.
  std::string_view name;
  bool quoted;
  bool is_include;
};

std::vector<Mention> mentions_in(std::string_view text);

// The file that a text in `folder` means, unless it is one of the system's.
std::optional<fs::path> header_of(const Mention& mention, const fs::path& folder,
                                  std::span<const fs::path> include_folders);

// The files with full paths in the rules for make that a compiler prints for -MD.
std::vector<fs::path> prerequisites_in(std::string_view rules);

// Gives the full path in each #include "NAME" that is found from `folder`, so that a copy of the
// text elsewhere includes the same files.
std::string with_full_includes(std::string_view text, const fs::path& folder);

}  // namespace crosscheck
