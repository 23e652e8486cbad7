#include "crosscheck/harness/hunt/bookmark.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "crosscheck/harness/support/fingerprint.hpp"

namespace crosscheck::hunt {
namespace {

constexpr int bookmark_version = 1;

}  // namespace

fs::path bookmark_file(const fs::path& folder, const Problem& problem, const Program& program,
                       std::uint64_t seed) {
  const std::string key =
      fmt::format("{} {}{}", seed, identity_of(program), problem.programs.identity());
  return folder / problem.name / fmt::format("hunt-{:016x}.json", fingerprint(key));
}

Bookmark read_bookmark(const fs::path& file) {
  if (std::error_code ignored; !fs::exists(file, ignored)) return {};
  try {
    const auto json = nlohmann::json::parse(read_text(file));
    if (json.at("format") == bookmark_version) return {json.at("passed"), json.at("seconds")};
  } catch (const nlohmann::json::exception&) {
    throw Error(shown(file) + " is damaged; delete it to start the hunt again");
  }
  throw Error(shown(file) + " is of a later version of this tool");
}

void write_bookmark(const fs::path& file, Bookmark bookmark) {
  const nlohmann::ordered_json json = {
      {"format", bookmark_version}, {"passed", bookmark.passed}, {"seconds", bookmark.seconds}};
  write_file(file, json.dump(2) + '\n');
}

}  // namespace crosscheck::hunt
