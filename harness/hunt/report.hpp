// A hunt's result, for people and for programs. Both escape what the solution printed.
#pragma once

#include <string>
#include <string_view>

#include "crosscheck/harness/hunt/hunt.hpp"

namespace crosscheck::hunt {

// `replay` is the command that runs the saved case again, or is empty.
std::string to_text(const Problem& problem, const Report& report, std::string_view replay,
                    bool colour);
std::string to_json(const Problem& problem, const Report& report, std::string_view replay);

}  // namespace crosscheck::hunt
