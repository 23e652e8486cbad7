#include "crosscheck/harness/programs/sources.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "crosscheck/harness/programs/headers.hpp"
#include "crosscheck/harness/programs/source_text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t most_source_bytes = 16 * megabyte;
constexpr std::size_t most_folder_files = 1000;

class SourceReader {
 public:
  SourceReader(const Solution& solution, const Language& language)
      : solution_(solution), language_(language) {}

  Sources single(const Dialect& dialect) && {
    std::string text = source(solution_.file);
    const std::string stem = language_.file_stem != nullptr ? language_.file_stem(text) : "main";
    sources_.compiled = {stem + dialect.extension};
    sources_.copies[sources_.compiled.front()] = std::move(text);
    return std::move(sources_);
  }

  Sources folder() && {
    std::set<fs::path> included;
    for (const fs::path& file : program_files(solution_.file)) {
      const std::string name = file.lexically_relative(solution_.file);
      sources_.copies[name] = is_source(file) ? source(file) : bytes(file);
      if (is_source(file)) sources_.compiled.push_back(name);
      if (!language_.has_headers) continue;
      for (const Mention& mention : mentions_in(sources_.copies[name])) {
        const auto header = header_of(mention, file.parent_path(), solution_.include_folders);
        if (header) included.insert(fs::canonical(*header));
      }
    }
    // A source that another includes would be defined twice.
    std::erase_if(sources_.compiled, [&](const std::string& name) {
      return included.contains(fs::canonical(solution_.file / name));
    });
    choose_main();
    return std::move(sources_);
  }

 private:
  [[nodiscard]] bool is_source(const fs::path& file) const {
    const Language* const own = language_of_source(file);
    return is_source_of(language_, file) ||
           (own != nullptr && own->fallback_language == language_.name);
  }

  std::string bytes(const fs::path& file) {
    std::string all = read_file(file, room_ + 1);
    if (all.size() > room_) throw Error(shown(solution_.file) + " is too large for a source");
    room_ -= all.size();
    return all;
  }

  std::string source(const fs::path& file) {
    std::string text = source_text(bytes(file));
    if (language_.adapt != nullptr) text = language_.adapt(std::move(text));
    if (!language_.has_headers) return text;
    // The headers of a linked source may lie beside the link, or beside its target.
    for (const fs::path& place : {fs::absolute(file), fs::canonical(file)}) {
      text = with_full_includes(text, place.parent_path());
    }
    return text;
  }

  void choose_main() {
    Strings& names = sources_.compiled;
    if (names.empty()) {
      throw Error(fmt::format("{} holds no {} source", shown(solution_.file), language_.name));
    }
    const auto main = std::ranges::find_if(names, is_main);
    if (main != names.end()) {
      std::iter_swap(names.begin(), main);
    } else if (language_.starts_at_one_file && names.size() > 1) {
      throw Error(fmt::format("{} holds several sources: name the one that starts main{}",
                              shown(solution_.file), language_.extensions.front()));
    }
    if (language_.starts_at_one_file) names.resize(1);
  }

  const Solution& solution_;
  const Language& language_;
  Sources sources_;
  std::size_t room_ = most_source_bytes;
};

}  // namespace

// The count ends a walk through a loop of links.
std::vector<fs::path> program_files(const fs::path& folder) {
  std::vector<fs::path> files;
  std::size_t count = 0;
  const auto follow = fs::directory_options::follow_directory_symlink;
  for (fs::recursive_directory_iterator entry(folder, follow), end; entry != end; ++entry) {
    if (++count > most_folder_files) {
      throw Error(shown(folder) + " holds too many files for one program");
    }
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name == "__pycache__") {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file() || !entry->exists()) {
      files.push_back(entry->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

Sources read_sources(const Solution& solution, const Language& language, const Dialect& dialect) {
  SourceReader reader(solution, language);
  return fs::is_directory(solution.file) ? std::move(reader).folder()
                                         : std::move(reader).single(dialect);
}

bool is_main(const fs::path& name) {
  const fs::path stem = fs::path(name).replace_extension();
  return stem == "main" || stem == "Main" || stem == "__main__";
}

const Language& language_of_folder(const fs::path& folder) {
  std::set<std::string> names;
  for (const fs::path& file : program_files(folder)) {
    if (const Language* const language = language_of_source(file)) names.insert(language->name);
  }
  // C goes along with C++.
  for (const Language& each : languages()) {
    if (names.contains(each.fallback_language)) names.erase(each.name);
    // The #! line of one source speaks for them all.
    const Language* const usual = language_of_source("source" + each.extensions.front());
    if (usual != &each && names.contains(each.name)) names.erase(usual->name);
  }
  if (names.size() == 1) return *language_named(*names.begin());
  throw Error(shown(folder) + " is not a regular file, nor a folder of sources in one language");
}

}  // namespace crosscheck
