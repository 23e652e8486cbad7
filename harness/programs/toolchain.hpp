// The compiler or interpreter of a language, as it is installed here.
#pragma once

#include "crosscheck/harness/programs/language.hpp"

namespace crosscheck {

inline constexpr RunLimits compiler_limits = {120, 15, 4096 * megabyte, 16 * megabyte};

struct Toolchain {
  fs::path path;  // Of the real one, and not of a version manager's launcher.
  std::string version;
  Strings files;  // What it reads of its installation.
};

// Each is asked once in a process. Throws an Error if it is missing or does not work.
Toolchain toolchain_of(const Language& language);

[[noreturn]] void throw_broken(const fs::path& compiler, const RunResult& run, Isolation isolation);

// Throws an Error unless it starts in the sandbox, so that no source is blamed for that.
void require_confinable(const Toolchain& toolchain, const Language& language);

}  // namespace crosscheck
