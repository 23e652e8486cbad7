#include "crosscheck/harness/hunt/bookmark.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/imports.hpp"
#include "crosscheck/harness/support/counted.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck::hunt {
namespace {

constexpr int bookmark_version = 2;

// The user's files on which a verdict can rest.
std::set<fs::path> files_behind(const Problem& problem, const Solution& solution) {
  std::vector<fs::path> files = problem.programs.files;
  std::vector<fs::path> search_path = solution.include_folders;
  if (solution.command) {
    for (const std::string& word : split_command(*solution.command)) {
      (is_folder(word) ? search_path : files).emplace_back(word);
    }
    search_path.emplace_back(".");
  } else {
    files.push_back(solution.file);
  }
  for (const char* variable : {"PYTHONPATH", "NODE_PATH", "CLASSPATH", "RUBYLIB", "CPATH"}) {
    append(search_path, folders_in_variable(variable));
  }

  return with_imports(files, search_path, solution.command.value_or(""));
}

// The options that bear on a verdict, beside those that name the file.
std::string options_of(const Problem& problem, const Solution& solution) {
  std::string text = fmt::format("{}/{}", solution.files.input, solution.files.output);
  if (const auto& comparison = problem.check.comparison) {
    const Tolerance within = comparison->tolerance.value_or(Tolerance{-1, -1});
    text += fmt::format(" {} {} {} {}", static_cast<int>(comparison->unit),
                        comparison->ignores_case, within.absolute, within.relative);
  }
  return text;
}

}  // namespace

Bookmark::Bookmark(const Problem& problem, const Plan& plan, const Program& program)
    : notes_(problem.notes) {
  const std::string key =
      fmt::format("{} {}{}", plan.seed, identity_of(program), problem.programs.identity());
  file_ = plan.folder / problem.name / fmt::format("hunt-{:016x}.json", fingerprint(key));

  std::string basis = options_of(problem, plan.solution);
  auto last_change = fs::file_time_type::min();
  for (const fs::path& file : files_behind(problem, plan.solution)) {
    basis += fmt::format("\n{} {:x}", file.filename().string(), fingerprint(read_file(file)));
    last_change = std::max(last_change, fs::last_write_time(file));
  }
  digest_ = fmt::format("{:016x}", fingerprint(basis));

  if (!is_present(file_)) return;
  if (!read(last_change) && passed_ > 0) {
    notes_.add("started afresh, since a file or an option has changed after the last hunt");
    passed_ = 0;
    seconds_ = 0;
  }
  if (seconds_ >= *plan.seconds) seconds_ = 0;
  if (passed_ == 0) return;
  notes_.add(
      fmt::format("resumed after the {} that earlier hunts passed", counted(passed_, "case")));
}

// Tells whether nothing has changed since the file was written. Version 1 has no digest.
bool Bookmark::read(fs::file_time_type last_change) try {
  const auto json = nlohmann::json::parse(read_text(file_));
  const bool has_digest = json.at("format") == bookmark_version;
  if (!has_digest && json.at("format") != 1) {
    throw Error(shown(file_) + " is of a later version of this tool");
  }
  passed_ = json.at("passed");
  seconds_ = json.at("seconds");
  return has_digest ? json.at("fingerprint").get<std::string>() == digest_
                    : last_change <= fs::last_write_time(file_);
} catch (const nlohmann::json::exception&) {
  throw Error(shown(file_) + " is damaged; delete it to start the hunt again");
}

void Bookmark::save(std::uint64_t passed, double seconds, bool is_over) try {
  const nlohmann::ordered_json json = {{"format", bookmark_version},
                                       {"passed", passed_ + passed},
                                       {"seconds", is_over ? 0 : seconds_ + seconds},
                                       {"fingerprint", digest_}};
  if (!file_.empty()) write_file(file_, json.dump(2) + '\n');
} catch (const Error& error) {
  notes_.add(fmt::format("this hunt cannot be resumed: {}", error.what()));
  file_.clear();
}

}  // namespace crosscheck::hunt
