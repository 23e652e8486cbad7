// A folder's checker, which judges outputs in testlib's protocol or in Kattis's.
#pragma once

#include "crosscheck/harness/folders/part_program.hpp"

namespace crosscheck {

// Throws a PartFailure if the checker breaks down, or finds fault with the answer.
Verdict ask_checker(PartProgram& checker, const CheckerPart& part, std::string_view input,
                    std::string_view output, std::string_view answer);

}  // namespace crosscheck
