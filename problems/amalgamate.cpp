#include "crosscheck/problems/amalgamate.hpp"

#include <algorithm>
#include <vector>

#include "crosscheck/problems/embedded.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view include_prefix = "#include \"crosscheck/";

bool is_embedded(std::string_view path) {
  return std::ranges::count(embedded_files(), path, &EmbeddedFile::path) != 0;
}

class Amalgam {
 public:
  void add_text(std::string_view text) {
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find('\n'));
      text.remove_prefix(std::min(text.size(), line.size() + 1));
      if (line.starts_with(include_prefix)) {
        const std::string_view rest = line.substr(include_prefix.size());
        add_file(std::string(rest.substr(0, rest.find('"'))));
      } else if (line != "#pragma once") {
        add_line(line);
      }
    }
  }

  std::string finish() && {
    // Adding a file may include more, so the list grows on the way.
    for (std::size_t done = 0; done < files_.size();) {
      const std::string path = files_[done++];
      const std::string body = path.substr(0, path.rfind('.')) + ".cpp";
      if (is_embedded(body)) add_file(body);
    }
    return std::move(text_);
  }

 private:
  void add_file(const std::string& path) {
    if (std::ranges::count(files_, path) != 0) return;
    files_.push_back(path);
    add_line("");
    add_line("// ---- " + path);
    add_text(embedded_file(path));
  }

  void add_line(std::string_view line) {
    if (line.empty() && text_.ends_with("\n\n")) return;
    text_ += line;
    text_ += '\n';
  }

  std::vector<std::string> files_;
  std::string text_;
};

}  // namespace

std::string amalgamate(std::string_view program) {
  Amalgam amalgam;
  amalgam.add_text(program);
  return std::move(amalgam).finish();
}

}  // namespace crosscheck
