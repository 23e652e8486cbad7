// Questions about a word that may not be a path at all. Unlike those of std::filesystem, they say
// no where the system cannot tell, as for a name that is too long. All follow links.
#pragma once

#include <filesystem>

namespace crosscheck {

inline std::filesystem::file_status status_if_any(const std::filesystem::path& path) {
  std::error_code ignored;
  return status(path, ignored);
}

inline bool is_present(const std::filesystem::path& path) { return exists(status_if_any(path)); }

inline bool is_folder(const std::filesystem::path& path) {
  return is_directory(status_if_any(path));
}

inline bool is_file(const std::filesystem::path& path) {
  return is_regular_file(status_if_any(path));
}

inline bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code ignored;
  return equivalent(one, other, ignored);
}

}  // namespace crosscheck
