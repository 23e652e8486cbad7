#include "crosscheck/harness/folders/layouts.hpp"

#include <algorithm>

#include <fnmatch.h>

#include "crosscheck/harness/judging/judge.hpp"
#include "crosscheck/harness/programs/language.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/testset/output_folder.hpp"

namespace crosscheck {

Parts find_parts(const fs::path& folder) {
  Parts parts = {.name = fs::canonical(folder).filename(), .folder = folder};
  if (parts.name.empty()) parts.name = "problem";
  if (!has_own_reference(folder)) {
    if (fs::exists(folder / "problem.xml")) {
      refuse_package(folder,
                     "it is a Polygon package, whose problem.xml is not read. Name its parts with "
                     "--reference, --checker and --validator in place of the folder");
    }
    for (const auto add : {add_kattis_layout, add_library_checker_layout, add_testcase_ac_layout}) {
      if (!add(parts, folder)) continue;
      parts.isolation = Isolation::sandbox;  // A package is other people's work.
      return parts;
    }
  }
  add_own_layout(parts, folder);  // A flag may yet name its reference.
  return parts;
}

void refuse_package(const fs::path& folder, std::string_view cause) {
  throw Error(shown(folder) + " cannot be run: " + std::string(cause));
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code ignored;
  for (const fs::path& entry : fs::directory_iterator(folder, ignored)) {
    if (!entry.filename().native().starts_with('.')) entries.push_back(entry);
  }
  std::ranges::sort(entries);
  return entries;
}

std::vector<fs::path> files_at(const fs::path& path) {
  return fs::is_directory(path) ? files_under(path, "") : std::vector{path};
}

bool is_hidden_in(const fs::path& folder, const fs::path& file) {
  return ("/" / file.lexically_relative(folder)).native().find("/.") != std::string::npos;
}

bool is_program(const fs::path& path) {
  if (!is_folder(path)) return language_of_source(path) != nullptr;
  return path.filename() != "__pycache__";
}

Part packaged_program(const fs::path& path) {
  if (!fs::is_directory(path)) return {path};
  const bool has_scripts = fs::is_regular_file(path / "build") || fs::is_regular_file(path / "run");
  return {.file = path, .own_files = path, .has_scripts = has_scripts};
}

std::optional<fs::path> answer_beside(const fs::path& input) {
  for (const char* extension : {".ans", ".out"}) {
    fs::path answer = fs::path(input).replace_extension(extension);
    if (answer != input && is_present(answer)) return answer;
  }
  return std::nullopt;
}

std::vector<StoredTest> tests_as_named(const fs::path& folder, bool are_samples) {
  std::vector<StoredTest> tests;
  if (!is_folder(folder)) return tests;
  for (const fs::path& input : files_under(folder, ".in")) {
    const fs::path name = input.lexically_relative(folder.parent_path()).replace_extension();
    tests.push_back({name, input, answer_beside(input), are_samples});
  }
  return tests;
}

void refuse_stray_tests(const fs::path& folder) {
  // In any case of letters. Editors add the ".txt", and other judges use the other names.
  constexpr auto test_like =
      "@(*.@(in|inp|input|ans|answer|out|output|expected)?(.txt)*( )|"
      "?(in|input|out|output|ans|answer)?([-_.])+([0-9])?(.txt|.a))";
  std::error_code ignored;
  // Answers come before their inputs in a folder that is being written.
  if (!is_folder(folder) || is_present(folder / staging_name)) return;
  for (const fs::path& file : files_under(folder, "")) {
    const std::string name = file.filename();
    if (is_hidden_in(folder, file) || name.ends_with(".in") || name == "a.out" ||
        fnmatch(test_like, name.c_str(), FNM_EXTMATCH | FNM_CASEFOLD) != 0) {
      continue;
    }
    const auto has = [&](const char* extension) {
      return fs::exists(fs::symlink_status(fs::path(file).replace_extension(extension), ignored));
    };
    if (has(".in") && (has(".ans") || has(".out"))) continue;
    throw Error(shown(file) +
                " belongs to no test. A test is NAME.in, with its answer in NAME.ans "
                "or NAME.out; rename the file, or move it away");
  }
}

std::vector<StoredTest> tests_under(const fs::path& folder, bool are_samples) {
  refuse_stray_tests(folder);
  return tests_as_named(folder, are_samples);
}

std::map<std::string, Strings> submission_places() {
  return {{"accepted", {"accepted"}},
          {"rejected", judging::any_failure()},
          {"run_time_error", {"runtime-error", "memory-limit"}},
          {"time_limit_exceeded", {"time-limit"}},
          {"wrong_answer", {"wrong-answer", "output-limit"}}};
}

std::vector<Submission> submissions_under(const fs::path& folder) {
  std::vector<Submission> found;
  for (const auto& [place, verdicts] : submission_places()) {
    for (const fs::path& entry : entries_of(folder / place)) {
      if (is_program(entry)) found.push_back({entry, verdicts});
    }
  }
  return found;
}

void choose_reference(Parts& parts) {
  const auto slowness = [&](const fs::path& program) {
    const Solution solution = parts.fitted({.file = program});
    if (!solution.obstacle.empty()) return 4;
    const Language* const language =
        solution.language != nullptr ? solution.language : language_of_source(program);
    if (language == nullptr) return 2;  // A folder.
    if (!compiler_of(*language)) return 3;
    return language->starts_slowly ? 1 : 0;
  };
  for (const auto& [program, verdicts, rule] : parts.submissions) {
    if (verdicts != Strings{"accepted"}) continue;
    if (!parts.reference || slowness(program) < slowness(parts.reference->file)) {
      parts.reference = {program};
    }
  }
}

void include_from_above(Parts& parts, const fs::path& folder, const fs::path& name) {
  fs::path above = fs::canonical(folder);
  while (!is_present(above / name / "testlib.h")) {
    if (!above.has_relative_path()) return;
    above = above.parent_path();
  }
  parts.include_folders.push_back(above / name);
}

}  // namespace crosscheck
