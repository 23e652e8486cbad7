// `crosscheck fuzz`. The campaign's scripts share out the time and keep the folder. The fuzzers
// that they start are this tool again, with the same command line and with libFuzzer loaded.
//
// Every input is a valid case, and a program runs it in a fresh copy of its process. A case of over
// 4 KB is kept only if it reaches something new. UBSan watches the traced runs. The checked builds
// see every case that reaches new code, and a share of the rest.
#pragma once

#include <algorithm>

#include "crosscheck/harness/fuzzing/target.hpp"

namespace crosscheck::fuzzing {

// Tells the fuzzers the folder that fuzzing_tools() gave.
inline constexpr const char* tools_variable = "CROSSCHECK_FUZZ_TOOLS";

// The words as main() gets them. They must outlive the result.
inline std::vector<char*> argv_of(Strings& words) {
  std::vector<char*> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
  return argv;
}

// Builds all that the fuzzers need, and runs the campaign with these options of its own. Gives its
// exit status. Throws a CompileError for the solution.
int run_campaign(Task task, const Strings& options, std::optional<std::uint64_t> seed);

// Whether a campaign has started this process.
bool is_fuzzer();
// Does as the campaign asks. An exception cannot pass through libFuzzer, so `report` is called
// while one is being handled. It prints that, and gives the exit status.
[[noreturn]] void run_fuzzer(Task task, const std::function<int()>& report);

}  // namespace crosscheck::fuzzing
