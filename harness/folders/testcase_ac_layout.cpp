// A problem of testcase.ac's repository: one flat folder, in which a file's name tells its role.
#include <algorithm>
#include <set>

#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/folders/problem_yaml.hpp"
#include "crosscheck/harness/judging/judge.hpp"

namespace crosscheck {
namespace {

// ROLE.EXT or ROLE_ANYTHING.EXT.
bool has_role(const fs::path& file, const std::string& role) {
  return (file.stem() == role || file.stem().native().starts_with(role + '_')) &&
         file.extension() != ".out" && !fs::is_directory(file);
}

// NAME.in has its answer in NAME.out, whatever follows that. A `testcase*` file may have none.
std::vector<StoredTest> testcases_among(const std::vector<fs::path>& files) {
  std::vector<StoredTest> tests;
  std::set<fs::path> answers;
  for (const fs::path& file : files) {
    std::string name = file.filename();
    const std::size_t mark = name.find(".in");
    if (answers.contains(file) || (mark == std::string::npos && !name.starts_with("testcase"))) {
      continue;
    }
    StoredTest& test = tests.emplace_back(StoredTest{name, file});
    if (mark == std::string::npos) continue;
    const fs::path answer = file.parent_path() / name.replace(mark, 3, ".out");
    if (fs::exists(answer)) test.answer = *answers.insert(answer).first;
  }
  return tests;
}

// `codes` gives the languages of files whose names do not tell them.
void read_codes(Parts& parts, const fs::path& folder, const YAML::Node& codes) {
  const std::map<std::string, std::string> names = {
      {"c99", "c"},          {"c11", "c"},         {"cpp14", "c++"},  {"cpp17", "c++"},
      {"cpp20", "c++"},      {"cpp23", "c++"},     {"csharp", "c#"},  {"golang", "go"},
      {"java", "java"},      {"kotlin", "kotlin"}, {"pypy3", "pypy"}, {"nodejs", "javascript"},
      {"python3", "python"}, {"rust2021", "rust"}};
  for (const auto& each : codes) {
    const fs::path file = folder / each.first.Scalar();
    if (!fs::exists(file)) refuse_at(each.first, "there is no such file");
    if (!names.contains(each.second.Scalar())) refuse_at(each.second, "this language is unknown");
    const Language* language = language_named(names.at(each.second.Scalar()));
    if (language->name == "pypy" && !compiler_of(*language)) {
      parts.notes.push_back(shown(file) +
                            " is meant for pypy3, which is not on PATH, so python3 runs it");
      language = language_named("python");
    }
    parts.languages[fs::weakly_canonical(file)] = language;
  }
}

void read_metadata(Parts& parts, const fs::path& folder, const YAML::Node& root) {
  require_keys(
      root, "title externalLink authors timeLimitMs memoryLimitMb isSpecialJudge outputOnly codes",
      "testcase.ac refuses it too");
  if (root["title"]) parts.kept.title = root["title"].Scalar();
  // For a limit of 0, testcase.ac takes 2 s and 1,024 MB.
  if (const YAML::Node time = root["timeLimitMs"]; time && time.as<double>(1) != 0) {
    parts.limits.seconds = positive(time, "timeLimitMs", 1000 * most_problem_seconds) / 1000;
  }
  if (const YAML::Node memory = root["memoryLimitMb"]) {
    parts.limits.megabytes = memory.as<double>(1) == 0
                                 ? 1024
                                 : int(positive(memory, "memoryLimitMb", most_problem_megabytes));
  }
  if (root["codes"]) read_codes(parts, folder, root["codes"]);
  if (root["outputOnly"].as<bool>(false)) {
    parts.tests = {{"no input", "/dev/null"}};
    parts.generators.clear();
    parts.validators.clear();
  }
  if (root["isSpecialJudge"].as<bool>(false) && !parts.checker) {
    refuse_package(folder, "it allows several answers, but has no checker.cpp");
  }
}

}  // namespace

bool add_testcase_ac_layout(Parts& parts, const fs::path& folder) {
  const std::vector<fs::path> files = entries_of(folder);
  const auto is_correct = [](const fs::path& file) { return has_role(file, "correct"); };
  if (!fs::exists(folder / "metadata.yaml") && std::ranges::none_of(files, is_correct))
    return false;

  for (const fs::path& file : files) {
    if (is_correct(file)) parts.submissions.push_back({file, {"accepted"}});
    if (has_role(file, "rejected")) parts.submissions.push_back({file, judging::any_failure()});
    if (has_role(file, "generator")) parts.generators.push_back({{file}});
    if (has_role(file, "singlegen")) parts.generators.push_back({{file}, 1, false});
    if (file.filename() == "validator.cpp") parts.validators.push_back({{file}});
    if (file.filename() == "checker.cpp") {
      parts.checker = {Part{file}};
      parts.checker->wants_trimmed = true;
    }
  }
  parts.comparison.unit = Comparison::Unit::lines;
  parts.blanks = Blanks::testcase_ac;
  // Only the problems under testcase/boj/ get BOJ's allowances.
  const fs::path kind = fs::canonical(folder).parent_path();
  parts.has_allowance = kind.filename() == "boj" || kind.parent_path().filename() != "testcase";
  parts.tests = testcases_among(files);
  parts.limits = {2, 256};
  read_yaml(folder / "metadata.yaml",
            [&](const YAML::Node& root) { read_metadata(parts, folder, root); });
  choose_reference(parts);
  include_from_above(parts, folder, "third_party/testlib");
  return true;
}

}  // namespace crosscheck
