#include "crosscheck/harness/folders/starter.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/harness/testset/output_folder.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

constexpr auto starter_format =
    R"(# Above `where`, each line stands for a line of the input. Below it, each is a rule.
n
a[n]

where
1 <= n <= 100000
-10^9 <= a <= 10^9
)";

constexpr auto starter_reference =
    R"(# The trusted program. It may be slow: it gets only the cases that it can afford.
n = int(input())
a = list(map(int, input().split()))
print(sum(a))
)";

constexpr auto starter_yaml = R"(limits:
  time_limit: 2  # Seconds.
  memory: 512  # MB.
# For real numbers in the output:
# validator_flags: float_tolerance 1e-6
)";

constexpr auto starter_cmake = R"(cmake_minimum_required(VERSION 3.22)
project({0} LANGUAGES CXX)
enable_testing()

find_package(crosscheck REQUIRED)
crosscheck_add_problem({0} {0}.cpp)
)";

constexpr auto starter_description = R"(// The greatest sum of one or more neighbouring values.
#include <algorithm>
#include <string>
#include <vector>

#include "crosscheck/harness/describe.hpp"

namespace {{

using Case = std::vector<int>;

struct Description {{
  static constexpr auto name = "{0}";

  // One case, byte for byte. Cases are generated and shrunk by this too.
  static Case read(crosscheck::Scanner& in) {{
    const int length = in.integer(1, 1000, "the length");
    in.newline();
    Case values = in.integers(length, -1'000'000'000, 1'000'000'000, "a value");
    in.newline();
    return values;
  }}

  // The judge's output, by the plainest method.
  static std::string reference(const Case& values) {{
    long long best = values.front();
    for (std::size_t first = 0; first < values.size(); ++first) {{
      long long sum = 0;
      for (std::size_t last = first; last < values.size(); ++last) {{
        sum += values[last];
        best = std::max(best, sum);
      }}
    }}
    return std::to_string(best) + '\n';
  }}

  // The same, by the method under test.
  static std::string fast(const Case& values) {{
    long long best = values.front();
    long long ending_here = 0;
    for (const int value : values) {{
      ending_here = std::max(ending_here, 0LL) + value;
      best = std::max(best, ending_here);
    }}
    return std::to_string(best) + '\n';
  }}
}};

}}  // namespace

crosscheck::Problem crosscheck_problem() {{ return crosscheck::describe(Description{{}}); }}
)";

// Its fields are the steps that come before the fuzzing, and the command that fuzzes.
constexpr auto starter_workflow =
    R"(# Set the repository variable CROSSCHECK_REPOSITORY to the OWNER/NAME of your copy of crosscheck.
name: CI

on:
  push:
  pull_request:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  actions: read
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      CXX: clang++-19
      NIGHTLY: ${{{{ github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' }}}}
    steps:
      - uses: actions/checkout@v7
      - if: ${{{{ vars.CROSSCHECK_REPOSITORY == '' }}}}
        run: echo "::error::Set the repository variable CROSSCHECK_REPOSITORY" && exit 1
      - uses: actions/checkout@v7
        with:
          repository: ${{{{ vars.CROSSCHECK_REPOSITORY }}}}
          path: .crosscheck
      - name: Install crosscheck
        run: |
          .crosscheck/scripts/package
          sudo apt-get install -y ./.crosscheck/build/release/packages/*.deb libclang-rt-19-dev
          mv .crosscheck "$RUNNER_TEMP"
{0}
      # It is kept as an artifact, since a cache can be evicted at any time.
      - name: Go on from the last night's campaign, if there is one
        env:
          GH_TOKEN: ${{{{ github.token }}}}
          # Never one from a fork's pull request.
          LAST_RUN: >-
            .artifacts | map(select((.expired | not)
              and .workflow_run.head_repository_id == .workflow_run.repository_id))
            | max_by(.created_at) | .workflow_run.id // empty
        run: |
          run=$(gh api "repos/$GITHUB_REPOSITORY/actions/artifacts?name=nightly-campaign" --jq "$LAST_RUN")
          [[ -z $run ]] || gh run download "$run" --name nightly-campaign --dir campaign
      - name: Fuzz for two minutes, or for an hour at night
        env:
          FUZZ_SECONDS: ${{{{ env.NIGHTLY == 'true' && 3600 || 120 }}}}
        run: {1} --seconds "$FUZZ_SECONDS" --out campaign
      - if: ${{{{ !cancelled() && hashFiles('campaign/summary.md') != '' }}}}
        run: cat campaign/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{{{ !cancelled() && env.NIGHTLY == 'true' && hashFiles('campaign/campaign.json') != '' }}}}
        with:
          name: nightly-campaign
          path: campaign
          retention-days: 90
      - uses: actions/upload-artifact@v7
        if: ${{{{ failure() }}}}
        with:
          name: failures
          path: |
            **/crosscheck-failures
            campaign
)";

constexpr auto steps_for_a_project =
    R"(      - run: cmake -B build && cmake --build build --parallel 4
      - run: ctest --test-dir build --output-on-failure)";

constexpr auto steps_for_a_folder =
    R"(      # Here and below, main.cpp is the solution under test.
      - run: crosscheck hunt . main.cpp)";

constexpr auto workflow_file = ".github/workflows/ci.yml";

// Absolute, and with the folder's own name last however it was typed.
fs::path full_path(const fs::path& folder) {
  return (fs::weakly_canonical(fs::absolute(folder)) / "").parent_path();
}

}  // namespace

std::pair<std::string, std::string> starter_folder_workflow() {
  return {workflow_file,
          fmt::format(starter_workflow, steps_for_a_folder, "crosscheck fuzz . main.cpp")};
}

Files starter_folder() {
  return {starter_folder_workflow(),       {"input.format", starter_format},
          {"problem.yaml", starter_yaml},  {"reference.py", starter_reference},
          {"samples/1.in", "3\n5 -2 4\n"}, {"samples/1.ans", "7\n"}};
}

Files starter_project(const fs::path& folder) {
  std::string name = full_path(folder).filename();
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; }, '_');
  // CMake keeps these names for itself.
  const Strings taken = {"", "all", "clean", "help", "install", "test", "package", "crosscheck"};
  if (contains(taken, name) || name[0] == '-') name.insert(0, "my_");
  return {{"CMakeLists.txt", fmt::format(starter_cmake, name)},
          {name + ".cpp", fmt::format(starter_description, name)},
          {".gitignore", "build/\ncampaign/\ncrosscheck-failures/\n"},
          {workflow_file,
           fmt::format(starter_workflow, steps_for_a_project, "build/" + name + "-fuzz")}};
}

void write_starter(const fs::path& folder, const Files& files) {
  std::error_code failed;
  const auto is_there = [&](const auto& file) {
    return fs::exists(fs::symlink_status(folder / file.first, failed));
  };
  const bool is_begun = fs::exists(folder / staging_name, failed);
  if (const auto file = std::ranges::find_if(files, is_there); file != files.end() && !is_begun) {
    throw Error(shown(folder / file->first) + " exists already, so nothing was written");
  }
  // Backwards, so that no answer is ever there without its input.
  std::vector<OutputFile> list;
  for (const auto& [name, text] : files) list.insert(list.begin(), {name, text});
  if (fs::exists(fs::symlink_status(folder, failed))) {
    add_files(folder, list);
    return;
  }
  const fs::path place = full_path(folder);
  const fs::path draft =
      place.parent_path() / fmt::format(".crosscheck-init-{:x}", fingerprint(place.native()));
  const DeferredInterrupts interrupts;
  fs::remove_all(draft, failed);
  try {
    fs::create_directories(draft);
    add_files(draft, list);
    fs::rename(draft, place);
  } catch (const std::runtime_error& error) {
    fs::remove_all(draft, failed);
    throw Error(fmt::format("cannot make {}: {}", shown(folder), escaped(error.what())));
  }
}

}  // namespace crosscheck
