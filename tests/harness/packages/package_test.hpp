// What the tests of other tools' packages share.
#pragma once

#include "crosscheck/tests/harness/hunt/hunter.hpp"

namespace crosscheck::test {

inline constexpr const char* adds = "input()\nprint(sum(map(int, input().split())))\n";
inline constexpr const char* skips_repeats =
    "input()\nprint(sum(set(map(int, input().split()))))\n";

class PackageTest : public testing::Test, protected Hunter {
 protected:
  void write_all(const fs::path& folder, const Files& files) const {
    for (const auto& [name, text] : files) write(folder / name, text);
  }

  [[nodiscard]] Files contents(const fs::path& folder) const {
    Files files;
    for (const fs::path& file : files_under(path(folder), "")) files[file] = read_file(file);
    return files;
  }

  Outcome cached(const Words& words) {
    return run(words, "", [&] { setenv("XDG_CACHE_HOME", path("cache").c_str(), 1); });
  }

  Outcome judge(const std::string& folder) { return cached({"judge", folder}); }

  // The verdict of each solution, with a mark on one that breaks its promise.
  std::map<std::string, std::string> verdicts(Words words) {
    words.insert(words.begin(), {"judge", "--json"});
    const Outcome outcome = cached(words);
    if (outcome.out.empty()) return {{"error", outcome.err}};
    std::map<std::string, std::string> found;
    const Json whole = Json::parse(outcome.out);
    for (const Json& each : whole["solutions"]) {
      found[fs::path(each["file"].get<std::string>()).filename()] =
          each["verdict"].get<std::string>() + (each.value("as_promised", true) ? "" : "!");
    }
    return found;
  }

  std::string refusal(const std::string& folder) {
    write("a.py", adds);
    const Outcome outcome = hunt({folder, "a.py", "--cases", "5"});
    EXPECT_EQ(outcome.exit_code, 2) << outcome.out;
    return outcome.err;
  }
};

using Verdicts = std::map<std::string, std::string>;

}  // namespace crosscheck::test
