#pragma once

#include "crosscheck/judge/marble.hpp"

namespace crosscheck::test {

// The AVX-512 kernel's search within ten tilts, with its instructions emulated.
int emulated_all_paths(const marble::Board& board);

}  // namespace crosscheck::test
