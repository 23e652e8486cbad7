#include "crosscheck/harness/io/stream.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <memory>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/system/descriptor.hpp"

namespace crosscheck {
namespace {

[[noreturn]] void cannot(const std::string& action, const fs::path& path, int code = errno) {
  throw_system_error(action + ' ' + shown(path), code);
}

Source source_of(int descriptor, fs::path name) {
  // A terminal would wait for more after the end, so all copies of the source remember it.
  return [descriptor, name = std::move(name),
          ended = std::make_shared<bool>()](std::span<char> buffer) -> std::size_t {
    while (!*ended) {
      const ssize_t count = read(descriptor, buffer.data(), buffer.size());
      if (count > 0) return count;
      if (count < 0 && errno != EINTR) cannot("read", name);
      *ended = count == 0;
    }
    return 0;
  };
}

}  // namespace

Source open_source(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) cannot("read", path);
  return [owner = std::make_shared<Descriptor>(descriptor, "read"),
          source = source_of(descriptor, path)](std::span<char> buffer) { return source(buffer); };
}

Source standard_input() { return source_of(STDIN_FILENO, "standard input"); }

Source text_source(std::string text, Source rest) {
  return [text = std::move(text), rest = std::move(rest),
          offset = std::size_t{0}](std::span<char> buffer) mutable -> std::size_t {
    if (offset == text.size()) return rest ? rest(buffer) : 0;
    const std::size_t count = text.copy(buffer.data(), buffer.size(), offset);
    offset += count;
    return count;
  };
}

std::string read_all(const Source& source, std::size_t most) {
  std::string text;
  std::array<char, 16384> buffer;
  while (text.size() < most) {
    const std::size_t count = source({buffer.data(), std::min(buffer.size(), most - text.size())});
    if (count == 0) break;
    text.append(buffer.data(), count);
  }
  return text;
}

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) text.remove_prefix(count);
  }
  return true;
}

AtomicFile::AtomicFile(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  if (const fs::file_status status = fs::status(path_, error);
      fs::exists(status) && !fs::is_regular_file(status)) {
    // Renaming would replace a device or a pipe instead of writing to it.
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    if (fs::is_symlink(path_, error)) path_ = fs::weakly_canonical(path_);
    if (path_.has_parent_path()) {
      fs::create_directories(path_.parent_path(), error);
      if (error) cannot("write", path_, error.value());
    }
    static std::atomic<unsigned> drafts = 0;
    do {
      draft_ = path_.parent_path() / fmt::format(".crosscheck-{}-{}.tmp", getpid(), drafts++);
      descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (descriptor_ < 0 && errno == EEXIST);
  }
  if (descriptor_ < 0) cannot("write", path_);
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

void AtomicFile::write(std::string_view text) const {
  if (!write_all(descriptor_, text)) cannot("write", path_);
}

void AtomicFile::commit() {
  if (close(std::exchange(descriptor_, -1)) != 0) cannot("write", path_);
  if (!draft_.empty() && rename(draft_.c_str(), path_.c_str()) != 0) cannot("write", path_);
  draft_.clear();
}

}  // namespace crosscheck
