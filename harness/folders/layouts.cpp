#include "crosscheck/harness/folders/layouts.hpp"

#include <algorithm>

#include <fnmatch.h>

#include "crosscheck/harness/programs/language.hpp"
#include "crosscheck/harness/support/error.hpp"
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

bool is_program(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_directory(path, ignored)) return language_of_source(path) != nullptr;
  return path.filename() != "__pycache__";
}

Part packaged_program(const fs::path& path) {
  if (!fs::is_directory(path)) return {path};
  const bool has_scripts = fs::is_regular_file(path / "build") || fs::is_regular_file(path / "run");
  return {.file = path, .own_files = path, .has_scripts = has_scripts};
}

std::vector<StoredTest> tests_as_named(const fs::path& folder, bool are_samples) {
  std::vector<StoredTest> tests;
  std::error_code ignored;
  if (!fs::is_directory(folder, ignored)) return tests;
  for (const fs::path& input : files_under(folder, ".in")) {
    StoredTest& test = tests.emplace_back(StoredTest{.input = input, .is_sample = are_samples});
    test.name = input.lexically_relative(folder.parent_path()).replace_extension();
    for (const char* extension : {".out", ".ans"}) {
      const fs::path answer = fs::path(input).replace_extension(extension);
      if (fs::exists(answer, ignored)) test.answer = answer;
    }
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
  if (!fs::is_directory(folder, ignored) || fs::exists(folder / staging_name, ignored)) return;
  for (const fs::path& file : files_under(folder, "")) {
    const std::string name = file.filename();
    const bool is_hidden =
        ("/" / file.lexically_relative(folder)).native().find("/.") != std::string::npos;
    if (is_hidden || name.ends_with(".in") || name == "a.out" ||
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
          {"rejected", any_failure()},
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

Strings any_failure() {
  return {"wrong-answer", "time-limit", "memory-limit", "output-limit", "runtime-error"};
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
  for (std::error_code ignored; !fs::exists(above / name / "testlib.h", ignored);) {
    if (!above.has_relative_path()) return;
    above = above.parent_path();
  }
  parts.include_folders.push_back(above / name);
}

}  // namespace crosscheck
