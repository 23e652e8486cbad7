#include "crosscheck/cli/problem_folder.hpp"

#include <climits>
#include <cmath>

#include <fmt/format.h>

#include "crosscheck/cli/options.hpp"
#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/folders/open_problem.hpp"
#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/system/sandbox.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::cli {
namespace {

std::optional<Part> part_given(const Arguments& arguments, const std::string& flag) {
  const std::optional<std::string> file = arguments.text(flag);
  if (!file) return std::nullopt;
  if (!is_present(*file)) {
    throw Error(fmt::format("{} names {}, which does not exist", flag, shown(*file)));
  }
  return Part{*file};
}

// A file, or a command line such as 'gen.py {seed} 5'.
GeneratorPart generator_given(const Arguments& arguments) {
  const std::string line = *arguments.text("--generator");
  if (is_present(line)) return {{line}};
  Strings words = split_command(line);
  if (words.empty()) throw Error("--generator must not be empty");
  std::optional<fs::path> file = words.size() > 1 ? find_on_path(words[0]) : std::nullopt;
  if (is_present(words[0])) file = words[0];
  if (!file)
    throw Error(fmt::format("--generator names {}, which does not exist", shown(words[0])));
  words.erase(words.begin());
  // It runs in a folder of its own.
  for (std::string& word : words) {
    if (fs::path(word).has_extension() && is_file(word)) word = fs::absolute(word);
  }
  const std::string_view mark = GeneratorPart::seed_mark;
  if (!words.empty() && line.find(mark) == std::string::npos) words.emplace_back(mark);
  return {{*file, words}};
}

// Many problems have a brute.py, and their saved cases must not mix.
std::string name_after(const fs::path& reference) {
  const std::string identity =
      is_file(reference) ? read_file(reference) : fs::canonical(reference).string();
  return fmt::format("{}-{:08x}", fs::canonical(reference).stem().string(),
                     fingerprint(identity) >> 32);
}

void replace_parts(const Arguments& arguments, Parts& parts) {
  if (const auto part = part_given(arguments, "--reference")) parts.reference = part;
  if (const auto part = part_given(arguments, "--input-format")) parts.format = part->file;
  if (arguments.has("--generator")) parts.generators = {generator_given(arguments)};
  if (const auto part = part_given(arguments, "--validator")) {
    parts.validators = {{*part}};
    parts.lost_validators.clear();
  }
  if (const auto part = part_given(arguments, "--checker")) parts.checker = {*part};
  if (const auto part = part_given(arguments, "--interactor")) parts.interactor = {*part};
}

void change_comparisons(const Arguments& arguments, Parts& parts) {
  parts.comparison = chosen_comparison(arguments, parts.checker || parts.interactor
                                                      ? std::nullopt
                                                      : std::optional(parts.comparison));
  if (arguments.has("--compare")) parts.blanks = Blanks::as_compared;
  for (TestGroup& group : parts.groups) {
    group.comparison = chosen_comparison(arguments, group.comparison);
    if (arguments.has("--compare")) group.blanks = Blanks::as_compared;
  }
}

std::string file_name_given(const Arguments& arguments, const std::string& flag) {
  const std::optional<std::string> text = arguments.text(flag);
  if (!text) return "";
  std::string name = text->substr(text->starts_with("./") ? 2 : 0);
  if (name.empty() || name == "." || name == ".." || name == standard_input_name ||
      name.size() > NAME_MAX || name.find('/') != std::string::npos) {
    throw Error(fmt::format(
        "{} takes the plain name by which a program opens a file in its own folder, not {}", flag,
        excerpt(*text)));
  }
  return name;
}

void add_file_options(Command& command) {
  append(command.options,
         {{"--input-file", "NAME", "Programs also find their case in a file of this name"},
          {"--output-file", "NAME", "Programs may write their answer to a file of this name"}});
  if (contains(command.options, "SOLUTION", &Option::name)) return;
  command.run = [run = command.run](const Arguments& arguments) {
    if (arguments.names_own_problem() &&
        (arguments.has("--input-file") || arguments.has("--output-file"))) {
      throw Error("--input-file and --output-file are for programs, and none would run here");
    }
    return run(arguments);
  };
}

// The part that tells most about which problem it is.
fs::path telling_part(const Parts& parts) {
  if (parts.reference) return parts.reference->file;
  if (parts.interactor) return parts.interactor->file;
  if (!parts.tests.empty()) return parts.tests.front().input;
  if (parts.format) return *parts.format;
  return parts.generators.empty() ? parts.validators.at(0).file : parts.generators.front().file;
}

// Opening a problem counts against the --seconds of a hunt. Those of a campaign start later.
void fit_to_time(const Arguments& arguments, Parts& parts) {
  const double seconds =
      arguments.command() == "hunt" ? arguments.seconds("--seconds").value_or(INFINITY) : INFINITY;
  parts.is_late = [seconds, clock = arguments.since_start] {
    return clock.seconds() > seconds + 1;
  };
  // The other commands hold no solution to a time limit.
  const Strings timed = {"audit", "export", "fuzz", "gen", "hunt", "judge"};
  if (parts.time_rule && !arguments.has("--time-limit") && contains(timed, arguments.command())) {
    StatusLine status;
    derive_time_limit(parts, arguments.jobs(), listener_on(status).progress, seconds / 2);
  }
}

}  // namespace

FileNames chosen_files(const Arguments& arguments) {
  FileNames names = {file_name_given(arguments, "--input-file"),
                     file_name_given(arguments, "--output-file")};
  if (!names.input.empty() && names.input == names.output) {
    throw Error("--input-file and --output-file must name different files");
  }
  return names;
}

Isolation chosen_isolation(const Arguments& arguments, Isolation usual) {
  if (arguments.has("--no-sandbox")) {
    if (arguments.has("--sandbox")) throw Error("--sandbox does not go with --no-sandbox");
    return Isolation::none;
  }
  const Isolation chosen = arguments.has("--sandbox") ? Isolation::sandbox : usual;
  if (chosen == Isolation::sandbox) require_sandbox();
  return chosen;
}

std::vector<Option> part_options() {
  return {{"--reference", "FILE", "The trusted program, if you have one. Parts replace PROBLEM"},
          {"--input-format", "FILE", "The layout and the limits of the input"},
          {"--generator", "FILE",
           "A program that prints one case, given a seed, or a line: 'gen.py {seed} 5'"},
          {"--validator", "FILE", "A program that reads a case, and exits 0 or 42 if it is valid"},
          {"--interactor", "FILE", "A program that talks to the solution, by testlib's protocol"},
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
    return contains(command.options, name, &Option::name);
  };
  if (!has("PROBLEM") || command.name == "show" || command.name == "sweep") return;
  if (command.runs_solvers && command.name != "export") {
    append(command.options, comparison_options());
  }
  if (command.runs_solvers) add_file_options(command);
  if (!has("--include")) {
    command.options.push_back({"--include", "DIR", "Look here too for headers, such as testlib.h",
                               Option::Count::repeated});
  }
  command.options.push_back({"--sandbox", "", "Confine every program, even your own"});
  command.options.push_back(
      {"--no-sandbox", "", "Confine no program, even if it is other people's"});
}

std::vector<StoredTest> further_tests(const Arguments& arguments) {
  const std::optional<std::string> folder = arguments.text("--tests");
  if (!folder || !searches(arguments.command())) return {};
  std::vector<StoredTest> tests = tests_under(*folder, false);
  if (tests.empty()) throw Error(fmt::format("{} is no folder with .in files", shown(*folder)));
  return tests;
}

bool names_a_folder(const Arguments& arguments) {
  if (arguments.names_own_problem()) return false;
  if (!arguments.has("PROBLEM"))
    return arguments.names_problem_by_parts() || arguments.has("--tests");
  return is_folder(*arguments.text("PROBLEM"));
}

Problem open_folder(const Arguments& arguments) {
  const std::optional<std::string> folder = arguments.text("PROBLEM");
  Parts parts = folder ? find_parts(*folder) : Parts();
  replace_parts(arguments, parts);
  change_comparisons(arguments, parts);
  const std::vector<StoredTest> further = further_tests(arguments);
  append(parts.tests, further);
  if (!further.empty() || parts.interactor) parts.needs_reference = false;
  if (!parts.reference && !parts.interactor && !parts.groups.empty()) {
    refuse_package(*folder, "it has no accepted submission. Name a right program with --reference");
  }
  const std::string command = arguments.command();
  parts.does_without_answers = searches(command) || command == "judge" || command == "validate";
  const bool has_cases =
      parts.lacks_reference() || (parts.does_without_answers && !parts.tests.empty());
  if (!parts.reference && parts.needs_reference && !has_cases) {
    throw Error(shown(folder.value_or("")) +
                (parts.format || !parts.generators.empty() ? " has no answers for " + command
                                                           : " is no problem's folder") +
                ": it has no program such as reference.py or reference.cpp" +
                (parts.does_without_answers ? ", and no input.format, generator or tests" : ""));
  }
  parts.files = chosen_files(arguments);
  if (!folder) parts.name = name_after(telling_part(parts));
  parts.isolation = chosen_isolation(arguments, parts.isolation);
  const std::vector<std::string> includes = arguments.all("--include");
  parts.include_folders.insert(parts.include_folders.begin(), includes.begin(), includes.end());
  fit_to_time(arguments, parts);
  Problem problem = open_problem(std::move(parts));
  // A test is a case and its answer, so laws have no say in making or judging one.
  if (!searches(command)) problem.laws.reset();
  return problem;
}

}  // namespace crosscheck::cli
