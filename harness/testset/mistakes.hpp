// A problem's known mistakes: those of its description, and its wrong submissions.
#pragma once

#include "crosscheck/harness/judging/judge.hpp"
#include "crosscheck/harness/testset/build.hpp"

namespace crosscheck {

// Each with what it is. A submission is named like "wrong_answer/greedy.cpp".
std::vector<CaseClass> known_mistakes(const Problem& problem);

// Those of an empty set: every class, and every known mistake.
Gaps known_gaps(const Problem& problem);

// The wrong submissions among the mistakes of these names, each to be judged until it fails.
std::vector<judging::Entry> wrong_entries(const Problem& problem, const Strings& names);
std::string name_of_submission(const fs::path& program);

// False, after a note, if the submission does not compile or cannot be run.
bool has_run(const judging::Score& score, const Listener& listener);

// The names of the wrong submissions that run, and pass all the cases.
Strings unstopped_by(std::span<const TestCase> cases, const Problem& problem,
                     const TestSetPlan& plan);

// For each of the entries that can be made to fail, a case that `catches` it: a shrunk one, or for
// a program that breaks a limit, the shortest of `trials` on which it does.
std::vector<TestCase> cases_against(const Problem& problem, std::span<const judging::Entry> entries,
                                    std::span<const TestCase> trials, const TestSetPlan& plan);

}  // namespace crosscheck
