// How each runtime is started warm. The drivers' sources are in drivers/.
#pragma once

#include "crosscheck/harness/programs/language.hpp"

namespace crosscheck {

// The text of a file in drivers/.
std::string driver_source(std::string_view name);

// The source to link into a native program, and its name.
inline constexpr const char* native_driver_name = ".forks.c";
Files native_driver();

// The script that Node loads before a program, and the setting that loads it from a build's folder
// or, for a command, from one in the cache.
Files node_prelude();
std::string node_options(const fs::path& folder);
fs::path node_prelude_folder(BuildCache& cache);

// Each is a Language::warm.
std::optional<Launch> warm_native(const Build& build, Launch fresh, BuildCache& cache);
std::optional<Launch> warm_python(const Build& build, Launch fresh, BuildCache& cache);
std::optional<Launch> warm_java(const Build& build, Launch fresh, BuildCache& cache);
std::optional<Launch> warm_node(const Build& build, Launch fresh, BuildCache& cache);

}  // namespace crosscheck
