#include "crosscheck/harness/programs/build_cache.hpp"

#include <chrono>
#include <cstdlib>
#include <fstream>

#include <fmt/format.h>
#include <unistd.h>

#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/scratch.hpp"
#include "crosscheck/harness/support/error.hpp"

namespace crosscheck {
namespace {

constexpr auto kept_unused = std::chrono::days(14);

fs::path cache_root() {
  constexpr std::string_view ours = "crosscheck/builds-2";
  for (const auto& [variable, below] : {std::pair("XDG_CACHE_HOME", ""), {"HOME", ".cache"}}) {
    const char* const value = std::getenv(variable);
    if (value != nullptr && *value == '/') return fs::path(value) / below / ours;
  }
  return {};
}

// A precompiled header is too large to be read whole at every look.
std::size_t hash_of_file(const fs::path& file) {
  constexpr std::uintmax_t most_piece_bytes = 4 << 20;
  std::string piece(std::min(fs::file_size(file) + 1, most_piece_bytes), '\0');
  std::size_t hash = 0;
  for (std::ifstream in(file, std::ios::binary); in;) {
    in.read(piece.data(), std::ssize(piece));
    hash =
        31 * hash + std::hash<std::string_view>()(std::string_view(piece).substr(0, in.gcount()));
  }
  return hash;
}

// The whole key, since names may collide, and the files' hashes, since files get lost or damaged.
std::string receipt(const std::string& key, const fs::path& files) {
  std::string text;
  for (const fs::path& file : files_under(files, "")) {
    text += fmt::format("{:016x} {} {}\n", hash_of_file(file), is_executable_file(file) ? 'x' : '-',
                        file.lexically_relative(files).string());
  }
  return text + '\n' + key;
}

}  // namespace

BuildCache::BuildCache() : root_(cache_root()) {}

std::optional<fs::path> BuildCache::find(const std::string& key) const {
  if (root_.empty()) return std::nullopt;
  fs::path files = entry(key) / "files";
  try {
    if (read_file(entry(key) / "receipt") != receipt(key, files)) return std::nullopt;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
  std::error_code read_only;
  fs::last_write_time(entry(key), fs::file_time_type::clock::now(), read_only);
  return files;
}

fs::path BuildCache::store(const std::string& key, const fs::path& folder) {
  const std::scoped_lock lock(mutex_);
  if (!root_.empty()) publish(key, folder);
  if (const std::optional<fs::path> found = find(key)) return *found;
  const fs::path& spare = spares_.emplace_back().path();
  std::error_code failed;
  fs::copy(folder, spare, fs::copy_options::recursive, failed);
  if (failed) throw_system_error("keep the build in " + shown(spare), failed.value());
  return spare;
}

std::string BuildCache::hint(const std::string& key) const {
  const fs::path file = entry(key) += ".d";
  std::error_code failed;
  if (root_.empty() || access(file.c_str(), R_OK) != 0) return "";
  fs::last_write_time(file, fs::file_time_type::clock::now(), failed);
  return read_file(file);
}

void BuildCache::set_hint(const std::string& key, const std::string& text) const {
  try {
    if (!root_.empty()) write_file(entry(key) += ".d", text);
  } catch (const Error&) {
    return;  // A cache that cannot be written only costs time.
  }
}

fs::path BuildCache::without_colon(const fs::path& folder) {
  if (folder.native().find(':') == std::string::npos) return folder;
  const std::scoped_lock lock(mutex_);
  fs::path link = spares_.emplace_back().path() / "link";
  fs::create_directory_symlink(folder, link);
  return link;
}

bool BuildCache::is_writable() const {
  std::error_code failed;
  fs::create_directories(root_, failed);
  return access(root_.c_str(), W_OK) == 0;
}

fs::path BuildCache::entry(const std::string& key) const {
  return root_ / fmt::format("{:016x}", std::hash<std::string>()(key));
}

// An entry appears whole, by a rename. Of two that race the first stays, as it may be in use.
void BuildCache::publish(const std::string& key, const fs::path& folder) const {
  std::error_code failed;
  fs::create_directories(root_, failed);
  std::string draft = root_ / "draft-XXXXXX";
  if (mkdtemp(draft.data()) == nullptr) return;
  try {
    fs::copy(folder, draft + "/files", fs::copy_options::recursive);
    write_file(draft + "/receipt", receipt(key, folder));
    if (fs::exists(entry(key)) && !find(key)) remove_tree(entry(key));
    fs::rename(draft, entry(key));
    drop_unused();
  } catch (const std::runtime_error&) {
    remove_tree(draft);
  }
}

void BuildCache::drop_unused() const {
  const auto oldest = fs::file_time_type::clock::now() - kept_unused;
  for (const fs::directory_entry& each : fs::directory_iterator(root_)) {
    if (each.last_write_time() < oldest) remove_tree(each);
  }
}

}  // namespace crosscheck
