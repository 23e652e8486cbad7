#include "crosscheck/harness/export/amalgamate.hpp"

#include <algorithm>
#include <set>

#include "crosscheck/harness/programs/headers.hpp"
#include "crosscheck/harness/programs/sources.hpp"

namespace crosscheck {
namespace {

class Amalgam {
 public:
  explicit Amalgam(const HeaderPlaces& places) : places_(places) {}

  // `folder` is the one that the text lies in, if any.
  void add_text(std::string_view text, const fs::path& folder = {}) {
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find('\n'));
      text.remove_prefix(std::min(text.size(), line.size() + 1));
      if (line != "#pragma once" && !add_included(line, folder)) add_line(line);
    }
  }

  std::string finish() && {
    // Adding a file may include more, so the list grows on the way.
    for (std::size_t done = 0; done < embedded_.size();) {
      add_embedded(fs::path(embedded_[done++]).replace_extension(".cpp"));
    }
    return std::move(text_);
  }

 private:
  bool add_included(std::string_view line, const fs::path& folder) {
    constexpr std::string_view own = "crosscheck/";
    const std::vector<Mention> mentions = mentions_in(line);
    if (mentions.empty() || !mentions.front().is_include) return false;
    const std::string name(mentions.front().name);
    if (name == "crosscheck/harness/describe.hpp" || name == "crosscheck/harness/problem.hpp") {
      return add_embedded("harness/export/standalone.hpp");
    }
    if (name.starts_with(own) && add_embedded(name.substr(own.size()))) return true;
    const std::optional<fs::path> file = header_of(mentions.front(), folder, places_.folders);
    if (file && on_disk_.insert(fs::canonical(*file)).second) {
      add_heading(file->filename());
      add_text(source_text(read_file(*file)), file->parent_path());
    }
    return file.has_value();
  }

  bool add_embedded(const std::string& path) {
    if (std::ranges::count(embedded_, path) != 0) return true;
    for (const std::span<const EmbeddedFile> files : {library_files(), places_.embedded}) {
      const auto file = std::ranges::find(files, path, &EmbeddedFile::path);
      if (file == files.end()) continue;
      embedded_.push_back(path);
      add_heading(path);
      add_text(file->text);
      return true;
    }
    return false;
  }

  void add_heading(const fs::path& name) { text_ += "\n// ---- " + shown(name) + '\n'; }
  void add_line(std::string_view line) { text_.append(line) += '\n'; }

  const HeaderPlaces& places_;
  std::vector<std::string> embedded_;
  std::set<fs::path> on_disk_;
  std::string text_;
};

}  // namespace

std::string amalgamate(std::string_view program, const HeaderPlaces& places) {
  Amalgam amalgam(places);
  amalgam.add_text(program);
  return std::move(amalgam).finish();
}

}  // namespace crosscheck
