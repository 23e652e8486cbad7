// Whole files. Every failure throws an Error that names the file and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace crosscheck {

namespace fs = std::filesystem;

// The path, escaped for a message.
std::string shown(const fs::path& path);

// Stops after `most` bytes: ask for one more than the limit to notice a file that is too large.
std::string read_file(const fs::path& path, std::size_t most = std::string::npos);

// The same as UTF-8 with no byte-order mark, and an Error for what decode.hpp does not read. Line
// ends stay as they are, and `most` counts the bytes of the result.
std::string read_text(const fs::path& path, std::size_t most = std::string::npos);

// Readers see the old file or the whole new one, never a part. Makes missing folders.
void write_file(const fs::path& path, std::string_view text);

// The files under `folder`, at any depth, whose names end in `extension`, sorted. Links are
// followed.
std::vector<fs::path> files_under(const fs::path& folder, std::string_view extension);

// A new folder in the system's temporary folder, removed with all that it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace crosscheck
