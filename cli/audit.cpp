#include "crosscheck/harness/testset/audit.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/options.hpp"
#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/support/counted.hpp"
#include "crosscheck/harness/testset/mistakes.hpp"
#include "crosscheck/harness/testset/stored.hpp"

namespace crosscheck::cli {
namespace {

using Lines = std::vector<std::string>;

constexpr int report_version = 1;

Lines column(const std::vector<FaultyCase>& findings, std::string FaultyCase::* member) {
  Lines lines;
  for (const FaultyCase& finding : findings) lines.push_back(finding.*member);
  return lines;
}

std::string section(std::string_view title, const Lines& lines) {
  if (lines.empty()) return "";
  return fmt::format("{} ({}):\n  {}\n\n", title, lines.size(), fmt::join(lines, "\n  "));
}

// "NAME: what it is", for each of the names.
Lines explained(const Lines& names, const std::vector<CaseClass>& entries) {
  Lines lines;
  for (const std::string& name : names) {
    lines.push_back(shown(name) + ": " +
                    std::ranges::find(entries, name, &CaseClass::name)->meaning);
  }
  return lines;
}

std::string to_text(const Problem& problem, const Audit& audit) {
  return section("Invalid inputs", column(audit.invalid, &FaultyCase::reason)) +
         section("Wrong or missing answers", column(audit.wrong_answers, &FaultyCase::reason)) +
         section("Duplicates", column(audit.duplicates, &FaultyCase::reason)) +
         section("Classes with no case", explained(audit.gaps.classes, problem.traits.classes)) +
         section("Mistakes that would pass",
                 explained(audit.gaps.mistakes, known_mistakes(problem))) +
         fmt::format(
             "{}: {}, {} invalid, {} with a wrong or missing answer, {} of {} known "
             "mistakes caught\n",
             audit.passes() ? "passed" : "failed", counted(audit.cases, "case"),
             audit.invalid.size(), audit.wrong_answers.size(),
             audit.mistakes - audit.gaps.mistakes.size(), audit.mistakes);
}

std::string to_json(const Problem& problem, const Audit& audit, const Lines& written) {
  nlohmann::json reasons = nlohmann::json::array();
  for (const auto* findings : {&audit.invalid, &audit.wrong_answers, &audit.duplicates}) {
    for (const FaultyCase& finding : *findings) reasons.push_back(finding.reason);
  }
  const nlohmann::json report = {{"format_version", report_version},
                                 {"problem", problem.name},
                                 {"cases", audit.cases},
                                 {"invalid", column(audit.invalid, &FaultyCase::file)},
                                 {"wrong_answers", column(audit.wrong_answers, &FaultyCase::file)},
                                 {"duplicates", column(audit.duplicates, &FaultyCase::file)},
                                 {"reasons", reasons},
                                 {"missing_classes", audit.gaps.classes},
                                 {"uncaught", audit.gaps.mistakes},
                                 {"written", written}};
  return report.dump(2, ' ', true, nlohmann::json::error_handler_t::replace) + '\n';
}

// Tells the inputs that it wrote.
Lines fill_gaps(const Problem& problem, Audit audit, const fs::path& folder, int jobs) {
  StatusLine status;
  const std::vector<TestCase> cases =
      close_gaps(problem, audit.gaps, {.jobs = jobs, .listener = listener_on(status)});
  status.clear();
  if (!cases.empty()) add_files(folder, files_of(cases, audit.answer_extension));
  print_note(fmt::format("wrote {} to {}", counted(cases.size(), "case"), shown(folder)));
  for (const Lines& open : {audit.gaps.mistakes, audit.gaps.classes}) {
    if (!open.empty())
      print_note("found no case for " + shown(fmt::to_string(fmt::join(open, ", "))));
  }
  Lines written;
  for (const TestCase& each : cases) written.push_back(each.name + ".in");
  return written;
}

Exit run_audit(const Arguments& arguments) {
  const Problem& problem = arguments.problem();
  refuse_stray_tests(*arguments.text("DIR"));
  StatusLine status;
  const Audit result =
      audit(problem, *arguments.text("DIR"), arguments.jobs(), listener_on(status));
  status.clear();
  const std::optional<std::string> fill = arguments.text("--fill");
  const bool json = arguments.has("--json");
  if (!json) print_result(to_text(problem, result));
  const Lines written = fill ? fill_gaps(problem, result, *fill, arguments.jobs()) : Lines();
  if (json) print_result(to_json(problem, result, written));
  if (!json && !fill && !result.gaps.empty()) {
    print_note("--fill DIR writes the few cases that close the gaps");
  }
  return result.passes() ? Exit::done : Exit::rejected;
}

}  // namespace

Command audit_command() {
  return {"audit",
          "Find the faults and the gaps of a test set",
          {problem_option(),
           {"DIR", "", "A folder of NAME.in files, with NAME.ans or NAME.out beside each",
            Option::Count::required},
           {"--fill", "DIR",
            "Write the few cases that close the gaps there; it may be the same folder"},
           json_option(),
           jobs_option()},
          {"PROBLEM tests", "PROBLEM tests --fill tests"},
          run_audit};
}

}  // namespace crosscheck::cli
