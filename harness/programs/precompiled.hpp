// GCC's bits/stdc++.h, compiled once for a compiler and its flags. Reading it anew takes three
// quarters of the time that a typical solution needs to compile.
#pragma once

#include "crosscheck/harness/programs/toolchain.hpp"

namespace crosscheck {

// Whether the source begins with that header, so that it means the same with a precompiled one.
// GCC itself passes over one that does not fit the macros before it, but it does not mind pragmas.
bool can_use_precompiled_header(std::string_view source);

// The folder to give to -I, if the header is at hand or is now worth making. `command` is the
// compiler with its flags. There is none if one of `user_folders` may hide a standard header.
std::optional<fs::path> precompiled_header(Strings command, const Toolchain& toolchain,
                                           const Language& language,
                                           std::span<const fs::path> user_folders,
                                           BuildCache& cache);

}  // namespace crosscheck
