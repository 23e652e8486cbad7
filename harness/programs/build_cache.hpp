// Finished builds, kept for the user in $XDG_CACHE_HOME/crosscheck/builds-2.
#pragma once

#include <list>
#include <mutex>
#include <optional>
#include <string>

#include "crosscheck/harness/io/files.hpp"

namespace crosscheck {

// Several threads and processes may use the cache at once. A key holds all that a build depends on.
class BuildCache {
 public:
  BuildCache();

  [[nodiscard]] std::optional<fs::path> find(const std::string& key) const;

  // Copies the folder, and returns the copy. If the cache cannot take it, the copy is a temporary
  // one that lasts as long as this object.
  fs::path store(const std::string& key, const fs::path& folder);

  // A short text that goes with a key, and can be replaced. It is empty if there is none.
  [[nodiscard]] std::string hint(const std::string& key) const;
  void set_hint(const std::string& key, const std::string& text) const;

  // Another name for a folder whose path has a colon, which would split a search path in two. It
  // lasts as long as this object.
  fs::path without_colon(const fs::path& folder);

  [[nodiscard]] bool is_writable() const;

 private:
  [[nodiscard]] fs::path entry(const std::string& key) const;
  void publish(const std::string& key, const fs::path& folder) const;
  void drop_unused() const;

  fs::path root_;  // Empty for a user who has no home.
  std::mutex mutex_;
  std::list<TemporaryFolder> spares_;
};

}  // namespace crosscheck
