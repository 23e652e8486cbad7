// The values that a program's source names. Bugs hide at them: a sentinel, a modulus, the size of
// an array, a keyword.
#pragma once

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/io/files.hpp"

namespace crosscheck::hunt {

// Adds the literals of a source in any language, and what `1e9 + 7` or `1 << 20` comes to.
void add_constants(std::string_view source, Constants& constants);

// Of those files that are sources, or folders of sources.
Constants constants_in(const std::vector<fs::path>& programs);

}  // namespace crosscheck::hunt
