#include "crosscheck/harness/folders/folder_package.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "crosscheck/harness/export/amalgamate.hpp"
#include "crosscheck/harness/folders/carried.hpp"
#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/judging/judge.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/ranges.hpp"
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
code=$?
grep -q '^partially correct (' "$3/judgemessage.txt" && exit 1
case $code in
  0) exit 42 ;;
  1 | 2 | 4 | 8) exit 43 ;;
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
  const auto carry = [&](const fs::path& path) {
    append(files, carried_as_it_is(parts, path, "input_validators" / path.filename()));
  };
  if (parts.format) files.push_back(validator_of_format(read_text(*parts.format)));
  for (std::size_t i = 0; i < parts.validators.size(); ++i) {
    const std::string place = "input_validators/validator" + (i == 0 ? "" : std::to_string(i + 1));
    const ValidatorPart& part = parts.validators[i];
    if (parts.groups.empty()) {
      append(files, carried_with_scripts(parts, part, place, validator_for_kattis));
    } else {
      carry(part.own_files.empty() ? part.file : part.own_files);
    }
  }
  std::ranges::for_each(parts.lost_validators, carry);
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
  if (verdict == wrong_answer || verdict == output_limit) return "wrong_answer";
  return verdict == time_limit ? "time_limit_exceeded" : "run_time_error";
}

// A judge goes by the first failure, and the format forbids a worse one after that.
bool fits_its_place(const judging::Score& score) {
  const Strings places = {"accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"};
  const auto rank = [&](Outcome verdict) {
    return std::ranges::find(places, place_of_verdict(verdict));
  };
  return std::ranges::all_of(score.tests, [&](const judging::TestResult& result) {
    return rank(result.outcome) <= rank(score.verdict);
  });
}

std::vector<Submission> all_solutions(const Parts& parts) {
  std::vector<Submission> all = parts.submissions;
  for (const std::optional<Part>& part : {parts.reference, parts.engine}) {
    if (part && !contains(all, part->file, &Submission::program)) {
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
    entries.push_back({judging::solution_for(problem, each.program), {}});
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
    const bool may_pass = contains(all[i].verdicts, "accepted");
    if (may_pass != (verdict == Outcome::no_failure)) {
      plan.listener.note(fmt::format("left out {}: its verdict on these tests is {}",
                                     shown(program), judging::verdict_name(verdict)));
      continue;
    }
    if (!fits_its_place(scores[i])) {
      plan.listener.note(
          fmt::format("left out {}: no folder permits the verdicts that it gets", shown(program)));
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

std::optional<fs::path> statement_in(const std::optional<fs::path>& folder) {
  std::optional<fs::path> found;
  if (!folder) return found;
  if (fs::exists(*folder / "statement.tex")) return *folder / "statement.tex";
  for (const char* place : {"problem_statement", "statement"}) {
    for (const fs::path& file : entries_of(*folder / place)) {
      const std::string name = file.filename();
      if (name == "problem.en.tex" || name == "problem.tex") return file;
      if (!found && name.starts_with("problem.") && name.ends_with(".tex")) found = file;
    }
  }
  return found;
}

class FolderPackage : public Package {
 public:
  FolderPackage(Parts parts, GroupsOf groups_of)
      : parts_(std::move(parts)), groups_of_(std::move(groups_of)) {}

  [[nodiscard]] std::string statement() const override {
    const std::optional<fs::path> file = statement_in(parts_.folder);
    return file ? read_text(*file, most_statement_bytes) : "";
  }

  [[nodiscard]] Files validators(const Problem& /*problem*/,
                                 const Listener& listener) const override {
    Files files = input_validators(parts_, listener);
    if (parts_.checker) {
      const fs::path& file = parts_.checker->file;
      const fs::path place = "output_validators/checker";
      append(files, parts_.checker->protocol == CheckerPart::Protocol::kattis
                        ? carried_as_it_is(parts_, file,
                                           fs::is_directory(file) ? place : place / file.filename())
                        : carried_with_scripts(parts_, *parts_.checker, place, testlib_for_kattis));
    }
    return files;
  }

  [[nodiscard]] Settings arrange(const Problem& problem, std::span<TestCase> cases,
                                 Files& files) const override {
    // The statement may need its pictures.
    const fs::path statement = statement_in(parts_.folder).value_or("statement.tex");
    const bool has_folder = statement.filename() != "statement.tex";
    for (const fs::path& entry : entries_of(has_folder ? statement.parent_path() : "")) {
      if (entry.filename().native().starts_with("problem.")) continue;
      append(files, carried_as_it_is(parts_, entry, "problem_statement" / entry.filename()));
    }
    return exported_settings(parts_, groups_of_, cases, files, problem.notes);
  }

  [[nodiscard]] Files solutions(const Problem& problem, std::span<const TestCase> cases,
                                std::size_t /*samples*/, const TestSetPlan& plan) const override {
    return placed_solutions(parts_, problem, cases, plan);
  }

  [[nodiscard]] Files testlib_checker() const override {
    if (!parts_.judges_groups_alike()) {
      throw Error("the groups of tests have different flags for outputs, and oj has no groups");
    }
    const TestGroup group = parts_.all_groups().front();
    if (parts_.checker) {
      const bool fits = parts_.checker->protocol == CheckerPart::Protocol::testlib;
      return carried_with_scripts(parts_, *parts_.checker, "checker",
                                  fits ? same_protocol : kattis_for_testlib,
                                  fits ? Strings() : group.output_flags);
    }
    const auto& [unit, ignores_case, tolerance] = group.comparison;
    const std::string within =
        tolerance ? fmt::format("Tolerance{{{}, {}}}", tolerance->absolute, tolerance->relative)
                  : "std::nullopt";
    return {{"checker/checker.cpp",
             amalgamate(fmt::format(comparing_checker_form, static_cast<int>(unit), ignores_case,
                                    within))}};
  }

 private:
  Parts parts_;
  GroupsOf groups_of_;
};

}  // namespace

std::shared_ptr<const Package> folder_package(Parts parts, GroupsOf groups_of) {
  return std::make_shared<FolderPackage>(std::move(parts), std::move(groups_of));
}

}  // namespace crosscheck
