#include "crosscheck/harness/export/formats.hpp"

#include <algorithm>

#include <fmt/format.h>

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

std::string as_yaml(std::string_view text) {
  std::string quoted = "'";
  for (const char letter : text) quoted.append(letter == '\'' ? 2 : 1, letter);
  return quoted + '\'';
}

std::string statement_file(const std::string& title, const std::string& statement) {
  if (statement.find("\\problemname") != std::string::npos) return statement;
  return fmt::format("\\problemname{{{}}}\n\n{}", as_latex(title), statement);
}

}  // namespace

std::vector<OutputFile> kattis_files(const Problem& problem, const std::string& statement,
                                     std::span<const TestCase> cases, std::size_t samples,
                                     const TestSetPlan& plan) {
  const std::string& title = problem.title.empty() ? problem.name : problem.title;
  const Package& package = *problem.package;
  std::vector<OutputFile> files = package.validators(problem, plan.listener);
  std::ranges::move(package.solutions(problem, cases, samples, plan), std::back_inserter(files));
  files.push_back({"problem_statement/problem.en.tex", statement_file(title, statement)});
  add_cases(files, "data/sample/", cases.first(samples), ".ans");
  add_cases(files, "data/secret/", cases.subspan(samples), ".ans");
  files.push_back({".timelimit", fmt::format("{}\n", problem.limits.seconds)});
  // This file makes the folder a package, so it comes last.
  files.push_back(
      {"problem.yaml", fmt::format("name: {}\n{}\nlimits:\n  memory: {}\n", as_yaml(title),
                                   package.validation(problem), problem.limits.megabytes)});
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
