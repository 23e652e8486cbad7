#pragma once

#include <span>

#include "crosscheck/harness/problem.hpp"

namespace crosscheck::cli {

// A whole command-line tool for these problems. Returns its exit code.
int run(std::span<const Problem> problems, int argc, const char* const* argv);

}  // namespace crosscheck::cli
