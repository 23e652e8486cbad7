// Which kernels this CPU can run, and which of them to use.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace crosscheck::cpu {

// A CPU that can run one level can run all lower ones. Each game has one kernel a level.
enum Level : std::size_t { portable, avx2, avx512 };
inline constexpr std::array<std::string_view, 3> level_names = {"portable", "avx2", "avx512"};

Level best_level();

// The level called `name`, or `best` for an empty name. Throws std::runtime_error for a name that
// is unknown or above `best`.
Level choose_level(std::string_view name, Level best);

// What choose_level makes of the environment variable CROSSCHECK_KERNEL on this CPU.
Level selected_level();

}  // namespace crosscheck::cpu
