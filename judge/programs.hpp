// The bodies of main() in an exported package. Each returns the program's exit code.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "crosscheck/judge/verdict.hpp"

namespace crosscheck::programs {

// Each throws an InputError for an input that is not valid.
using Solver = std::function<std::string(std::string_view input)>;
using Validator = std::function<void(std::string_view input)>;
using Checker = std::function<Verdict(std::string_view input, std::string_view output,
                                      std::string_view answer)>;

// Answers the case on standard input.
int solution(const Solver& solve);

// Kattis: 42 if standard input is one valid case, else 43.
int input_validator(const Validator& validate);

// Kattis: INPUT ANSWER FEEDBACK_DIR < OUTPUT. 42 accepts, 43 rejects, 3 is the judge's own fault.
int kattis_checker(const Checker& check, int argc, const char* const* argv);

// testlib: INPUT OUTPUT ANSWER. 0 accepts, 1 and 2 reject, 3 is the judge's own fault.
int testlib_checker(const Checker& check, int argc, const char* const* argv);

}  // namespace crosscheck::programs
