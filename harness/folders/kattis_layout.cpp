// A Kattis package's problem.yaml, limits and validators.
#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "crosscheck/harness/folders/kattis.hpp"
#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/folders/problem_yaml.hpp"
#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/programs/toolchain.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

// Those of Kattis's languages that cannot be run here.
constexpr std::string_view foreign_extensions =
    ".a68 .adb .apl .bash .cl .cob .cr .d .dart .erl .ex .f90 .forth .frt .fs .fth .hs .jl .lisp "
    ".lua .m .ml .mod .nim .odin .pas .php .pl .py2 .rkt .scala .sh .sim .sno .ss .st .swift .ts "
    ".vb .zig";

bool says(const YAML::Node& root, std::string_view word) {
  return contains(words_in(root["type"]), word) || contains(words_in(root["validation"]), word);
}

void require_understood(const fs::path& folder, const YAML::Node& root) {
  constexpr auto advice = "what it asks of a judge is unknown";
  require_keys(root,
               "problem_format_version type name uuid version author credits source source_url "
               "license rights_owner embargo_until limits validation validator_flags grading "
               "output_validator_flags output_validator_args scoring keywords languages "
               "allow_file_writing constants verified comment",
               advice);
  require_keys(root["limits"],
               "time_limit time_multiplier time_safety_margin time_multipliers time_resolution "
               "memory output code compilation_time compilation_memory validation_time "
               "validation_memory validation_output validation_passes generator_time "
               "visualizer_time",
               advice);
  const std::vector<std::string_view> known = tokens(
      "legacy legacy-icpc 2023-07-draft 2023-07 2025-09-draft 2025-09 pass-fail scoring default "
      "custom score interactive");
  for (const char* key : {"problem_format_version", "type", "validation"}) {
    for (const std::string& word : words_in(root[key])) {
      if (word == "multi-pass" || word == "submit-answer") {
        refuse_package(folder, "the problem is " + word);
      }
      if (contains(known, word)) continue;
      refuse_at(root[key], fmt::format("`{}: {}` is unknown", key, word));
    }
  }
  if (root["constants"] && root["constants"].size() > 0) {
    refuse_package(folder, "the `constants` of problem.yaml would have to be put into its sources");
  }
  if (!entries_of(folder / "include").empty()) {
    refuse_package(folder, "include/ adds code to each submission");
  }
  if (!entries_of(folder / "static_validator").empty()) {
    refuse_package(folder, "static_validator/ judges the source of each submission");
  }
}

// Why a validator or a checker cannot be run here. Empty if it can.
std::string obstacle_to(const Part& part) {
  return part.has_scripts ? "" : obstacle_to_running(part.file);
}

void add_validator(Parts& parts, KattisPackage& package, const fs::path& path) {
  std::string obstacle;
  if (path.extension() == ".ctd") {
    std::optional<fs::path> tool = find_on_path("checktestdata");
    if (!tool) tool = find_on_path("pyctd");
    if (tool) parts.validators.push_back({{*tool, {"." / path.filename()}, path}});
    if (!tool) obstacle = "it needs checktestdata or pyctd, and neither is on PATH";
  } else if (path.extension() == ".viva") {
    obstacle = "it is written for VIVA";
  } else if (is_kattis_program(path)) {
    const Part part = packaged_program(path);
    obstacle = obstacle_to(part);
    if (obstacle.empty()) parts.validators.push_back({part, {42}});
  } else {
    parts.notes.push_back(shown(path) + " is no validator, as it is in no language");
    return;
  }
  package.validators.push_back(path);
  if (obstacle.empty()) return;
  parts.lost_validators.push_back(path);
  parts.notes.push_back(
      fmt::format("{} cannot be run, so no case is called valid: {}", shown(path), obstacle));
}

// The newer versions have one folder, which tools let be the program or hold it. Their drafts still
// had the folder of the legacy version, which counts there only if problem.yaml says so.
std::vector<fs::path> output_validators_of(const fs::path& folder, bool counts_plural) {
  std::vector<fs::path> found = entries_of(folder / "output_validator");
  if (found.size() == 1 && fs::is_directory(found.front())) return found;
  if (!found.empty()) return {folder / "output_validator"};
  if (!counts_plural) return {};
  found = entries_of(folder / "output_validators");
  std::erase_if(found, std::not_fn(is_kattis_program));
  return found;
}

void add_comparison(Parts& parts, KattisPackage& package, const YAML::Node& root) {
  const fs::path& folder = package.folder;
  const bool is_custom = says(root, "custom");
  const std::vector<fs::path> checkers =
      output_validators_of(folder, is_custom || !package.is_legacy);
  if (checkers.size() > 1 || (is_custom && checkers.empty())) {
    refuse_package(folder,
                   fmt::format("it needs one output validator, and has {}", checkers.size()));
  }
  const YAML::Node flags = comparison_flags(root);
  package.output_flags = words_in(flags);
  if (checkers.empty()) {
    if (!output_validators_of(folder, true).empty()) {
      parts.notes.emplace_back("output_validators/ does not count without `validation: custom`");
    }
    read_comparison(parts.comparison, flags);
    return;
  }
  parts.checker = {packaged_program(checkers.front()), CheckerPart::Protocol::kattis};
  if (const std::string obstacle = obstacle_to(*parts.checker); !obstacle.empty()) {
    refuse_package(folder,
                   fmt::format("its output validator {}: {}", shown(checkers.front()), obstacle));
  }
}

// The seconds in DOMjudge's files. 0 if they state none.
double domjudge_time_limit(const fs::path& folder) {
  const auto seconds_in = [&](const fs::path& file, const std::string& text) {
    const std::vector<std::string_view> words = tokens(text);
    const auto seconds = YAML::Node(std::string(words.empty() ? "" : words[0])).as<double>(0);
    if (seconds > 0 && seconds <= most_problem_seconds) return seconds;
    throw Error(shown(file) + ": expected a time limit in seconds, not " + excerpt(text));
  };
  double seconds = 0;
  fs::path file = folder / "domjudge-problem.ini";
  std::istringstream lines(fs::exists(file) ? read_text(file, most_settings_bytes) : "");
  for (std::string line; std::getline(lines, line);) {
    std::erase_if(line,
                  [](char letter) { return letter == '\'' || letter == '"' || letter == ' '; });
    const std::string key = line.substr(0, line.find('='));
    const std::string value = line.substr(line.find('=') + 1);
    if (key == "timelimit") seconds = seconds_in(file, value);
    if ((key == "special_run" || key == "special_compare") && !tokens(value).empty()) {
      refuse_package(folder, fmt::format("the `{}` of domjudge-problem.ini is no part of it", key));
    }
  }
  file = folder / ".timelimit";
  return fs::exists(file) ? seconds_in(file, read_text(file, most_settings_bytes)) : seconds;
}

void add_limits(Parts& parts, const KattisPackage& package, const YAML::Node& root) {
  constexpr double most_factor = 1000;
  constexpr double usual_output_megabytes = 8;
  parts.limits = {0, 2048};
  parts.has_allowance = false;
  read_limits(parts.limits, root);
  const YAML::Node limits =
      root["limits"] && root["limits"].IsMap() ? root["limits"] : YAML::Node(YAML::NodeType::Map);
  // Reads a limit, and keeps it for an export under the name that the legacy version has for it.
  const auto limit = [&](const YAML::Node& map, const char* key, const char* legacy_key,
                         double usual, double most) {
    if (!map || !map[key]) return usual;
    const double value = positive(map[key], key, most);
    parts.kept.limits[legacy_key] = fmt::to_string(value);
    return value;
  };
  parts.output_bytes = std::uint64_t(
      limit(limits, "output", "output", usual_output_megabytes, most_problem_megabytes) * megabyte);
  parts.source_bytes =
      std::uint64_t(limit(limits, "code", "code", 0, most_problem_megabytes) * 1024);

  TimeRule rule = {.factor = package.is_legacy ? 5.0 : 2.0};
  rule.factor = limit(limits, "time_multiplier", "time_multiplier", rule.factor, most_factor);
  rule.factor = limit(limits["time_multipliers"], "ac_to_time_limit", "time_multiplier",
                      rule.factor, most_factor);
  if (!package.is_legacy) parts.kept.limits.emplace("time_multiplier", "2");
  limit(limits, "time_safety_margin", "time_safety_margin", 0, most_factor);
  limit(limits["time_multipliers"], "time_limit_to_tle", "time_safety_margin", 0, most_factor);
  if (limits["time_resolution"])
    rule.step = positive(limits["time_resolution"], "time_resolution", most_problem_seconds);

  const double domjudge_seconds = domjudge_time_limit(package.folder);
  if (parts.limits.seconds == 0) parts.limits.seconds = domjudge_seconds;
  if (parts.limits.seconds > 0) return;
  parts.limits.seconds = Limits().seconds;  // Until it is derived.
  parts.time_rule = rule;
}

void read_problem(Parts& parts, KattisPackage& package, const YAML::Node& root) {
  require_understood(package.folder, root);
  const Strings version = words_in(root["problem_format_version"]);
  package.is_legacy = version.empty() || version.front().starts_with("legacy");
  package.languages = words_in(root["languages"]);
  std::erase(package.languages, "all");
  read_credits(parts, root);
  add_limits(parts, package, root);
  add_comparison(parts, package, root);
  if (!says(root, "scoring")) return;
  parts.kept.keys["type"] = "scoring";
  if (says(root, "score")) parts.kept.keys["validation"] = "custom score";
  parts.notes.emplace_back(
      "scores are not computed: a solution that you name is accepted only if it passes every test");
}

}  // namespace

bool is_kattis_program(const fs::path& path) {
  return is_program(path) || contains(tokens(foreign_extensions), path.extension());
}

std::string obstacle_to_running(const fs::path& path) {
  const Language* language = nullptr;
  try {
    language = language_of_program(path);
  } catch (const Error&) {
    return "it is no folder of sources in one known language";
  }
  if (language == nullptr)
    return fmt::format("a {} source is in no known language", shown(path.extension()));
  if (!compiler_of(*language)) {
    return fmt::format("it needs {}, which is not on PATH", language->compilers.front());
  }
  try {
    // A version manager may keep a launcher for Python 2 that starts nothing.
    if (language->must_be_named) toolchain_of(*language);
  } catch (const Error&) {
    return fmt::format("it needs {}, which does not work", language->compilers.front());
  }
  return "";
}

bool add_kattis_layout(Parts& parts, const fs::path& folder) {
  const bool has_settings =
      fs::exists(folder / "problem.yaml") || fs::exists(folder / "domjudge-problem.ini");
  const auto is_there = [&](const char* name) { return fs::is_directory(folder / name); };
  if (!has_settings ||
      !(is_there("data") || is_there("input_validators") || is_there("output_validator")))
    return false;
  KattisPackage package = {folder};
  parts.comparison = {.unit = Comparison::Unit::tokens, .ignores_case = true};
  bool has_keys = false;
  bool is_interactive = false;
  read_yaml(folder / "problem.yaml", [&](const YAML::Node& root) {
    read_problem(parts, package, root);
    has_keys = true;
    is_interactive = says(root, "interactive");
  });
  if (!has_keys) read_problem(parts, package, YAML::Node(YAML::NodeType::Map));

  for (const char* place : {"input_validators", "input_format_validators"}) {
    for (const fs::path& entry : entries_of(folder / place)) add_validator(parts, package, entry);
  }
  add_kattis_tests(parts, package);
  add_kattis_submissions(parts, package);
  choose_reference(parts);
  // The system's limit applies where none is stated, and has to leave room for the answers.
  for (const StoredTest& test : parts.tests) {
    if (!test.answer || parts.kept.limits.contains("output")) continue;
    parts.output_bytes =
        std::max<std::uint64_t>(*parts.output_bytes, 2 * fs::file_size(*test.answer));
  }

  if (is_interactive) {
    if (!parts.checker) refuse_package(folder, "it is interactive, but has no output validator");
    parts.interactor = std::exchange(parts.checker, std::nullopt);
  }
  return true;
}

}  // namespace crosscheck
