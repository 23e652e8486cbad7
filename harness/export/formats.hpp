// The files of a test set as each kind of judge reads them.
#pragma once

#include <span>
#include <vector>

#include "crosscheck/harness/testset/stored.hpp"

namespace crosscheck {

// A problem package in the legacy Kattis format. Needs problem.package. The cases
// are in the order in which a judge runs them, so many samples first. Their names become paths.
std::vector<OutputFile> kattis_files(const Problem& problem, const std::string& statement,
                                     std::span<TestCase> cases, std::size_t samples,
                                     const TestSetPlan& plan);

// What `oj test` reads. A problem with a checker needs problem.package, and gets ./judge too.
std::vector<OutputFile> oj_files(const Problem& problem, std::span<const TestCase> cases);

}  // namespace crosscheck
