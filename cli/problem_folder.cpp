#include "crosscheck/cli/problem_folder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/cli/comparison.hpp"
#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/folders/open_problem.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::cli {
namespace {

std::optional<Part> part_given(const Arguments& arguments, const std::string& flag) {
  const std::optional<std::string> file = arguments.text(flag);
  if (!file) return std::nullopt;
  if (std::error_code ignored; !fs::exists(*file, ignored)) {
    throw Error(fmt::format("{} names {}, which does not exist", flag, shown(*file)));
  }
  return Part{*file};
}

// Many problems have a brute.py, and their saved cases must not mix.
std::string name_after(const fs::path& reference) {
  std::error_code ignored;
  const std::string identity = fs::is_regular_file(reference, ignored)
                                   ? read_file(reference)
                                   : fs::canonical(reference).string();
  return fmt::format("{}-{:08x}", fs::canonical(reference).stem().string(),
                     fingerprint(identity) >> 32);
}

}  // namespace

std::vector<Option> part_options() {
  return {{"--reference", "FILE", "The trusted program. With it, no PROBLEM is needed"},
          {"--input-format", "FILE", "The layout and the limits of the input"},
          {"--generator", "FILE", "A program that prints one case, given a seed"},
          {"--validator", "FILE", "A program that reads a case, and exits 0 or 42 if it is valid"},
          {"--checker", "FILE", "A program that judges an output, by testlib's protocol"}};
}

void refuse_part_options(const Arguments& arguments) {
  for (const Option& option : part_options()) {
    if (!arguments.has(option.name)) continue;
    throw Error(fmt::format("{} does not go with {}, which has parts of its own", option.name,
                            arguments.problem().name));
  }
}

void add_folder_options(Command& command) {
  const auto has = [&](const std::string& name) {
    return std::ranges::count(command.options, name, &Option::name) > 0;
  };
  if (!has("PROBLEM") || command.name == "show" || command.name == "sweep") return;
  if (command.runs_solvers && command.name != "export") {
    std::ranges::copy(comparison_options(), std::back_inserter(command.options));
  }
  if (!has("--include")) {
    command.options.push_back({"--include", "DIR", "Look here too for headers, such as testlib.h",
                               Option::Count::repeated});
  }
  if (!has("--sandbox")) {
    command.options.push_back({"--sandbox", "", "Run a folder's programs under bubblewrap"});
  }
}

bool names_a_folder(const Arguments& arguments) {
  if (arguments.names_own_problem()) return false;
  if (!arguments.has("PROBLEM")) return arguments.has("--reference");
  std::error_code ignored;
  return fs::is_directory(*arguments.text("PROBLEM"), ignored);
}

Problem open_folder(const Arguments& arguments) {
  const std::optional<std::string> folder = arguments.text("PROBLEM");
  Parts parts = folder ? find_parts(*folder) : Parts();
  if (const auto part = part_given(arguments, "--reference")) parts.reference = part;
  if (const auto part = part_given(arguments, "--input-format")) parts.format = part->file;
  if (const auto part = part_given(arguments, "--generator")) parts.generators = {{*part}};
  if (const auto part = part_given(arguments, "--validator")) parts.validators = {{*part}};
  if (const auto part = part_given(arguments, "--checker")) parts.checker = {*part};
  parts.comparison =
      chosen_comparison(arguments, parts.checker ? std::nullopt : std::optional(parts.comparison));
  if (!parts.reference) {
    throw Error(shown(folder.value_or("")) +
                " is no problem's folder: it has no program such as reference.py or reference.cpp");
  }
  if (!folder) parts.name = name_after(parts.reference->file);
  if (arguments.has("--sandbox")) parts.isolation = Isolation::sandbox;
  const std::vector<std::string> includes = arguments.all("--include");
  parts.include_folders.insert(parts.include_folders.begin(), includes.begin(), includes.end());
  return open_problem(std::move(parts));
}

}  // namespace crosscheck::cli
