#include "crosscheck/harness/saved_cases.hpp"

#include <fmt/core.h>

namespace crosscheck {
namespace {

// FNV-1a, since std::hash differs between standard libraries.
std::uint64_t fingerprint(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : text) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3;
  return hash;
}

}  // namespace

fs::path save_case(const fs::path& folder, const Problem& problem, std::string_view input) {
  fs::path path = folder / problem.name / fmt::format("{:016x}.in", fingerprint(input));
  write_file(path, input);
  return path;
}

std::vector<fs::path> saved_cases(const fs::path& folder, const Problem& problem) {
  std::error_code ignored;
  if (!fs::is_directory(folder / problem.name, ignored)) return {};
  return files_under(folder / problem.name, ".in");
}

}  // namespace crosscheck
