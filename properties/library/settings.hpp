// A suite's own flags.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "crosscheck/harness/io/saved_cases.hpp"

namespace crosscheck::properties {

inline constexpr std::uint64_t default_seed = 1;

inline constexpr std::string_view usage = R"(Flags of the property suite:
  --seconds S     Run for about S seconds in all, from a fresh seed
  --seed N        Start from this seed (default: 1)
  --cases N       Try N cases for each law
  --failures DIR  Save failing cases here, and replay them first (default: crosscheck-failures)
  --plant NAME    Put this known mistake in place of the engine, to see the suite fail
)";

struct Settings {
  std::uint64_t seed = default_seed;
  std::optional<double> seconds;
  std::optional<int> cases;
  fs::path failures = default_failure_folder;
  std::optional<std::string> plant;
  fs::path regressions;  // From the suite's Extras, and no flag.
};

// Throws an Error for anything but the flags above.
Settings parse_settings(std::span<char* const> arguments);

}  // namespace crosscheck::properties
