// The files that make up a problem, whichever layout they were found in.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "crosscheck/harness/oracle/blanks.hpp"
#include "crosscheck/harness/programs/build_cache.hpp"
#include "crosscheck/harness/programs/program.hpp"

namespace crosscheck {

struct Part {
  fs::path file;             // A source, a folder of sources, or an executable.
  Strings arguments;         // After those that its role gives it.
  fs::path own_files;        // A file, or a folder of them, to be copied to where it runs.
  bool has_scripts = false;  // Whether the scripts `build` and `run` in its folder stand for it.
};

// Prints one case. Its first argument is a seed, unless its own arguments have a place for that.
struct GeneratorPart : Part {
  // If given, it is meant for so many seeds from 0 on, whose cases run along with the stored tests.
  std::optional<std::uint64_t> seeds;
  bool takes_seed = true;

  static constexpr std::string_view seed_mark = "{seed}";
};

struct ValidatorPart : Part {
  std::vector<int> valid_codes = {0, 42};
};

struct CheckerPart : Part {
  enum class Protocol { testlib, kattis };

  Protocol protocol = Protocol::testlib;
  bool wants_trimmed = false;  // No blanks at the end of a line, and no line feed after the last.
};

// The tests of a Kattis package that have the same flags.
struct TestGroup {
  [[nodiscard]] Strings flags_for(const fs::path& validator) const {
    return validator_flags.contains(validator) ? validator_flags.at(validator) : Strings();
  }

  std::map<fs::path, Strings> validator_flags;
  Strings output_flags;  // For the checker. Without one, the next two say what they mean.
  Comparison comparison;
  Blanks blanks = Blanks::as_compared;
};

// The time limit is the slowest of the runs times the factor, rounded up to whole steps.
struct TimeRule {
  double factor = 1;
  double step = 1;
  std::map<fs::path, std::set<std::string>> runs;  // The names of tests, by the submission.
};

// What only an export needs, under the keys of Kattis's legacy format.
struct ExportDetails {
  using Keys = std::map<std::string, std::string>;

  std::string title;
  Keys keys;
  Keys limits;
  std::map<fs::path, Keys> scoring;  // By the folder below data/.
};

struct Parts {
  // With what the package says of it: its language, its limits, or why it cannot be run.
  [[nodiscard]] Solution fitted(Solution solution) const;
  // A file, or those of a folder. If programs are confined, a link must not lead out of the
  // problem.
  [[nodiscard]] Files files_in(const fs::path& path) const;
  // Those of a Kattis package, or else the one that all tests are in.
  [[nodiscard]] std::vector<TestGroup> all_groups() const;
  [[nodiscard]] bool judges_groups_alike() const;
  // Whether cases will run that have no answer.
  [[nodiscard]] bool lacks_reference() const;

  std::string name;                // Fit for a file name.
  std::optional<fs::path> folder;  // Unless flags named all the parts.
  Limits limits;
  std::optional<TimeRule> time_rule;  // If the time limit is yet to be derived.
  std::optional<std::uint64_t> output_bytes;
  std::uint64_t source_bytes = 0;  // 0 for any length.
  bool has_allowance = true;       // Whether slow languages get more, as on BOJ.

  std::optional<Part> reference;
  bool needs_reference = true;        // If not, stored answers may be all that there is.
  bool does_without_answers = false;  // Whether the command can use a case that has none.
  std::optional<Part> engine;
  std::optional<fs::path> format;
  std::vector<GeneratorPart> generators;
  std::vector<ValidatorPart> validators;
  std::vector<fs::path> lost_validators;  // Those that cannot be run here.

  std::optional<CheckerPart> checker;
  std::optional<CheckerPart> interactor;  // With one, no reference is needed.
  Comparison comparison;                  // Where there is no checker.
  Blanks blanks = Blanks::as_compared;

  FileNames files;  // For its witnesses.

  std::vector<StoredTest> tests;
  std::vector<TestGroup> groups;  // Only a Kattis package has any.
  std::vector<Submission> submissions;

  // By the canonical paths of programs.
  std::map<fs::path, const Language*> languages;
  std::map<fs::path, std::string> obstacles;
  std::function<void(Solution&)> fit;  // The rest of what a layout says of solutions.
  ExportDetails kept;

  std::vector<fs::path> include_folders;  // For its own programs, and for solutions.
  Isolation isolation = Isolation::none;
  std::function<bool()> is_late = [] { return false; };  // Whether --seconds have run out.
  std::shared_ptr<BuildCache> made_files;  // Holds the files that a layout had to make.
  Strings notes;                           // For the user. Safe to print.
};

}  // namespace crosscheck
