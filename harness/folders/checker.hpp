// Judges outputs by a checker, in testlib's protocol or in Kattis's.
#pragma once

#include "crosscheck/harness/folders/part_program.hpp"

namespace crosscheck {

// Only a checker in Kattis's protocol gets the flags. Throws a PartFailure if the checker breaks
// down, finds fault with the answer, or gives a score in place of a verdict.
Verdict ask_checker(PartProgram& checker, const CheckerPart& part, const Strings& flags,
                    std::string_view input, std::string_view output, std::string_view answer);

// The steps of that, which an interactor shares.
Job checker_job(CheckerPart::Protocol protocol, const Strings& flags, std::string input,
                std::string output, std::string answer);
bool has_accepted(CheckerPart::Protocol protocol, const RunResult& run);
bool has_crashed(const RunResult& run);
Verdict verdict_of(const PartProgram& checker, CheckerPart::Protocol protocol, RunResult run,
                   std::string_view input);

// A Kattis checker may keep anything in a test's answer file, such as the best value alone. No
// solution can then supply the answer of a new case.
bool answers_are_outputs(PartProgram& checker, const Parts& parts);

}  // namespace crosscheck
