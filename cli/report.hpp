// How failures reach the user.
#pragma once

#include "crosscheck/cli/command.hpp"
#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck::cli {

// Shrinks the first of the inputs on which the solvers fail, saves it, and shows it on standard
// error. `fault` is what was seen.
void report_solver_failure(std::vector<Case> inputs, const std::string& fault,
                           const Arguments& arguments);

inline void report(const Disagreement& disagreement, const Arguments& arguments) {
  report_solver_failure({{disagreement.input(), disagreement.origin}}, disagreement.what(),
                        arguments);
}

// Saves the case that the part failed on, if there was one, and adds it to the message.
Error with_input_saved(const PartFailure& failure, const Problem& problem, const fs::path& folder);

// Those that have not been printed yet.
void print_notes(const Problem& problem);

void report_error(std::string_view message);
// Only the message of an Error is safe to print as it is.
void report_error(const std::exception& error);

}  // namespace crosscheck::cli
