#include "crosscheck/harness/folders/folder_package.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "crosscheck/harness/export/amalgamate.hpp"
#include "crosscheck/harness/folders/carried.hpp"
#include "crosscheck/harness/judging/judge.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/testset/mistakes.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view same_protocol = "program \"$@\"\n";

constexpr std::string_view validator_for_kattis = R"(program
case $? in
  0 | 42) exit 42 ;;
  *) exit 43 ;;
esac
)";

constexpr std::string_view testlib_for_kattis = R"sh(output=$(mktemp "$3/output.XXXXXX") || exit
trap 'rm -f "$output"' EXIT
cat > "$output"
program "$1" "$output" "$2" < "$1" > "$3/judgemessage.txt" 2>&1
case $? in
  0) exit 42 ;;
  1 | 2 | 4 | 7 | 8) exit 43 ;;
  *) exit 1 ;;
esac
)sh";

constexpr std::string_view kattis_for_testlib = R"(feedback=$(mktemp -d) || exit 3
trap 'rm -rf "$feedback"' EXIT
program "$1" "$3" "$feedback/" < "$2"
case $? in
  42) exit 0 ;;
  43) cat "$feedback/judgemessage.txt" >&2; exit 1 ;;
  *) exit 3 ;;
esac
)";

constexpr std::string_view format_validator_form = R"(// The input validator.
// Put together by crosscheck from its own source files. It needs C++17 and nothing else.
constexpr const char* input_format = R"{mark}({format}){mark}";

{includes}#include "crosscheck/judge/programs.hpp"

int main() {{
  using namespace crosscheck;
  return programs::input_validator([](std::string_view input) {{
    Scanner in(input);
    format::Format(input_format).read(in);
    in.end();
  }});
}}
)";

constexpr std::string_view comparing_checker_form = R"(// The checker, in the testlib protocol.
// Put together by crosscheck from its own source files. It needs C++17 and nothing else.
#include "crosscheck/judge/programs.hpp"

int main(int argc, char** argv) {{
  using namespace crosscheck;
  return programs::testlib_checker(
      [](std::string_view, std::string_view output, std::string_view answer) {{
        return compare_outputs(output, answer, {{Comparison::Unit({}), {}, {}}});
      }},
      argc, argv);
}}
)";

void append(Package::Files& files, Package::Files more) {
  std::ranges::move(more, std::back_inserter(files));
}

OutputFile validator_of_format(const std::string& format) {
  std::string includes;
  for (const EmbeddedFile& file : library_files()) {
    if (file.path.starts_with("harness/format/") && file.path.ends_with(".cpp")) {
      includes += fmt::format("#include \"crosscheck/{}\"\n", file.path);
    }
  }
  std::string mark = "format";
  while (format.find(')' + mark + '"') != std::string::npos) mark += '_';
  // The format goes in last, since a comment in it may look like a directive.
  const std::string gap = "THE FORMAT";
  std::string source =
      amalgamate(fmt::format(format_validator_form, fmt::arg("mark", mark), fmt::arg("format", gap),
                             fmt::arg("includes", includes)));
  return {"input_validators/format.cpp", source.replace(source.find(gap), gap.size(), format)};
}

Package::Files input_validators(const Parts& parts, const Listener& listener) {
  Package::Files files;
  if (parts.format) files.push_back(validator_of_format(read_text(*parts.format)));
  for (std::size_t i = 0; i < parts.validators.size(); ++i) {
    const std::string place = "input_validators/validator" + (i == 0 ? "" : std::to_string(i + 1));
    append(files, carried_with_scripts(parts, parts.validators[i], place, validator_for_kattis));
  }
  if (files.empty()) {
    listener.note(
        "Kattis wants an input validator, and the problem has none: add a validator, or an "
        "input.format, which `init --sample` drafts");
  }
  return files;
}

std::string place_of_verdict(Outcome verdict) {
  using enum Outcome;
  if (verdict == no_failure) return "accepted";
  if (verdict == wrong_answer) return "wrong_answer";
  return verdict == time_limit ? "time_limit_exceeded" : "run_time_error";
}

std::vector<Submission> all_solutions(const Parts& parts) {
  std::vector<Submission> all = parts.submissions;
  for (const std::optional<Part>& part : {parts.reference, parts.engine}) {
    if (part && std::ranges::count(all, part->file, &Submission::program) == 0) {
      all.insert(all.begin(), {part->file, {"accepted"}});
    }
  }
  return all;
}

Package::Files placed_solutions(const Parts& parts, const Problem& problem,
                                std::span<const TestCase> cases, const TestSetPlan& plan) {
  const std::vector<Submission> all = all_solutions(parts);
  std::vector<judging::Entry> entries;
  entries.reserve(all.size());
  for (const Submission& each : all) {
    entries.push_back({judging::solution_for(problem, each.program), judging::any_failure()});
  }
  std::vector<judging::Test> tests;
  std::ranges::transform(cases, std::back_inserter(tests), test_of);
  const std::vector<judging::Score> scores =
      judging::judge(problem, entries, tests, plan.jobs, plan.listener.progress);

  Package::Files files;
  std::set<std::string> places;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const fs::path& program = all[i].program;
    const Outcome verdict = scores[i].verdict;
    if (!has_run(scores[i], plan.listener)) continue;
    const bool may_pass = std::ranges::count(all[i].verdicts, "accepted") > 0;
    if (may_pass != (verdict == Outcome::no_failure)) {
      plan.listener.note(fmt::format("left out {}: its verdict on these tests is {}",
                                     shown(program), judging::verdict_name(verdict)));
      continue;
    }
    std::string place = fmt::format("submissions/{}/{}", place_of_verdict(verdict),
                                    file_safe(program.stem().native()));
    while (!places.insert(place).second) place += "-2";
    try {
      append(files, carried_sources(parts, program, place));
    } catch (const Error& error) {
      plan.listener.note(fmt::format("left out a solution: {}", error.what()));
    }
  }
  return files;
}

class FolderPackage : public Package {
 public:
  explicit FolderPackage(Parts parts) : parts_(std::move(parts)) {}

  [[nodiscard]] std::string statement() const override {
    if (!parts_.folder) return "";
    for (const char* name : {"statement.tex", "problem_statement/problem.en.tex",
                             "problem_statement/problem.tex", "statement/problem.en.tex"}) {
      const fs::path file = *parts_.folder / name;
      if (fs::exists(file)) return read_text(file, most_statement_bytes);
    }
    return "";
  }

  [[nodiscard]] Files validators(const Problem& /*problem*/,
                                 const Listener& listener) const override {
    Files files = input_validators(parts_, listener);
    if (parts_.checker) {
      const bool fits = parts_.checker->protocol == CheckerPart::Protocol::kattis;
      append(files, carried_with_scripts(parts_, *parts_.checker, "output_validators/checker",
                                         fits ? same_protocol : testlib_for_kattis));
    }
    return files;
  }

  [[nodiscard]] std::string validation(const Problem& /*problem*/) const override {
    if (parts_.checker) return "validation: custom";
    const auto& [unit, ignores_case, tolerance] = parts_.comparison;
    std::string flags = ignores_case ? "" : " case_sensitive";
    if (unit == Comparison::Unit::lines) flags += " space_change_sensitive";
    if (tolerance) {
      flags += fmt::format(" float_absolute_tolerance {} float_relative_tolerance {}",
                           tolerance->absolute, tolerance->relative);
    }
    return flags.empty() ? "validation: default" : "validator_flags:" + flags;
  }

  [[nodiscard]] Files solutions(const Problem& problem, std::span<const TestCase> cases,
                                std::size_t /*samples*/, const TestSetPlan& plan) const override {
    return placed_solutions(parts_, problem, cases, plan);
  }

  [[nodiscard]] Files testlib_checker() const override {
    if (parts_.checker) {
      const bool fits = parts_.checker->protocol == CheckerPart::Protocol::testlib;
      return carried_with_scripts(parts_, *parts_.checker, "checker",
                                  fits ? same_protocol : kattis_for_testlib);
    }
    const auto& [unit, ignores_case, tolerance] = parts_.comparison;
    const std::string within =
        tolerance ? fmt::format("Tolerance{{{}, {}}}", tolerance->absolute, tolerance->relative)
                  : "std::nullopt";
    return {{"checker/checker.cpp",
             amalgamate(fmt::format(comparing_checker_form, static_cast<int>(unit), ignores_case,
                                    within))}};
  }

 private:
  Parts parts_;
};

}  // namespace

std::shared_ptr<const Package> folder_package(Parts parts) {
  return std::make_shared<FolderPackage>(std::move(parts));
}

}  // namespace crosscheck
