// `crosscheck fuzz`. The campaign's scripts share out the time and keep the folder. The fuzzers
// that they start are this tool again, with the same command line, and with libFuzzer loaded into
// it.
#pragma once

#include "crosscheck/harness/fuzzing/target.hpp"

namespace crosscheck::fuzzing {

// Builds all that the fuzzers need, and runs the campaign with these options of its own. Gives its
// exit status. Throws a CompileError for the solution.
int run_campaign(Task task, const Strings& options, std::optional<std::uint64_t> seed);

// Whether a campaign has started this process.
bool is_fuzzer();
// Does as the campaign asks. An exception cannot pass through libFuzzer, so `report` is called
// while one is being handled. It prints that, and gives the exit status.
[[noreturn]] void run_fuzzer(Task task, const std::function<int()>& report);

}  // namespace crosscheck::fuzzing
