#include "crosscheck/harness/export/export.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "crosscheck/harness/export/described_package.hpp"
#include "crosscheck/harness/export/formats.hpp"
#include "crosscheck/harness/judging/judge.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/support/replaced.hpp"
#include "crosscheck/harness/testset/answerer.hpp"
#include "crosscheck/harness/testset/stored.hpp"

namespace crosscheck {
namespace {

// A few short cases with different answers, none of them secret. The very shortest of the draws
// would show too little of a problem, so only every so many are looked at.
std::vector<TestCase> make_samples(const Problem& problem, std::uint64_t seed,
                                   std::span<const TestCase> secret) {
  constexpr std::size_t most_samples = 3;
  constexpr std::size_t stride = 8;
  constexpr std::size_t most_bytes = 2000;
  std::vector<Case> inputs(8 * stride);
  // No test set gets as far as this stream of the seed.
  Random random(seed, ~std::uint64_t{0});
  for (Case& input : inputs) input = problem.domain->generate_small(random);
  std::ranges::sort(inputs, {}, [](const Case& each) {
    return std::pair(each.text.size(), std::string_view(each.text));
  });

  std::vector<TestCase> samples;
  for (std::size_t at = stride; at < inputs.size() && samples.size() < most_samples; at += stride) {
    if (std::ranges::count(secret, inputs[at].text, &TestCase::input) != 0) continue;
    if (inputs[at].text.size() > most_bytes) break;
    const std::optional<Answer> answer = answer_to_write(problem, inputs[at]);
    if (!answer || std::ranges::count(samples, answer->text, &TestCase::answer) != 0) continue;
    samples.push_back({{.input = inputs[at].text}, "", answer->text});
  }
  return samples;
}

TestCase checked_case(const Problem& problem, const judging::Test& test, std::size_t number,
                      ExportFormat format) {
  judging::require_right_answer(problem, test);
  const bool is_fit = test.name == file_safe(test.name) && !test.name.starts_with('.');
  std::string name = is_fit ? test.name : fmt::format("{:03}-{}", number, file_safe(test.name));
  // The test of a Kattis package keeps its place below sample/ or secret/.
  if (test.group && format == ExportFormat::kattis)
    name = test.name.substr(test.name.find('/') + 1);
  return {profile_of(problem, {test.input()}), name, with_line_feeds(test.answer())};
}

std::vector<TestCase> checked_cases(const Problem& problem, std::span<const judging::Test> tests,
                                    const ExportPlan& plan) {
  std::vector<TestCase> cases(tests.size());
  parallel_for(plan.set.jobs, tests.size(), [&](std::uint64_t i) {
    cases[i] = checked_case(problem, tests[i], i + 1, plan.format);
  });
  std::ranges::sort(cases, {}, &TestCase::name);
  const auto twin = std::ranges::adjacent_find(cases, {}, &TestCase::name);
  if (twin != cases.end()) throw Error("two tests would both be named " + twin->name);
  return cases;
}

std::string chosen_statement(const Problem& problem, const ExportPlan& plan) {
  std::string text = plan.statement ? *plan.statement : problem.package->statement();
  if (!text.empty()) return text;
  plan.set.listener.note("the statement is empty: give one in LaTeX with --statement FILE");
  return "\\section*{Input}\n\n\\section*{Output}\n";
}

// Tells how many of the cases are secret.
std::size_t add_kattis_files(const Problem& problem, std::span<const judging::Test> tests,
                             const ExportPlan& plan, std::vector<OutputFile>& files) {
  std::vector<judging::Test> shown_tests;
  std::vector<judging::Test> secret_tests;
  for (const judging::Test& test : tests)
    (test.is_sample ? shown_tests : secret_tests).push_back(test);
  if (secret_tests.empty()) throw Error("every test is a sample, and Kattis needs secret ones");
  if (shown_tests.empty()) shown_tests = own_samples(problem, plan.set.jobs);

  std::vector<TestCase> secret = checked_cases(problem, secret_tests, plan);
  std::vector<TestCase> cases = shown_tests.empty() ? make_samples(problem, plan.set.seed, secret)
                                                    : checked_cases(problem, shown_tests, plan);
  const std::size_t samples = cases.size();
  const bool are_named = !shown_tests.empty() && shown_tests.front().group;
  for (std::size_t i = 0; i < samples && !are_named; ++i) {
    cases[i].name = fmt::format("{:0{}}", i + 1, std::to_string(samples).size());
  }
  std::ranges::move(secret, std::back_inserter(cases));
  files = kattis_files(problem, chosen_statement(problem, plan), cases, samples, plan.set);
  return secret.size();
}

}  // namespace

Exported export_problem(Problem problem, const ExportPlan& plan) {
  const bool kattis = plan.format == ExportFormat::kattis;
  if (!problem.package && (kattis || problem.check.is_custom)) {
    if (problem.source_files.empty()) {
      throw Error(fmt::format(
          "{} has no {} to export; {} writes its tests. A tool that crosscheck_add_problem builds "
          "knows its sources",
          problem.name, kattis ? "statement or programs" : "source of its checker",
          problem.check.is_custom ? "gen" : "--format oj"));
    }
    plan.set.listener.progress("compiling the description by itself");
    problem.package = package_of_source_files(problem);
  }
  const std::vector<judging::Test> tests = plan.tests();
  Exported result = {.cases = tests.size()};
  std::vector<OutputFile> files;
  if (kattis) {
    result.cases = add_kattis_files(problem, tests, plan, files);
  } else {
    files = oj_files(problem, checked_cases(problem, tests, plan));
  }
  result.replaced = replace_files(plan.folder, files,
                                  {{"problem", problem.name},
                                   {"reference", reference_from(plan.folder, problem)},
                                   {"seed", plan.set.seed},
                                   {"export", kattis ? "kattis" : "oj"}});
  return result;
}

}  // namespace crosscheck
