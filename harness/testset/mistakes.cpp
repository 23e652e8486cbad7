#include "crosscheck/harness/testset/mistakes.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/harness/hunt/hunt.hpp"
#include "crosscheck/harness/testset/answerer.hpp"

namespace crosscheck {
namespace {

bool is_wrong(const Submission& submission) {
  return std::ranges::count(submission.verdicts, "accepted") == 0;
}

// Shrunk, such a case would lie right at the limit, and pass on a faster machine.
bool needs_size(Outcome outcome) {
  return outcome == Outcome::time_limit || outcome == Outcome::memory_limit;
}

std::optional<TestCase> hunted(const Problem& problem, const Solution& solution,
                               const TestSetPlan& plan) {
  const TemporaryFolder saved;
  const std::string name = shown(name_of_submission(solution.file));
  const auto ignore = [](const hunt::Report&) {};
  const hunt::Report report = hunt::run(
      problem,
      {.solution = solution,
       .seed = plan.seed,
       .jobs = plan.jobs,
       .folder = saved.path(),
       .explains = false},
      {[&](std::string_view stage) { plan.listener.progress(fmt::format("{}: {}", name, stage)); },
       ignore, ignore});
  for (const std::string& note : report.notes) plan.listener.note(note);
  if (!report.search.failure || !report.finding) return std::nullopt;
  // A test has to be valid, and a shrunk case is known to be only if something vouches for it.
  const Finding& finding = *report.finding;
  const Case input = finding.generated_input ? Case{*finding.generated_input} : finding.trial.input;
  std::optional<Answer> answer = answer_to_write(problem, input);
  if (!answer) return std::nullopt;
  return TestCase{profile_of(problem, input), "", std::move(answer->text), answer->is_verified};
}

}  // namespace

std::string name_of_submission(const fs::path& program) {
  return program.parent_path().filename() / program.filename();
}

std::vector<CaseClass> known_mistakes(const Problem& problem) {
  std::vector<CaseClass> all;
  all.reserve(problem.mistakes.size());
  for (const auto& mistake : problem.mistakes) all.push_back({mistake.name, mistake.explanation});
  for (const Submission& each : problem.submissions) {
    if (is_wrong(each)) all.push_back({name_of_submission(each.program), "a wrong submission"});
  }
  return all;
}

Gaps known_gaps(const Problem& problem) {
  Gaps gaps;
  for (const CaseClass& each : problem.traits.classes) gaps.classes.push_back(each.name);
  for (const CaseClass& each : known_mistakes(problem)) gaps.mistakes.push_back(each.name);
  return gaps;
}

std::vector<judging::Entry> wrong_entries(const Problem& problem, const Strings& names) {
  std::vector<judging::Entry> entries;
  for (const Submission& each : problem.submissions) {
    if (!is_wrong(each) || std::ranges::count(names, name_of_submission(each.program)) == 0) {
      continue;
    }
    entries.push_back({judging::solution_for(problem, each.program), judging::any_failure()});
  }
  return entries;
}

bool has_run(const judging::Score& score, const Listener& listener) {
  if (!score.tests.empty()) return true;
  listener.note(fmt::format("left out {}: {}", shown(score.entry.solution.file), score.reason));
  return false;
}

Strings unstopped_by(std::span<const TestCase> cases, const Problem& problem,
                     const TestSetPlan& plan) {
  Gaps gaps = known_gaps(problem);
  std::vector<judging::Test> tests;
  for (const TestCase& each : cases) {
    gaps.close(each);
    tests.push_back(test_of(each));
  }
  // A case may also stop a submission that it was not chosen against.
  Strings names;
  for (const judging::Score& score : judging::judge(problem, wrong_entries(problem, gaps.mistakes),
                                                    tests, plan.jobs, plan.listener.progress)) {
    if (score.verdict != Outcome::no_failure) continue;
    names.push_back(name_of_submission(score.entry.solution.file));
  }
  return names;
}

std::vector<TestCase> cases_against(const Problem& problem, std::span<const judging::Entry> entries,
                                    std::span<const TestCase> trials, const TestSetPlan& plan) {
  if (entries.empty() || trials.empty()) return {};
  std::vector<const TestCase*> by_length;
  for (const TestCase& each : trials) by_length.push_back(&each);
  std::ranges::sort(by_length, {},
                    [](const TestCase* each) { return std::pair(each->input.size(), each); });
  std::vector<judging::Test> tests;
  tests.reserve(by_length.size());
  for (const TestCase* each : by_length) tests.push_back(test_of(*each));

  std::vector<TestCase> cases;
  for (const judging::Score& score :
       judging::judge(problem, entries, tests, plan.jobs, plan.listener.progress)) {
    if (!has_run(score, plan.listener)) continue;
    std::optional<TestCase> found;
    if (score.deciding_test) found = *by_length[*score.deciding_test];
    if (!needs_size(score.verdict)) {
      std::optional<TestCase> smaller = hunted(problem, score.entry.solution, plan);
      if (smaller && (!found || smaller->input.size() <= found->input.size())) found = smaller;
    }
    if (!found) continue;
    auto same = std::ranges::find(cases, found->input, &TestCase::input);
    if (same == cases.end()) same = cases.insert(same, std::move(*found));
    same->catches.push_back(name_of_submission(score.entry.solution.file));
  }
  return cases;
}

}  // namespace crosscheck
