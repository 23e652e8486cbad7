#include "crosscheck/harness/programs/scratch.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "crosscheck/harness/io/stream.hpp"
#include "crosscheck/harness/system/descriptor.hpp"

namespace crosscheck {
namespace {

constexpr mode_t folder_mode = S_IFDIR | S_IRWXU;
constexpr mode_t file_mode = S_IFREG | S_IRUSR | S_IWUSR;

// Whether the path is still what this file made of it, and no other name for a file elsewhere.
bool untouched(const fs::path& path, mode_t mode) {
  struct stat facts = {};
  return lstat(path.c_str(), &facts) == 0 && facts.st_mode == mode &&
         (S_ISDIR(mode) || facts.st_nlink == 1);
}

void unlock(const fs::path& folder) {
  std::error_code ignored;
  if (!fs::is_directory(fs::symlink_status(folder, ignored))) return;
  fs::permissions(folder, fs::perms::owner_all, ignored);
  for (const fs::path& entry : fs::directory_iterator(folder, ignored)) unlock(entry);
}

void overwrite(const fs::path& file, std::string_view text) {
  const char* const action = "write the program's input";
  const Descriptor writer(open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, file_mode), action);
  if (ftruncate(writer.get(), std::ssize(text)) != 0 || !write_all(writer.get(), text)) {
    throw_system_error(action);
  }
}

}  // namespace

// The folder and the file are used again where they can be, which is much quicker.
void reset_scratch(const fs::path& folder, const RunRequest& request) {
  if (!untouched(folder, folder_mode)) {
    remove_tree(folder);
    if (mkdir(folder.c_str(), S_IRWXU) != 0) throw_system_error("make " + shown(folder));
  }
  const fs::path file = folder / request.file_name;
  for (const fs::path& entry : fs::directory_iterator(folder)) {
    if (entry != file || !untouched(file, file_mode)) remove_tree(entry);
  }
  overwrite(file, request.file_text);
  for (const auto& [name, text] : request.files) {
    fs::create_directories((folder / name).parent_path());
    overwrite(folder / name, text);
    // A script may start another, and a confined one cannot change modes itself.
    if (text.starts_with("#!")) fs::permissions(folder / name, fs::perms::owner_all);
  }
}

Files files_left(const fs::path& folder, const RunRequest& request) {
  Files files;
  for (const std::string& name : request.wanted_files) {
    std::error_code absent;
    if (fs::is_regular_file(fs::symlink_status(folder / name, absent))) {
      files[name] = read_file(folder / name, request.limits.output_bytes);
    }
  }
  return files;
}

void remove_tree(const fs::path& path) {
  unlock(path);
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

}  // namespace crosscheck
