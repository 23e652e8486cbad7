#include "crosscheck/harness/programs/sources.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include <fmt/format.h>
#include <unicode/unistr.h>

#include "crosscheck/harness/io/decode.hpp"
#include "crosscheck/harness/programs/headers.hpp"
#include "crosscheck/harness/support/paths.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t most_source_bytes = 16 * megabyte;
constexpr std::size_t most_folder_files = 1000;

// Tests, answers and other people's solutions may lie in the same folders as headers do.
bool may_include(const Solution& solution, const fs::path& file,
                 std::span<const fs::path> libraries) {
  const fs::path real = fs::canonical(file);
  const auto holds_it = [&](const fs::path& folder) { return lies_in(real, folder); };
  if (holds_it(solution.file)) return true;
  const auto is_source = [](const fs::path& each) { return language_of_source(each) != nullptr; };
  static const std::set<fs::path> extensions = {".h",   ".H",   ".hh",  ".hpp", ".hxx", ".h++",
                                                ".inc", ".inl", ".ipp", ".tcc", ".tpp"};
  const bool is_header = extensions.contains(real.extension());
  if (belongs_to_package(real, solution.package) || std::ranges::any_of(libraries, holds_it)) {
    return is_header || is_source(real) || !real.has_extension();
  }
  if (!is_header || fs::is_directory(solution.file)) return false;
  // A folder further down that holds sources is someone else's.
  const fs::path home = fs::canonical(solution.file).parent_path();
  return real.parent_path() == home ||
         (holds_it(home) &&
          std::ranges::none_of(fs::directory_iterator(real.parent_path()), is_source));
}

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
      if (solution_.isolation == Isolation::sandbox && fs::exists(file) &&
          !lies_in(file, solution_.file) && !belongs_to_package(file, solution_.package)) {
        throw Error(shown(file) + " links to a file outside its program, which needs --no-sandbox");
      }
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
std::vector<fs::path> program_files(const fs::path& path) {
  if (!is_folder(path)) return {path};
  std::vector<fs::path> files;
  std::size_t count = 0;
  const auto follow = fs::directory_options::follow_directory_symlink;
  for (fs::recursive_directory_iterator entry(path, follow), end; entry != end; ++entry) {
    if (++count > most_folder_files) {
      throw Error(shown(path) + " holds too many files for one program");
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

std::vector<fs::path> libraries_beside(const fs::path& home) {
  std::vector<fs::path> found;
  for (const char* name : {"atcoder", "ac-library/atcoder", "ac-library-master/atcoder"}) {
    if (is_present(home / name / "all")) found.push_back(home / name);
  }
  return found;
}

Strings readable_headers(const Solution& solution, const Files& copies,
                         std::vector<fs::path> folders) {
  std::vector<fs::path> libraries = folders;
  const fs::path real = fs::canonical(solution.file);
  folders.push_back(fs::is_directory(real) ? real : real.parent_path());
  for (const fs::path& library : libraries_beside(folders.back())) {
    // A link could lead to anyone's files.
    if (lies_in(library, real.parent_path())) libraries.push_back(library);
    folders.push_back(library.parent_path());
  }
  std::set<std::string> found;
  const std::function<void(std::string_view, const fs::path&)> follow = [&](auto text,
                                                                            auto& folder) {
    for (const Mention& mention : mentions_in(text)) {
      const std::optional<fs::path> file = header_of(mention, folder, folders);
      if (file && may_include(solution, *file, libraries) &&
          found.insert(fs::canonical(*file)).second) {
        follow(read_file(*file, most_source_bytes), file->parent_path());
      }
    }
  };
  for (const auto& [name, text] : copies) follow(text, "");
  return {found.begin(), found.end()};
}

bool lies_in(const fs::path& file, const fs::path& folder) {
  std::error_code absent;
  const fs::path real = fs::canonical(folder, absent);
  return !absent && fs::canonical(file).native().starts_with((real / "").native());
}

bool belongs_to_package(const fs::path& file, const fs::path& package) {
  if (package.empty()) return false;
  const fs::path extension = fs::canonical(file).extension();
  const bool is_header = extension == ".h" || extension == ".hpp";
  return lies_in(file, is_header ? package / ".." : package);
}

bool is_main(const fs::path& name) {
  const fs::path stem = fs::path(name).replace_extension();
  return stem == "main" || stem == "Main" || stem == "__main__";
}

const Language* language_of_program(const fs::path& path) {
  if (!is_folder(path)) return language_of_source(path);
  std::set<std::string> names;
  for (const fs::path& file : program_files(path)) {
    if (const Language* const language = language_of_source(file)) names.insert(language->name);
  }
  // C goes along with C++.
  for (const Language& each : languages()) {
    if (names.contains(each.fallback_language)) names.erase(each.name);
    // The #! line of one source speaks for them all.
    const Language* const usual = language_of_source("source" + each.extensions.front());
    if (usual != &each && names.contains(each.name)) names.erase(usual->name);
  }
  if (names.size() == 1) return language_named(*names.begin());
  throw Error(shown(path) + " is not a regular file, nor a folder of sources in one language");
}

std::string source_text(std::string_view bytes) {
  std::string text = read_all(decoded(text_source(std::string(bytes))));
  if (!is_utf8(text)) {
    // A submitted source cannot be saved again, and Korean Windows writes names and strings in this
    // code page. Comments in any other come out as nonsense, which does no harm.
    const icu::UnicodeString legacy(text.data(), static_cast<int>(text.size()), "windows-949-2000");
    text.clear();
    legacy.toUTF8String(text);
  }
  std::string lines;
  char last = '\0';
  for (const char letter : text) {
    if (letter != '\n' || last != '\r') lines += letter == '\r' ? '\n' : letter;
    last = letter;
  }
  return lines;
}

std::string without_coding_line(std::string source) {
  constexpr int lines_that_may_declare = 2;
  std::size_t start = 0;
  for (int number = 0; number < lines_that_may_declare && start < source.size(); ++number) {
    const std::string line = source.substr(start, source.find('\n', start) - start);
    const std::size_t hash = line.find('#');
    if (hash == line.find_first_not_of(" \t") && line.find("coding") != std::string::npos) {
      source.replace(start, line.size(), line.size(), ' ');
    }
    start += line.size() + 1;
  }
  return source;
}

}  // namespace crosscheck
