#include "crosscheck/harness/programs/headers.hpp"

#include <set>
#include <utility>

#include "crosscheck/harness/support/paths.hpp"

namespace crosscheck {
namespace {

std::optional<fs::path> header_in(const fs::path& folder, std::string_view name) {
  if (!is_file(folder / name)) return std::nullopt;
  return fs::absolute(folder / name);
}

}  // namespace

std::vector<Mention> mentions_in(std::string_view text) {
  constexpr std::size_t none = std::string_view::npos;
  std::vector<Mention> found;
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    const std::size_t hash = line.find_first_not_of(" \t\xEF\xBB\xBF");
    const std::size_t open = hash != none && line[hash] == '#' ? line.find_first_of("\"<") : none;
    const std::size_t close =
        open != none ? line.find(line[open] == '<' ? '>' : '"', open + 1) : none;
    if (close != none) {
      found.push_back(
          {start + open, line.substr(open + 1, close - open - 1), line[open] == '"',
           line.substr(line.find_first_not_of(" \t", hash + 1)).starts_with("include")});
    }
    start += line.size() + 1;
  }
  return found;
}

std::optional<fs::path> header_of(const Mention& mention, const fs::path& folder,
                                  std::span<const fs::path> include_folders) {
  const bool is_near = (mention.quoted && !folder.empty()) || mention.name.starts_with('/');
  std::optional<fs::path> file = is_near ? header_in(folder, mention.name) : std::nullopt;
  for (const fs::path& other : include_folders) {
    if (!file) file = header_in(other, mention.name);
  }
  return file;
}

std::vector<fs::path> prerequisites_in(std::string_view rules) {
  std::set<std::string> files;
  std::string word;
  for (std::size_t at = 0; at < rules.size(); ++at) {
    const std::string_view two = rules.substr(at, 2);
    if (two == "\\ " || two == "\\\t" || two == "\\#" || two == "\\:" || two == "$$") {
      word += rules[++at];
    } else if (two[0] != ' ' && two[0] != '\n') {
      word += two[0];
    } else if (std::string file = std::exchange(word, ""); file.starts_with('/')) {
      files.insert(std::move(file));
    }
  }
  return {files.begin(), files.end()};
}

std::string with_full_includes(std::string_view text, const fs::path& folder) {
  std::string result;
  std::size_t copied = 0;
  for (const Mention& mention : mentions_in(text)) {
    if (!mention.is_include || !mention.quoted) continue;
    const std::optional<fs::path> file = header_in(folder, mention.name);
    if (!file) continue;
    const bool has_quote = file->native().find('"') != std::string::npos;
    result += text.substr(copied, mention.at - copied);
    result += has_quote ? '<' + file->native() + '>' : '"' + file->native() + '"';
    copied = mention.at + mention.name.size() + 2;
  }
  return result += text.substr(copied);
}

}  // namespace crosscheck
