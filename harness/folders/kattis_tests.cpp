// The tests of a Kattis package, and the settings that each inherits from the folders above it.
#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/harness/folders/kattis.hpp"
#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/folders/problem_yaml.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck {
namespace {

constexpr auto legacy_scoring_keys = "on_reject grader_flags accept_score reject_score range";

bool is_named(const fs::path& program, const std::string& name) {
  return program.filename() == name || program.stem() == name;
}

bool is_name_with_flags(const YAML::Node& flags) { return flags.IsMap() && flags["name"]; }

class TestReader {
 public:
  TestReader(Parts& parts, KattisPackage& package) : parts_(parts), package_(package) {}

  void add(StoredTest test) {
    if (fs::exists(fs::path(test.input).replace_extension(".files"))) {
      refuse_package(package_.folder, fmt::format("the test {} hands files to a solution in .files",
                                                  shown(test.name)));
    }
    Settings settings = settings_of(fs::path(test.name).parent_path());
    read_yaml(fs::path(test.input).replace_extension(".yaml"),
              [&](const YAML::Node& root) { read(settings, root); });
    test.group = number_of(settings.group);
    parts_.tests.push_back(std::move(test));
  }

  // A package without tests still has rules for new cases.
  void finish() {
    if (parts_.groups.empty()) number_of(settings_of("secret").group);
  }

 private:
  struct Settings {
    TestGroup group;
    Grading grading;
  };

  // `below` is a path from data/.
  const Settings& settings_of(const fs::path& below) {
    if (known_.contains(below)) return known_.at(below);
    Settings settings =
        below.empty() ? Settings{problem_group()} : settings_of(below.parent_path());
    for (const char* name : {"testdata.yaml", "test_group.yaml"}) {
      read_yaml(package_.folder / "data" / below / name, [&](const YAML::Node& root) {
        read(settings, root);
        for (const std::string_view key : tokens(legacy_scoring_keys)) {
          const YAML::Node value = root[std::string(key)];
          if (value) parts_.kept.scoring[below][std::string(key)] = value.Scalar();
        }
      });
    }
    package_.gradings[below.empty() ? "" : below.native() + '/'] = settings.grading;
    return known_[below] = std::move(settings);
  }

  [[nodiscard]] TestGroup problem_group() const {
    return {.output_flags = package_.output_flags,
            .comparison = parts_.comparison,
            .blanks = blanks_under(package_.output_flags)};
  }

  static Blanks blanks_under(const Strings& flags) {
    const bool is_exact = contains(flags, "space_change_sensitive");
    return is_exact ? Blanks::exact : Blanks::as_compared;
  }

  void read(Settings& settings, const YAML::Node& root) const {
    // The keys from `max_score` on bear on scores and on what people are shown.
    require_keys(root,
                 fmt::format("{} args grading input_validator_flags input_validator_args "
                             "output_validator_flags output_validator_args max_score scoring "
                             "score_aggregation require_pass input_visualizer_args full_feedback "
                             "output_visualizer_args hint description",
                             legacy_scoring_keys),
                 "what it asks of a test is unknown");
    if (!words_in(root["args"]).empty()) {
      refuse_at(root["args"], "a solution cannot be given `args`");
    }
    if (words_in(root["grading"]) == Strings{"custom"}) {
      refuse_at(root["grading"], "a grader of the package's own cannot be run");
    }
    if (root["grader_flags"]) settings.grading.flags = words_in(root["grader_flags"]);
    if (root["on_reject"])
      settings.grading.stops_at_failure = root["on_reject"].Scalar() == "break";
    if (const YAML::Node flags = comparison_flags(root)) read_output_flags(settings.group, flags);
    for (const char* key : {"input_validator_flags", "input_validator_args"}) {
      if (const YAML::Node flags = root[key]) read_validator_flags(settings.group, flags);
    }
  }

  // They replace those of the folders above, and add to those of problem.yaml.
  void read_output_flags(TestGroup& group, const YAML::Node& given) const {
    const bool has_name = is_name_with_flags(given);
    if (has_name && !(parts_.checker && is_named(parts_.checker->file, given["name"].Scalar()))) {
      refuse_at(given["name"], "the package uses no output validator of this name");
    }
    const YAML::Node flags = has_name ? given["flags"] : given;
    group.output_flags = package_.output_flags;
    append(group.output_flags, words_in(flags));
    group.comparison = parts_.comparison;
    if (!parts_.checker) read_comparison(group.comparison, flags);
    group.blanks = blanks_under(group.output_flags);
  }

  void read_validator_flags(TestGroup& group, const YAML::Node& given) const {
    group.validator_flags.clear();
    // A missing name stands for every validator.
    const auto give = [&](const std::optional<YAML::Node>& name, const YAML::Node& flags) {
      const auto is_meant = [&](const fs::path& file) {
        return !name || is_named(file, name->Scalar());
      };
      bool is_known = !name;
      for (const fs::path& each : package_.validators) {
        if (!is_meant(each)) continue;
        is_known = true;
        if (!words_in(flags).empty()) group.validator_flags[each] = words_in(flags);
      }
      if (!is_known) refuse_at(*name, "the package has no input validator of this name");
    };
    if (!given.IsMap()) {
      give(std::nullopt, given);
    } else if (is_name_with_flags(given)) {
      give(given["name"], given["flags"]);
    } else {
      for (const auto& each : given) give(each.first, each.second);
    }
  }

  // Tests with the same flags are one group, wherever they lie.
  std::size_t number_of(const TestGroup& group) {
    std::vector<TestGroup>& groups = parts_.groups;
    const auto same = std::ranges::find_if(groups, [&](const TestGroup& each) {
      return each.validator_flags == group.validator_flags &&
             each.output_flags == group.output_flags;
    });
    if (same != groups.end()) return same - groups.begin();
    groups.push_back(group);
    return groups.size() - 1;
  }

  Parts& parts_;
  KattisPackage& package_;
  std::map<fs::path, Settings> known_;
};

}  // namespace

void add_kattis_tests(Parts& parts, KattisPackage& package) {
  const fs::path& folder = package.folder;
  const std::vector<StoredTest> secret = tests_as_named(folder / "data/secret", false);
  if (secret.empty() && fs::exists(folder / "generators/generators.yaml")) {
    refuse_package(folder, "its tests are yet to be made from generators.yaml, by `bt generate`");
  }
  TestReader reader(parts, package);
  for (const auto& tests : {tests_as_named(folder / "data/sample", true), secret}) {
    for (StoredTest test : tests) {
      // Here NAME.out is only what the statement shows.
      const fs::path answer = fs::path(test.input).replace_extension(".ans");
      if (test.answer != answer) test.answer.reset();
      reader.add(std::move(test));
    }
  }
  reader.finish();
}

}  // namespace crosscheck
