#include "crosscheck/harness/folders/parts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/paths.hpp"

namespace crosscheck {

Solution Parts::fitted(Solution solution) const {
  solution.has_allowance = has_allowance;
  solution.files = files;
  std::error_code missing;
  const fs::path file = fs::canonical(solution.file, missing);
  if (missing) return solution;
  if (languages.contains(file)) solution.language = languages.at(file);
  if (obstacles.contains(file)) solution.obstacle = obstacles.at(file);
  if (source_bytes > 0 && (fs::is_directory(file) || language_of_source(file) != nullptr)) {
    std::uint64_t bytes = 0;
    for (const fs::path& each : files_at(file)) bytes += fs::file_size(each);
    if (bytes > source_bytes) {
      solution.obstacle =
          fmt::format("its source has {} bytes, and the package allows {}", bytes, source_bytes);
    }
  }
  if (fit) fit(solution);
  return solution;
}

Files Parts::files_in(const fs::path& path) const {
  Files found;
  if (path.empty()) return found;
  for (const fs::path& file : program_files(path)) {
    if (isolation == Isolation::sandbox && fs::exists(file) &&
        !belongs_to_package(file, folder.value_or(path))) {
      throw Error(shown(file) + " links to a file outside its package, which needs --no-sandbox");
    }
    found[is_folder(path) ? file.lexically_relative(path) : file.filename()] = read_file(file);
  }
  return found;
}

std::vector<TestGroup> Parts::all_groups() const {
  if (groups.empty()) return {{.comparison = comparison, .blanks = blanks}};
  return groups;
}

bool Parts::lacks_reference() const {
  if (reference || interactor || !does_without_answers) return false;
  const auto is_bare = [](const StoredTest& test) { return !test.answer; };
  if (checker && std::ranges::any_of(tests, is_bare)) return true;
  return format || !generators.empty() || !validators.empty();
}

bool Parts::judges_groups_alike() const {
  return std::ranges::adjacent_find(groups, std::not_equal_to(), &TestGroup::output_flags) ==
         groups.end();
}

}  // namespace crosscheck
