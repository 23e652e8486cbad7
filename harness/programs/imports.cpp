#include "crosscheck/harness/programs/imports.hpp"

#include <utility>

#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck {
namespace {

bool is_code(const fs::path& file) {
  static const std::set<fs::path> others = {".h",   ".hh", ".hpp", ".class", ".jar",
                                            ".lua", ".pm", ".php", ".sh",    ".so"};
  return others.contains(file.extension()) || language_of_source(file) != nullptr;
}

class ImportSearch {
 public:
  void add_folder(const fs::path& folder) {
    std::error_code failed;
    const fs::path real = fs::canonical(folder, failed);
    if (!failed && real != real.root_path()) folders_.insert(real);
  }

  void add_file(const fs::path& file) {
    std::error_code failed;
    const fs::path real = fs::canonical(file, failed);
    if (failed || !fs::is_regular_file(real, failed) || !files_.insert(real).second) return;
    if (!is_code(file) && read_file(real, 2) != "#!") return;
    add_folder(real.parent_path());
    add_code(read_file(real, 16 * megabyte));
  }

  void add_code(std::string_view code) {
    constexpr std::string_view quotes = "\"'`<>\n";
    std::string word;
    std::string quoted;
    for (const unsigned char letter : std::string(code) + '\n') {
      if (std::isalnum(letter) != 0 || letter == '_' || letter > '~') {
        word += static_cast<char>(letter);
      } else {
        words_.insert(std::exchange(word, ""));
      }
      if (quotes.find(static_cast<char>(letter)) == std::string::npos) {
        quoted += static_cast<char>(letter);
      } else if (std::string path = std::exchange(quoted, ""); letter != '\n' && is_path(path)) {
        paths_.insert(std::move(path));
      }
    }
  }

  // What is found may name more, in any folder that is known by then.
  std::set<fs::path> finish() && {
    for (std::size_t known = 0; known != files_.size() + folders_.size();) {
      known = files_.size() + folders_.size();
      for (const fs::path& folder : std::set(folders_)) look_in(folder);
    }
    return std::move(files_);
  }

 private:
  static bool is_path(const std::string& text) {
    return text.find_first_of("./") != std::string::npos && !text.starts_with("/dev/") &&
           !text.starts_with("/proc/");
  }

  void look_in(const fs::path& folder) {
    std::error_code failed;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, failed)) {
      if (!words_.contains(entry.path().stem())) continue;
      if (entry.is_directory(failed)) add_folder(entry);
      if (is_code(entry)) add_file(entry);
    }
    for (const std::string& path : std::set(paths_)) {
      // ".." would lead from each folder to the next, up to the root.
      if (path.starts_with("..") && !holds_a_file(folder)) continue;
      if (fs::is_directory(folder / path, failed)) add_folder(folder / path);
      if (path.find('/') != std::string::npos) add_folder((folder / path).parent_path());
      add_file(folder / path);
    }
  }

  [[nodiscard]] bool holds_a_file(const fs::path& folder) const {
    return contains(files_, folder, &fs::path::parent_path);
  }

  std::set<fs::path> files_;
  std::set<fs::path> folders_;
  std::set<std::string> words_ = {"__init__", "__main__", "index"};  // A package starts there.
  std::set<std::string> paths_;
};

}  // namespace

std::set<fs::path> with_imports(const std::vector<fs::path>& files,
                                const std::vector<fs::path>& search_path,
                                std::string_view command) {
  ImportSearch search;
  search.add_code(command);
  for (const fs::path& folder : search_path) search.add_folder(folder);
  for (const fs::path& file : files) {
    for (const fs::path& each : program_files(file)) search.add_file(each);
    if (is_folder(file)) search.add_folder(file / "..");
  }
  return std::move(search).finish();
}

}  // namespace crosscheck
