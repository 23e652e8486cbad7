// The Kattis problem package format, from `legacy` to 2025-09.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/folders/problem_yaml.hpp"
#include "crosscheck/harness/programs/command_line.hpp"

namespace crosscheck {
namespace {

// The settings of a folder of tests. It inherits those of the folders above it.
struct TestGroup {
  std::map<std::string, Strings> validator_flags;  // By a validator's name, or "" for all.
  Strings checker_flags;
  Comparison comparison;

  // The flags of a group add to those of the problem, which only its checker knows if it has one.
  void read(const YAML::Node& root, const Parts& problem) {
    if (const YAML::Node flags = comparison_flags(root)) {
      checker_flags = words_in(flags);
      comparison = problem.comparison;
      if (!problem.checker) read_comparison(comparison, flags);
    }
    for (const char* key : {"input_validator_flags", "input_validator_args"}) {
      if (const YAML::Node flags = root[key]) read_validator_flags(flags);
    }
  }

  void read_validator_flags(const YAML::Node& flags) {
    validator_flags.clear();
    if (!flags.IsMap()) {
      validator_flags[""] = words_in(flags);
    } else if (flags["name"] && flags["flags"]) {
      validator_flags[flags["name"].Scalar()] = words_in(flags["flags"]);
    } else {
      for (const auto& each : flags) validator_flags[each.first.Scalar()] = words_in(each.second);
    }
  }

  [[nodiscard]] Strings flags_for(const fs::path& validator) const {
    for (const fs::path& name : {validator.filename(), validator.stem(), fs::path()}) {
      if (validator_flags.contains(name)) return validator_flags.at(name);
    }
    return {};
  }
};

TestGroup group_of(const fs::path& tests, const fs::path& package, const Parts& problem) {
  TestGroup group = {.comparison = problem.comparison};
  fs::path folder = package;
  for (const fs::path& step : tests.lexically_relative(package)) {
    folder /= step;
    for (const char* name : {"testdata.yaml", "test_group.yaml"}) {
      read_yaml(folder / name, [&](const YAML::Node& root) { group.read(root, problem); });
    }
  }
  return group;
}

// The last comes first, as it tends to allow the most. There is at least one.
std::vector<TestGroup> groups_of(const Parts& problem, const fs::path& package) {
  std::set<fs::path, std::greater<>> folders;
  for (const StoredTest& test : problem.tests) folders.insert(test.input.parent_path());
  if (folders.empty()) folders.insert(package / "data/secret");
  std::vector<TestGroup> groups;
  groups.reserve(folders.size());
  for (const fs::path& folder : folders) groups.push_back(group_of(folder, package, problem));
  return groups;
}

// A folder that brings a script to run it is run by that, unless it has to be built first.
Part kattis_program(const fs::path& path) {
  const bool runs_itself = is_executable_file(path / "run") && !fs::exists(path / "build");
  return runs_itself ? Part{.file = path / "run", .own_files = path} : Part{path};
}

void add_validator(Parts& parts, const fs::path& path, const std::vector<TestGroup>& groups) {
  const std::optional<fs::path> checktestdata = find_on_path("checktestdata");
  if (path.extension() == ".ctd" && checktestdata) {
    parts.validators.push_back({{*checktestdata, {fs::absolute(path)}, path}});
  } else if (path.extension() == ".ctd" || path.extension() == ".viva") {
    parts.notes.push_back(fmt::format("{} is left out: {}", shown(path),
                                      path.extension() == ".ctd"
                                          ? "it needs checktestdata, which is not on PATH"
                                          : "VIVA validators cannot be run"));
  } else if (is_program(path)) {
    ValidatorPart validator = {kattis_program(path), {}, {42}};
    for (const TestGroup& group : groups) {
      const Strings flags = group.flags_for(path);
      if (std::ranges::count(validator.groups, flags) == 0) validator.groups.push_back(flags);
    }
    parts.validators.push_back(std::move(validator));
  }
}

// The newer versions have one folder, which tools let be the program or hold it.
std::vector<fs::path> output_validators_of(const fs::path& folder, bool is_custom) {
  std::vector<fs::path> found = entries_of(folder / "output_validator");
  if (found.size() == 1 && fs::is_directory(found.front())) return found;
  if (!found.empty()) return {folder / "output_validator"};
  if (is_custom) found = entries_of(folder / "output_validators");
  std::erase_if(found, std::not_fn(is_program));
  return found;
}

void add_comparison(Parts& parts, const fs::path& folder, const YAML::Node& root) {
  const bool is_custom = std::ranges::count(words_in(root["validation"]), "custom") > 0;
  const std::vector<fs::path> checkers = output_validators_of(folder, is_custom);
  if (checkers.size() > 1 || (is_custom && checkers.empty())) {
    refuse_package(folder,
                   fmt::format("it needs one output validator, and has {}", checkers.size()));
  }
  const YAML::Node flags = comparison_flags(root);
  if (checkers.empty()) {
    read_comparison(parts.comparison, flags);
  } else {
    const Part program = kattis_program(checkers.front());
    parts.checker = {{program.file, words_in(flags), program.own_files},
                     CheckerPart::Protocol::kattis};
  }
}

void require_plain_problem(const fs::path& folder, const YAML::Node& root) {
  for (const char* key : {"type", "validation"}) {
    for (const std::string& word : words_in(root[key])) {
      if (word != "interactive" && word != "multi-pass" && word != "submit-answer") continue;
      refuse_package(folder, "the problem is " + word);
    }
  }
  if (root["constants"] && root["constants"].size() > 0) {
    refuse_package(folder, "the `constants` of problem.yaml would have to be put into its sources");
  }
  if (!entries_of(folder / "include").empty()) {
    refuse_package(folder, "include/ adds code to each submission");
  }
}

// Where it states none, the judge derives it from the accepted submissions.
void add_time_limit(Parts& parts, const fs::path& folder) {
  if (parts.limits.seconds > 0) return;
  if (fs::exists(folder / ".timelimit")) {
    parts.limits.seconds = std::strtod(read_text(folder / ".timelimit", 100).c_str(), nullptr);
  }
  if (parts.limits.seconds > 0 && parts.limits.seconds <= most_problem_seconds) return;
  parts.limits.seconds = Limits().seconds;
  parts.notes.push_back(
      fmt::format("the package states no time limit, so it is {} s", parts.limits.seconds));
}

}  // namespace

bool add_kattis_layout(Parts& parts, const fs::path& folder) {
  constexpr int typical_megabytes = 2048;
  if (!fs::exists(folder / "problem.yaml") || !fs::is_directory(folder / "data")) return false;
  parts.limits = {0, typical_megabytes};
  parts.comparison = {.unit = Comparison::Unit::tokens, .ignores_case = true};
  bool has_keys = false;
  read_yaml(folder / "problem.yaml", [&](const YAML::Node& root) {
    require_plain_problem(folder, root);
    read_limits(parts.limits, root);
    add_comparison(parts, folder, root);
    has_keys = true;
  });
  if (!has_keys) add_comparison(parts, folder, YAML::Node(YAML::NodeType::Map));
  add_time_limit(parts, folder);

  parts.tests = tests_as_named(folder / "data/sample", true);
  std::ranges::move(tests_as_named(folder / "data/secret", false), std::back_inserter(parts.tests));
  const std::vector<TestGroup> groups = groups_of(parts, folder);
  // Groups share tests by links.
  std::set<fs::path> seen;
  std::erase_if(parts.tests, [&](const StoredTest& test) {
    return !seen.insert(fs::weakly_canonical(test.input)).second;
  });

  for (const char* place : {"input_validators", "input_format_validators"}) {
    for (const fs::path& entry : entries_of(folder / place)) add_validator(parts, entry, groups);
  }
  parts.comparison = groups.front().comparison;
  if (parts.checker) {
    std::ranges::copy(groups.front().checker_flags, std::back_inserter(parts.checker->arguments));
  }
  parts.submissions = submissions_under(folder / "submissions");
  choose_reference(parts);
  return true;
}

}  // namespace crosscheck
