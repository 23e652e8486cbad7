// A problem folder as docs/any-problem.md describes it.
#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <strings.h>

#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/folders/problem_yaml.hpp"
#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/language.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck {
namespace {

// In lower case, with one sign for every gap, and less the ".txt" that an editor adds.
std::string plain_name(const fs::path& path) {
  std::string name = path.filename();
  name.erase(name.find_last_not_of(' ') + 1);
  for (char& letter : name) {
    letter =
        letter == '-' || letter == ' ' ? '_' : std::tolower(static_cast<unsigned char>(letter));
  }
  if (name.ends_with(".txt")) name.resize(name.size() - 4);
  return name;
}

// Whether at most one letter was added, dropped, changed or swapped with the next. A digit or a
// tilde marks a copy that was made on purpose.
bool is_near(std::string_view name, std::string_view wanted) {
  if (name.find_first_of("0123456789~") != std::string_view::npos) return false;
  const auto [left, right] = std::ranges::mismatch(name, wanted);
  const std::string_view one(left, name.end());
  const std::string_view other(right, wanted.end());
  if (one.empty() || other.empty()) return one.size() + other.size() <= 1;
  return one.substr(1) == other || one == other.substr(1) || one.substr(1) == other.substr(1) ||
         (one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0] &&
          one.substr(2) == other.substr(2));
}

[[noreturn]] void refuse_name(const fs::path& entry, const std::string& wanted) {
  throw Error(
      fmt::format("{} would be ignored. If it is meant as {}, name it so; if not, give it "
                  "a name that is less alike",
                  shown(entry), wanted));
}

// The folder's entry of this name. Another with nearly that name is refused, if `is_such` a thing.
fs::path entry_named(const fs::path& folder, const std::string& name, auto is_such) {
  for (const fs::path& entry : entries_of(folder)) {
    const std::string plain = plain_name(entry);
    const bool is_alike = is_near(plain, name) || (plain == "input.fmt" && name == "input.format");
    if (name == "tests" && entry.filename() == "test") continue;  // That is oj's name.
    if (entry.filename() != name && is_alike && is_such(entry)) refuse_name(entry, name);
  }
  return folder / name;
}

bool holds_tests(const fs::path& path) {
  const auto is_input = [](const fs::path& file) { return plain_name(file).ends_with(".in"); };
  return is_folder(path) && std::ranges::any_of(files_under(path, ""), is_input);
}

bool looks_like_program(const fs::path& path) {
  if (is_folder(path)) return std::ranges::any_of(entries_of(path), language_of_source);
  if (language_of_source(plain_name(path)) != nullptr) return true;
  return is_executable_file(path) && (!path.has_extension() || read_file(path, 2) == "#!");
}

// ROLE.EXT in any case, as Java wants it, or else a folder or an executable named ROLE, which is
// often what a source was built to.
std::optional<Part> part_if_any(const fs::path& folder, const std::string& role) {
  std::vector<fs::path> sources;
  for (const fs::path& entry : fs::directory_iterator(folder)) {
    if (strcasecmp(entry.stem().c_str(), role.c_str()) == 0 &&
        language_of_source(entry) != nullptr) {
      sources.push_back(entry);
    }
  }
  std::ranges::sort(sources);
  if (sources.size() > 1) {
    throw Error(fmt::format("{} and {} would both be the {}; keep one of them", shown(sources[0]),
                            shown(sources[1]), role));
  }
  if (!sources.empty()) return Part{sources[0]};
  for (const fs::path& other : {folder / role, folder / (role + ".sh")}) {
    // So an export for oj carries its checker.
    if (fs::is_regular_file(other / "build") && fs::is_regular_file(other / "run")) {
      return packaged_program(other);
    }
    if (fs::exists(fs::symlink_status(other))) return Part{other};
  }
  return std::nullopt;
}

std::optional<Part> part_named(const fs::path& folder, const std::string& role) {
  if (std::optional<Part> part = part_if_any(folder, role)) return part;
  for (const fs::path& entry : entries_of(folder)) {
    const fs::path plain = plain_name(entry);
    const bool is_backup = plain.native().ends_with('~') || plain.extension() == ".bak";
    if (!is_backup && is_near(plain.stem().native(), role) && looks_like_program(entry)) {
      refuse_name(entry, fmt::format("{0}.EXT, in a known language, or the executable {0}", role));
    }
  }
  return std::nullopt;
}

}  // namespace

bool has_own_reference(const fs::path& folder) {
  return part_if_any(folder, "reference") || part_if_any(folder, "interactor");
}

void add_own_layout(Parts& parts, const fs::path& folder) {
  parts.reference = part_named(folder, "reference");
  parts.engine = part_named(folder, "engine");
  if (const auto part = part_named(folder, "generator")) parts.generators = {{*part}};
  if (const auto part = part_named(folder, "validator")) parts.validators = {{*part}};
  if (const auto part = part_named(folder, "checker")) parts.checker = {*part};
  if (const auto part = part_named(folder, "interactor")) parts.interactor = {*part};
  const fs::path format = entry_named(folder, "input.format", std::not_fn(is_folder));
  if (fs::exists(fs::symlink_status(format))) parts.format = format;
  read_problem_yaml(parts, entry_named(folder, "problem.yaml", std::not_fn(is_folder)));
  parts.tests = tests_under(entry_named(folder, "samples", holds_tests), true);
  append(parts.tests, tests_under(entry_named(folder, "tests", holds_tests), false));
  append(parts.tests, tests_under(folder / "test", false));
  parts.needs_reference = !fs::is_directory(folder / "test");
  const fs::path submissions = entry_named(folder, "submissions", [](const fs::path& entry) {
    return !submissions_under(entry).empty();
  });
  for (const auto& [place, verdicts] : submission_places()) {
    entry_named(submissions, place, is_folder);
  }
  parts.submissions = submissions_under(submissions);
}

}  // namespace crosscheck
