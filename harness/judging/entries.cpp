#include "crosscheck/harness/judging/entries.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/paths.hpp"

namespace crosscheck::judging {
namespace {

bool is_hidden(const fs::path& relative) {
  return std::ranges::any_of(relative, [](const fs::path& part) {
    return part.native().starts_with('.') || part == "__pycache__";
  });
}

bool is_under(const fs::path& file, const fs::path& folder) {
  return std::ranges::mismatch(folder, file).in1 == folder.end();
}

// The names in a source, and each that a bracket follows once more as "name(".
std::set<std::string> names_in(const fs::path& source) {
  constexpr std::size_t most_bytes = std::size_t{1} << 20;
  std::string text;
  try {
    text = source_text(read_file(source, most_bytes));
  } catch (const std::runtime_error&) {
    return {};  // Judging it will tell what is wrong with it.
  }
  const auto is_apart = [](unsigned char c) {
    return c < 0x80 && c != '_' && c != '-' && std::isalnum(c) == 0;
  };
  std::set<std::string> names;
  for (auto end = text.begin(); end != text.end();) {
    const auto start = std::find_if_not(end, text.end(), is_apart);
    end = std::find_if(start, text.end(), is_apart);
    names.emplace(start, end);
    const std::size_t next = text.find_first_not_of(" \t\n", end - text.begin());
    if (next != std::string::npos && text[next] == '(') names.insert(std::string(start, end) + '(');
  }
  return names;
}

// The sources that make up one program with `main`. Those that it names do, and those that they
// name. Where all are compiled together, so does any that has no main function of its own.
std::vector<fs::path> helpers_of(const fs::path& main, std::vector<fs::path> others) {
  const Language* const language = language_of_source(main);
  std::erase_if(others, [&](const fs::path& other) {
    return other == main || !is_under(other, main.parent_path()) ||
           language_of_source(other) != language;
  });
  // A second main shows that the folder holds the work of several people.
  if (std::ranges::any_of(others, [](auto& other) { return is_main(other.filename()); })) return {};
  std::set<std::string> named = names_in(main);
  named.insert({"__init__", "index"});  // Importing a folder loads these.
  const auto belongs = [&](const fs::path& other) {
    if (named.contains(other.stem())) return true;
    if (language->starts_at_one_file) return false;
    const std::set<std::string> own = names_in(other);
    return !own.contains("main(") && !own.contains("Main(");
  };
  std::vector<fs::path> helpers;
  for (auto next = others.begin();
       (next = std::ranges::find_if(others, belongs)) != others.end();) {
    named.merge(names_in(helpers.emplace_back(*next)));
    others.erase(next);
  }
  return helpers;
}

void add_folder(const fs::path& folder, Entries& entries) {
  std::vector<fs::path> files = files_under(folder, "");
  std::erase_if(files, [&](auto& file) { return is_hidden(file.lexically_relative(folder)); });
  std::map<fs::path, fs::path> project_of;
  for (const fs::path& file : files) {
    if (!file.lexically_relative(folder).has_parent_path()) continue;
    if (language_of_source(file) == nullptr || !is_main(file.filename())) continue;
    for (const fs::path& helper : helpers_of(file, files)) {
      project_of[file] = project_of[helper] = file.parent_path();
      entries.helpers.emplace_back(helper, file.parent_path());
    }
  }
  for (const fs::path& file : files) {
    const auto holds_it = [&](const auto& each) { return is_under(file, each.second); };
    if (language_of_source(file) != nullptr) {
      entries.programs.push_back(project_of.contains(file) ? project_of[file] : file);
    } else if (std::ranges::none_of(project_of, holds_it)) {
      entries.skipped.push_back(file);
    }
  }
}

}  // namespace

Entries find_entries(std::span<const std::string> names) {
  Entries entries;
  for (const fs::path name : names) {
    if (is_folder(name)) {
      add_folder(name, entries);
    } else {
      entries.programs.push_back(name);
    }
  }
  std::set<fs::path> seen;
  std::erase_if(entries.programs,
                [&](const fs::path& file) { return !seen.insert(file.lexically_normal()).second; });
  if (entries.programs.empty()) {
    throw Error(fmt::format("{} holds no source in a known language: {}", shown(names.front()),
                            language_names()));
  }
  return entries;
}

}  // namespace crosscheck::judging
