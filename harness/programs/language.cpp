#include "crosscheck/harness/programs/language.hpp"

#include <algorithm>

#include <unistd.h>

#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck {
namespace {

const Language* find_language(auto matches) {
  const auto found = std::ranges::find_if(languages(), matches);
  return found == languages().end() ? nullptr : &*found;
}

}  // namespace

std::string language_names() {
  std::string names;
  for (const Language& each : languages()) names += (names.empty() ? "" : ", ") + each.name;
  return names;
}

std::optional<fs::path> compiler_of(const Language& language) {
  for (const std::string& name : language.compilers) {
    if (std::optional<fs::path> found = find_on_path(name)) return found;
  }
  return std::nullopt;
}

bool is_source_of(const Language& language, const fs::path& file) {
  std::string extension = file.extension();
  // Only ".C" means something else in lower case.
  if (extension != ".C") {
    for (char& letter : extension) letter = std::tolower(static_cast<unsigned char>(letter));
  }
  return contains(language.extensions, extension);
}

const Language* language_named(std::string_view name) {
  return find_language([&](const Language& each) { return each.name == name; });
}

const Language* language_of_source(const fs::path& file) {
  const auto fits = [&](const Language& each) {
    return is_source_of(each, file) && !each.must_be_named;
  };
  const Language* const usual = find_language(fits);
  if (usual != nullptr && is_file(file) && access(file.c_str(), R_OK) == 0) {
    const Language* const named = language_of_first_line(file);
    if (named != nullptr && named != usual && is_source_of(*named, file)) return named;
  }
  const Language* const installed =
      find_language([&](const Language& each) { return fits(each) && compiler_of(each); });
  return installed != nullptr ? installed : usual;
}

const Language* language_of_interpreter(const fs::path& program) {
  const std::string name = program.filename();
  return find_language([&](const Language& each) {
    return std::ranges::any_of(each.interpreters, [&](auto& it) { return name.starts_with(it); });
  });
}

const Language* language_of_first_line(const fs::path& file) {
  constexpr std::size_t longest_first_line = 256;
  const std::string start = read_file(file, longest_first_line);
  if (!start.starts_with("#!") && !start.starts_with("\xEF\xBB\xBF#!")) return nullptr;
  const std::string line = start.substr(0, start.find_first_of("\r\n")).substr(start.find('!') + 1);
  for (const std::string_view word : tokens(line)) {
    if (const Language* language = language_of_interpreter(word)) return language;
  }
  return nullptr;
}

}  // namespace crosscheck
