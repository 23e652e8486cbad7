#pragma once

#include <string_view>

#include "crosscheck/harness/problem.hpp"
#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

Problem problem(std::string_view name, std::string_view alias, std::string_view title,
                Question question);

}  // namespace crosscheck::marble
