// What an export says in problem.yaml and in the testdata.yaml of each group.
#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/harness/folders/folder_package.hpp"
#include "crosscheck/harness/folders/kattis.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

// The legacy format has one text of flags, which is split at its blanks.
std::string as_flags(const Strings& flags) {
  std::string text = fmt::to_string(fmt::join(flags, " "));
  if (tokens(text).size() == flags.size()) return text;
  throw Error("the legacy format cannot hold a flag with a blank in it: " + escaped(text));
}

std::string comparison_as_flags(const Comparison& comparison, Blanks blanks) {
  const auto& [unit, ignores_case, tolerance] = comparison;
  Strings flags;
  if (!ignores_case) flags.emplace_back("case_sensitive");
  // Kattis would also count the blanks at the end of a line, which testcase.ac forgives.
  if (unit == Comparison::Unit::lines && blanks != Blanks::testcase_ac) {
    flags.emplace_back("space_change_sensitive");
  }
  if (tolerance) {
    flags.push_back(fmt::format("float_absolute_tolerance {} float_relative_tolerance {}",
                                tolerance->absolute, tolerance->relative));
  }
  return fmt::to_string(fmt::join(flags, " "));
}

// Every key that a folder of the group's tests needs, whatever the folders above it say.
Package::Keys keys_of_group(const Parts& parts, const TestGroup& group) {
  std::set<Strings> flags;
  for (const ValidatorPart& each : parts.validators) {
    if (each.own_files.extension() != ".ctd") flags.insert(group.flags_for(each.file));
  }
  for (const fs::path& each : parts.lost_validators) {
    if (is_kattis_program(each)) flags.insert(group.flags_for(each));
  }
  if (flags.size() > 1) {
    throw Error("the input validators get different flags, which problemtools cannot give them");
  }
  Package::Keys keys = {{"input_validator_flags", flags.empty() ? "" : as_flags(*flags.begin())}};
  if (!parts.judges_groups_alike()) keys["output_validator_flags"] = as_flags(group.output_flags);
  return keys;
}

// Puts each case in a folder of its group's, and tells which folders have which groups.
std::map<fs::path, std::size_t> sort_into_groups(const Parts& parts, const GroupsOf& groups_of,
                                                 std::span<TestCase> cases) {
  std::map<fs::path, std::size_t> folders;
  for (TestCase& each : cases) {
    const auto own = std::ranges::find(parts.tests, each.name, &StoredTest::name);
    const bool is_own = own != parts.tests.end() && read_file(own->input) == each.input;
    const std::vector<std::size_t> groups =
        is_own ? std::vector{own->group.value()} : groups_of(each.input);
    if (groups.empty()) throw Error("no group of tests admits " + escaped(each.name));
    const fs::path path = each.name;
    fs::path folder = path.parent_path();
    // The legacy format has no flags for a single test.
    if (folders.emplace(folder, groups.back()).first->second != groups.back()) {
      folder /= fmt::format("flags{}", groups.back() + 1);
      folders.emplace(folder, groups.back());
    }
    each.name = folder / path.filename();
  }
  return folders;
}

}  // namespace

Package::Settings exported_settings(const Parts& parts, const GroupsOf& groups_of,
                                    std::span<TestCase> cases, Package::Files& files,
                                    const Problem::Notes& notes) {
  Package::Settings settings = {parts.kept.keys, parts.kept.limits};
  if (parts.checker) settings.keys.emplace("validation", "custom");
  std::string flags = parts.checker ? "" : comparison_as_flags(parts.comparison, parts.blanks);
  if (!parts.checker && parts.blanks == Blanks::testcase_ac) {
    notes.add(
        "the export takes any blanks for alike, as no flag of Kattis counts them like testcase.ac");
  }
  if (!parts.groups.empty()) {
    flags = parts.judges_groups_alike() ? as_flags(parts.groups.front().output_flags) : "";
    std::map<fs::path, Package::Keys> folders = parts.kept.scoring;
    const std::map<fs::path, std::size_t> groups = sort_into_groups(parts, groups_of, cases);
    const auto is_own = [&](const TestCase& each) {
      return contains(parts.tests, each.name, &StoredTest::name);
    };
    // Scores are those of the package's own tests, and only the legacy keys for them are kept.
    const bool keeps_scores = !folders.empty() && std::ranges::all_of(cases, is_own);
    if (!keeps_scores && settings.keys.erase("type") > 0) {
      notes.add("the export is a pass-fail problem: the scores of the tests are not kept");
      if (parts.checker) settings.keys["validation"] = "custom";
    }
    if (!keeps_scores) folders.clear();
    for (const auto& [folder, group] : groups) {
      folders[folder].merge(keys_of_group(parts, parts.groups[group]));
    }
    for (const auto& [folder, keys] : folders) {
      files.push_back({"data" / folder / "testdata.yaml", as_yaml(keys)});
    }
  }
  if (!flags.empty()) settings.keys["validator_flags"] = flags;
  return settings;
}

}  // namespace crosscheck
