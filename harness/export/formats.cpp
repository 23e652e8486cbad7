#include "crosscheck/harness/export/formats.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include "crosscheck/harness/export/package.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view judge_start = R"(#!/usr/bin/env bash
# For `oj test --judge-command ./judge`. Builds the checker on first use.
set -euo pipefail
)";

constexpr std::string_view judge_compiling = R"(checker=$(dirname "$0")/checker/checker
if [[ $checker.cpp -nt $checker ]]; then
  # Several tests may be judged at once, so the program appears only when it is whole.
  standard=$(grep -m 1 -o 'C++[0-9][0-9]' "$checker.cpp")
  "${CXX:-c++}" -std="${standard,}" "$checker.cpp" -o "$checker.$$"
  mv "$checker.$$" "$checker"
fi
)";

constexpr std::string_view judge_building = R"sh(checker=$(dirname "$0")/checker/run
# Several tests may be judged at once.
(cd "$(dirname "$0")/checker" && flock . sh -c '[ built -nt build ] || { ./build && touch built; }')
)sh";

constexpr std::string_view judge_end =
    R"(# oj does not quote its three paths, so a space or a quote in them breaks them up.
paths='\.in (/.*/actual\.out) .*/(test/[^/]+)\.out$'
if [[ $# != 3 && $* =~ $paths ]]; then
  name=$(dirname "$0")/${BASH_REMATCH[2]}
  set -- "$name.in" "${BASH_REMATCH[1]}" "$name.out"
fi
exec "$checker" "$@"
)";

void add_cases(std::vector<OutputFile>& files, const std::string& folder,
               std::span<const TestCase> cases, std::string_view answer_extension) {
  for (const OutputFile& file : files_of(cases, answer_extension)) {
    files.push_back({folder + file.path, file.text});
  }
}

std::string as_latex(std::string_view text) {
  std::string latex;
  for (const char letter : text) {
    const bool special = std::string_view("#$%&\\^_{}~").find(letter) != std::string_view::npos;
    latex += special ? fmt::format("\\symbol{{{:d}}}", letter) : std::string(1, letter);
  }
  return latex;
}

std::string in_yaml_quotes(std::string_view text) {
  std::string quoted = "'";
  for (const char letter : text) quoted.append(letter == '\'' ? 2 : 1, letter);
  return quoted + '\'';
}

std::string statement_file(const std::string& title, const std::string& statement) {
  if (statement.find("\\problemname") != std::string::npos) return statement;
  return fmt::format("\\problemname{{{}}}\n\n{}", as_latex(title), statement);
}

// In MB, if the usual limit would not leave room for twice the longest answer.
std::optional<std::uint64_t> output_limit_for(std::span<const TestCase> cases) {
  constexpr std::uint64_t usual = 8;
  std::uint64_t needed = 0;
  for (const TestCase& each : cases) needed = std::max(needed, (2 * each.answer.size() >> 20) + 1);
  return needed > usual ? std::optional(needed) : std::nullopt;
}

}  // namespace

std::string as_yaml(const Package::Keys& keys, std::string_view indent) {
  std::string text;
  for (const auto& [key, value] : keys) {
    // A bare number would not be read as a text.
    const bool is_text = key.ends_with("flags") || key == "author" || key == "source";
    const bool is_quoted = is_text && value.find_first_of(" _") == std::string::npos;
    text += fmt::format("{}{}: {}\n", indent, key,
                        is_quoted ? in_yaml_quotes(value) : YAML::Dump(YAML::Node(value)));
  }
  return text;
}

std::vector<OutputFile> kattis_files(const Problem& problem, const std::string& statement,
                                     std::span<TestCase> cases, std::size_t samples,
                                     const TestSetPlan& plan) {
  const std::string& title = problem.title.empty() ? problem.name : problem.title;
  const Package& package = *problem.package;
  std::vector<OutputFile> files = package.validators(problem, plan.listener);
  std::ranges::move(package.solutions(problem, cases, samples, plan), std::back_inserter(files));
  files.push_back({"problem_statement/problem.en.tex", statement_file(title, statement)});
  for (std::size_t i = 0; i < cases.size(); ++i) {
    cases[i].name.insert(0, i < samples ? "sample/" : "secret/");
  }
  auto [keys, limits] = package.arrange(problem, cases, files);
  add_cases(files, "data/", cases, ".ans");
  limits["memory"] = std::to_string(problem.limits.megabytes);
  if (const auto output = output_limit_for(cases))
    limits.emplace("output", std::to_string(*output));
  files.push_back({".timelimit", fmt::format("{}\n", problem.limits.seconds)});
  // This file makes the folder a package, so it comes last.
  files.push_back({"problem.yaml", fmt::format("name: {}\n{}limits:\n{}", in_yaml_quotes(title),
                                               as_yaml(keys), as_yaml(limits, "  "))});
  return files;
}

std::vector<OutputFile> oj_files(const Problem& problem, std::span<const TestCase> cases) {
  std::vector<OutputFile> files;
  if (problem.check.is_custom) {
    files = problem.package->testlib_checker();
    const std::string_view preparing = files.size() == 1 ? judge_compiling : judge_building;
    files.push_back({.path = "judge",
                     .text = fmt::format("{}{}{}", judge_start, preparing, judge_end),
                     .executable = true});
  }
  add_cases(files, "test/", cases, ".out");
  return files;
}

}  // namespace crosscheck
