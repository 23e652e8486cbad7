// Test sets as files: read to be judged on or exported, and written by `gen`.
#pragma once

#include <vector>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/testset/build.hpp"
#include "crosscheck/harness/testset/output_folder.hpp"

namespace crosscheck {

// Each NAME.in under the folder, with NAME.ans or NAME.out. An input that was saved with other line
// ends or the like is put into the judge's format, and the problem supplies a missing answer.
// Throws an Error if there is no input, or an invalid one.
std::vector<judging::Test> tests_in(const Problem& problem, const fs::path& folder, int jobs);

// The same for those that came with the problem.
std::vector<judging::Test> own_samples(const Problem& problem, int jobs);
// With the samples. Empty if it has no others, unless it is a Kattis package. An invalid one gets a
// note, and is left out unless its judge would run it.
std::vector<judging::Test> own_tests(const Problem& problem, const TestSetPlan& plan);

// Its samples, and build_test_set().
std::vector<judging::Test> generated_tests(const Problem& problem, const TestSetPlan& plan);

// NAME.in for each case, and its answer under that extension.
std::vector<OutputFile> files_of(std::span<const TestCase> cases,
                                 std::string_view answer_extension);

// Writes NAME.in, NAME.ans and the manifest, in place of the set that was written there before.
Replaced store_test_set(const fs::path& folder, const Problem& problem, std::uint64_t seed,
                        const Requests::Values& request, std::span<const TestCase> cases);

}  // namespace crosscheck
