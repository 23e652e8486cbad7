#include "crosscheck/harness/export/described_package.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "crosscheck/harness/export/amalgamate.hpp"
#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/harness/programs/program.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/harness/system/linux.hpp"

namespace crosscheck {
namespace {

// A judge compiles and runs each one whenever it checks the package.
constexpr std::size_t most_wrong_submissions = 12;

constexpr std::string_view program_form = R"(// {purpose}
// Put together by crosscheck from the problem's description. It needs {standard} and nothing else.
#include "crosscheck/harness/describe.hpp"
#include "crosscheck/judge/programs.hpp"
{code}
int main([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {{
  const crosscheck::Problem problem = crosscheck_problem();
  return crosscheck::programs::{call};
}}
)";

// A user's source may rely on what the harness's own describe.hpp brings in.
constexpr std::string_view harness_includes = R"(#include <concepts>
#include <filesystem>
#include <memory>
#include "crosscheck/harness/random.hpp"
)";

// The mistakes that fail on the fewest cases, since those are the first to slip through when
// someone edits the data. One that fails on none would not be a wrong submission.
std::vector<std::string> subtlest_mistakes(std::span<const TestCase> cases) {
  std::map<std::string, int> failures;
  for (const TestCase& each : cases) {
    for (const std::string& mistake : each.catches) ++failures[mistake];
  }
  std::set<std::pair<int, std::string>> ranked;
  for (const auto& [mistake, count] : failures) ranked.emplace(count, mistake);

  std::vector<std::string> names;
  for (const auto& [count, mistake] : ranked) {
    if (names.size() < most_wrong_submissions) names.push_back(mistake);
  }
  return names;
}

class DescribedPackage : public Package {
 public:
  explicit DescribedPackage(DescriptionSource source) : source_(std::move(source)) {}

  [[nodiscard]] std::string statement() const override { return source_.statement; }

  [[nodiscard]] Files validators(const Problem& problem,
                                 const Listener& /*listener*/) const override {
    Files files = {{"input_validators/validator.cpp",
                    program("The input validator.", "input_validator(problem.validate)")}};
    if (problem.check.is_custom)
      files.push_back({"output_validators/checker/checker.cpp", checker("kattis")});
    return files;
  }

  [[nodiscard]] Settings arrange(const Problem& problem, std::span<TestCase> /*cases*/,
                                 Files& /*files*/) const override {
    if (problem.check.is_custom) return {{{"validation", "custom"}}};
    // Kattis's own comparison ignores case unless it is told not to.
    return {{{"validator_flags", "case_sensitive"}}};
  }

  [[nodiscard]] Files solutions(const Problem& problem, std::span<const TestCase> cases,
                                std::size_t samples, const TestSetPlan& /*plan*/) const override {
    // The reference may be a brute force, so it serves only where there is nothing faster.
    Files files = {
        {fmt::format("submissions/accepted/{}.cpp", source_.has_fast ? "fast" : "reference"),
         program("A right solution.",
                 source_.has_fast ? "solution(problem.engine)" : "solution(problem.reference)")}};
    for (const std::string& name : subtlest_mistakes(cases.subspan(samples))) {
      const auto mistake =
          std::ranges::find(problem.mistakes, name, &Mistake<std::string_view>::name);
      files.push_back({"submissions/wrong_answer/" + file_safe(name) + ".cpp",
                       program(fmt::format("A wrong solution, with the mistake {}.", name),
                               fmt::format("solution(problem.mistakes[{}].solve)",
                                           mistake - problem.mistakes.begin()))});
    }
    return files;
  }

  [[nodiscard]] Files testlib_checker() const override {
    return {{"checker/checker.cpp", checker("testlib")}};
  }

 private:
  [[nodiscard]] std::string checker(std::string_view protocol) const {
    return program(fmt::format("The output validator, in the {} protocol.", protocol),
                   fmt::format("{}_checker(problem.check, argc, argv)", protocol));
  }

  [[nodiscard]] std::string program(std::string_view purpose, std::string_view call) const {
    return amalgamate(fmt::format(program_form, fmt::arg("purpose", purpose),
                                  fmt::arg("standard", source_.standard),
                                  fmt::arg("code", source_.code), fmt::arg("call", call)),
                      {source_.embedded});
  }

  DescriptionSource source_;
};

// Or else the package's programs would not be those that answered its tests.
void require_unchanged(const fs::path& source) {
  std::error_code gone;
  const fs::file_time_type changed = fs::last_write_time(source, gone);
  if (gone) throw Error(fmt::format("export needs {}: {}", shown(source), gone.message()));
  if (changed > fs::last_write_time(own_executable)) {
    throw Error(shown(source) + " has changed since this tool was built; build it again");
  }
}

void require_compiling(const Package& package, const Problem& problem) {
  constexpr std::size_t most_lines = 12;
  const DeferredInterrupts interrupts;
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "validator.cpp";
  write_file(file, package.validators(problem, {}).front().text);
  Language newest = *language_named("c++");
  std::erase_if(newest.dialects, [](const Dialect& each) { return each.name != "C++20"; });
  try {
    BuildCache cache;
    prepare({.file = file, .language = &newest}, problem.limits, cache);
  } catch (const CompileError& error) {
    throw Error(fmt::format(
        "the description of {} does not build as one file, with no library but the standard one, "
        "so it cannot be exported:\n{}",
        problem.name, abridged(error.what(), most_lines)));
  }
}

}  // namespace

std::shared_ptr<const Package> described_package(DescriptionSource source) {
  return std::make_shared<DescribedPackage>(std::move(source));
}

std::shared_ptr<const Package> package_of_source_files(const Problem& problem) {
  std::string code(harness_includes);
  for (const fs::path& file : problem.source_files) {
    require_unchanged(file);
    code += fmt::format("#include \"{}\"\n", file.native());
  }
  auto package = described_package({.code = code, .standard = "C++20", .has_fast = true});
  require_compiling(*package, problem);
  return package;
}

}  // namespace crosscheck
