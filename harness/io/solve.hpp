// One case, answered by the implementation that the user chose.
#pragma once

#include <string>
#include <string_view>

#include "crosscheck/harness/io/text/finder.hpp"
#include "crosscheck/harness/problem.hpp"

namespace crosscheck {

enum class Impl { both, engine, reference };

// Throws an InputError for a case without an answer, and under Impl::both a Disagreement.
std::string solve_case(const Problem& problem, std::string_view input, Impl impl);

// The same, with errors that point into the user's text.
std::string solve_pasted(const Problem& problem, const PastedCase& pasted, Impl impl);

}  // namespace crosscheck
