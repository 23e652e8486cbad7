// Runs `hunt` as a user does, with a cache and a temporary folder of its own.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <map>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::test {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

class Hunter : public Tool {
 public:
  using Tool::Tool;

  std::map<std::string, std::string> environment = {{"XDG_CACHE_HOME", path("cache")}};

  // They take seconds, so a test has to ask for them.
  bool has_checked_builds = false;

  // Also checks that nothing is left in the temporary folder.
  Outcome hunt(Words arguments) {
    if (!has_checked_builds && std::ranges::count(arguments, "--sanitize") == 0) {
      arguments.insert(arguments.begin(), "--no-sanitize");
    }
    arguments.insert(arguments.begin(), "hunt");
    const TemporaryFolder temporary;
    Outcome outcome = run(arguments, "", [&] {
      setenv("TMPDIR", temporary.path().c_str(), 1);
      for (const auto& [name, value] : environment) setenv(name.c_str(), value.c_str(), 1);
    });
    EXPECT_TRUE(fs::is_empty(temporary.path()));
    return outcome;
  }

  // Also checks that the exit code goes with the verdict. Standard error is added as "err".
  Json report(Words arguments) {
    arguments.insert(arguments.begin(), "--json");
    const Outcome outcome = hunt(arguments);
    Json json = outcome.out.empty() ? Json{{"verdict", "none"}} : Json::parse(outcome.out);
    const std::map<std::string, int> codes = {{"no-failure-found", 0}, {"inconclusive", 4}};
    const auto code = codes.find(json["verdict"]);
    EXPECT_EQ(outcome.exit_code, code == codes.end() ? 1 : code->second) << outcome.err;
    json["err"] = outcome.err;
    return json;
  }

  void write_script(const fs::path& name, const std::string& body) const {
    write(name, "#!/bin/sh\n" + body + '\n');
    fs::permissions(path(name), fs::perms::owner_all);
  }
};

inline std::string edited(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

// No shrink step of the input shows the mistake.
inline void expect_minimal(const Problem& problem, const std::string& mistake,
                           const std::string& input) {
  const auto& solve =
      std::ranges::find(problem.mistakes, mistake, &Mistake<Problem::Input>::name)->solve;
  for (const std::string& step : problem.domain->steps_from(input)) {
    EXPECT_TRUE(problem.check(step, solve(step), problem.reference(step)).accepted()) << step;
  }
}

inline std::string solution_path(const std::string& name) {
  return source_path("tests/harness/hunt/solutions") / name;
}

}  // namespace crosscheck::test

#define EXPECT_VERDICT(report, verdict) EXPECT_EQ((report)["verdict"], verdict) << (report).dump(2)
