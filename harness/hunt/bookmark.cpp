#include "crosscheck/harness/hunt/bookmark.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/imports.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"

namespace crosscheck::hunt {
namespace {

constexpr int bookmark_version = 2;

}  // namespace

Basis::Basis(const Problem& problem, const Solution& solution) {
  std::vector<fs::path> files = problem.programs.files;
  std::vector<fs::path> search_path = solution.include_folders;
  if (solution.command) {
    for (const std::string& word : split_command(*solution.command)) {
      std::error_code absent;
      (fs::is_directory(word, absent) ? search_path : files).emplace_back(word);
    }
    search_path.emplace_back(".");
  } else {
    files.push_back(solution.file);
  }
  for (const char* variable : {"PYTHONPATH", "NODE_PATH", "CLASSPATH", "RUBYLIB", "CPATH"}) {
    std::ranges::copy(folders_in_variable(variable), std::back_inserter(search_path));
  }

  std::string text = fmt::format("{}/{}", solution.files.input, solution.files.output);
  if (const auto& comparison = problem.check.comparison) {
    const Tolerance within = comparison->tolerance.value_or(Tolerance{-1, -1});
    text += fmt::format(" {} {} {} {}", static_cast<int>(comparison->unit),
                        comparison->ignores_case, within.absolute, within.relative);
  }
  for (const fs::path& file : with_imports(files, search_path, solution.command.value_or(""))) {
    text += fmt::format("\n{} {:x}", file.filename().string(), fingerprint(read_file(file)));
    last_change_ = std::max(last_change_, fs::last_write_time(file));
  }
  digest_ = fmt::format("{:016x}", fingerprint(text));
}

bool Basis::upholds(const Bookmark& bookmark, const fs::path& file) const {
  if (bookmark.basis.empty()) return last_change_ <= fs::last_write_time(file);
  return bookmark.basis == digest_;
}

fs::path bookmark_file(const fs::path& folder, const Problem& problem, const Program& program,
                       std::uint64_t seed) {
  const std::string key =
      fmt::format("{} {}{}", seed, identity_of(program), problem.programs.identity());
  return folder / problem.name / fmt::format("hunt-{:016x}.json", fingerprint(key));
}

Bookmark read_bookmark(const fs::path& file) {
  if (std::error_code ignored; !fs::exists(file, ignored)) return {};
  try {
    const auto json = nlohmann::json::parse(read_text(file));
    if (json.at("format") == 1) return {json.at("passed"), json.at("seconds")};
    if (json.at("format") == bookmark_version) {
      return {json.at("passed"), json.at("seconds"), json.at("fingerprint")};
    }
  } catch (const nlohmann::json::exception&) {
    throw Error(shown(file) + " is damaged; delete it to start the hunt again");
  }
  throw Error(shown(file) + " is of a later version of this tool");
}

void write_bookmark(const fs::path& file, const Bookmark& bookmark) {
  const nlohmann::ordered_json json = {{"format", bookmark_version},
                                       {"passed", bookmark.passed},
                                       {"seconds", bookmark.seconds},
                                       {"fingerprint", bookmark.basis}};
  write_file(file, json.dump(2) + '\n');
}

}  // namespace crosscheck::hunt
