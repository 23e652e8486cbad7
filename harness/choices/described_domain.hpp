// The cases of a C++ description. describe() gathers its parts, and detail::domain_of() is here.
#pragma once

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/describe.hpp"

namespace crosscheck {

// A described problem with some of the parts that make its cases replaced.
Problem with_case_parts(Problem problem, const std::function<void(detail::CaseParts&)>& replace);

}  // namespace crosscheck
