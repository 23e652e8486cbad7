#pragma once

#include <span>
#include <string_view>

#include "crosscheck/harness/problem.hpp"

namespace crosscheck {

// 13459, 13460, 15644, 15653 and 15671.
std::span<const Problem> builtin_problems();

// Throws std::out_of_range if no problem has that name.
const Problem& builtin_problem(std::string_view name);

}  // namespace crosscheck
