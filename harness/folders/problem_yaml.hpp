// Limits and the way to compare outputs, under Kattis's keys.
#pragma once

#include <functional>

#include <yaml-cpp/yaml.h>

#include "crosscheck/harness/folders/parts.hpp"

namespace crosscheck {

inline constexpr std::size_t most_settings_bytes = 1 << 20;
inline constexpr double most_problem_seconds = 3600;
inline constexpr double most_problem_megabytes = 1 << 20;

// These throw an Error that tells the line and the cause.
// That of a user's own folder, in which every key must be understood.
void read_problem_yaml(Parts& parts, const fs::path& file);
// Hands the file's keys to `read`, if it is there and has any.
void read_yaml(const fs::path& file, const std::function<void(const YAML::Node&)>& read);

// For use inside read_yaml().
[[noreturn]] void refuse_at(const YAML::Node& place, const std::string& cause);
// The keys of the map must be among the words of `known`, and come once each.
void require_keys(const YAML::Node& map, std::string_view known, std::string_view advice);
// The name, the authors, the license and so on, in the form of any version.
void read_credits(Parts& parts, const YAML::Node& root);
void read_limits(Limits& limits, const YAML::Node& root);
double positive(const YAML::Node& value, const std::string& key, double most);
// Of a string or a list. A missing key has none.
Strings words_in(const YAML::Node& value);
// The flags for outputs, under whichever of Kattis's keys has them. Undefined if none has.
YAML::Node comparison_flags(const YAML::Node& root);
// Changes what the flags speak of, and refuses one that is unknown or repeated.
void read_comparison(Comparison& comparison, const YAML::Node& flags);

}  // namespace crosscheck
