#include "crosscheck/harness/judging/report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "crosscheck/harness/io/junit.hpp"
#include "crosscheck/harness/io/printable.hpp"
#include "crosscheck/harness/support/counted.hpp"

namespace crosscheck::judging {
namespace {

constexpr int report_version = 1;

std::string file_of(const Score& score) { return score.entry.solution.file; }

std::string deciding_test(const Report& report, const Score& score) {
  return score.deciding_test ? report.tests[*score.deciding_test].name : "";
}

double megabytes(std::uint64_t bytes) { return static_cast<double>(bytes) / megabyte; }

// Why the score is not as it was meant to be.
std::string complaint(const Report& report, const Score& score) {
  std::string text = score.verdict == Outcome::no_failure ? "it passes every test" : score.reason;
  if (score.deciding_test) {
    text = fmt::format("test {}: {}", printable(deciding_test(report, score)), text);
  }
  if (!score.breach.empty()) return fmt::format("{}. {}", text, score.breach);
  if (score.entry.promised.empty() || score.entry.rule) return text;
  return fmt::format("{} was promised, but got {}: {}", fmt::join(score.entry.promised, " or "),
                     verdict_name(score.verdict), text);
}

// The file comes last, where neither its length nor the width of its letters moves a column.
constexpr std::string_view row_form = "{:<13}  {:>9}  {:>7}  {:>8}  {}\n";

std::string table_row(const Report& report, const Score& score) {
  const bool ran = !score.tests.empty();
  return fmt::format(
      row_form, verdict_name(score.verdict),
      fmt::format("{}/{}", score.passed(), report.tests.size()),
      ran ? fmt::format("{:.2f} s", score.seconds) : "-",
      score.peak_bytes > 0 ? fmt::format("{:.1f} MB", megabytes(score.peak_bytes)) : "-",
      printable(file_of(score)));
}

// A spreadsheet would run a cell that starts like a formula, even in quotes.
std::string csv_text(std::string_view text) {
  std::string cell =
      text.find_first_of("=+-@") == text.find_first_not_of(' ') && !text.empty() ? "\"'" : "\"";
  for (const char letter : printable(text)) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

junit::Suite suite_of(const Report& report, const Score& score) {
  junit::Suite suite = {file_of(score)};
  if (score.tests.empty() || !score.entry.promised.empty()) {
    junit::Case& whole = suite.cases.emplace_back(junit::Case{"verdict", score.seconds});
    if (score.is_as_meant()) return suite;
    whole.failure = {std::string(verdict_name(score.verdict)), complaint(report, score),
                     score.detail};
    return suite;
  }
  for (const TestResult& result : score.tests) {
    junit::Case each = {report.tests[suite.cases.size()].name, result.seconds};
    if (result.outcome != Outcome::no_failure) {
      each.failure = {std::string(verdict_name(result.outcome)), result.reason, result.errors};
    }
    suite.cases.push_back(std::move(each));
  }
  return suite;
}

}  // namespace

std::string to_text(const Report& report) {
  std::string table = fmt::format(row_form, "VERDICT", "PASSED", "TIME", "MEMORY", "SOLUTION");
  std::string complaints;
  for (const Score& score : report.scores) {
    table += table_row(report, score);
    if (score.is_as_meant()) continue;
    complaints += fmt::format("\n{}: {}\n{}", printable(file_of(score)), complaint(report, score),
                              score.detail);
  }
  const bool has_promises = std::ranges::any_of(
      report.scores, [](const Score& score) { return !score.entry.promised.empty(); });
  return fmt::format("{}{}\n{} of {} {} on {}\n", table, complaints,
                     std::ranges::count_if(report.scores, &Score::is_as_meant),
                     counted(report.scores.size(), "solution"),
                     has_promises ? "judged as promised" : "accepted",
                     counted(report.tests.size(), "test"));
}

std::string to_json(const Report& report) {
  using Json = nlohmann::ordered_json;
  Json solutions = Json::array();
  for (const Score& score : report.scores) {
    Json tests = Json::array();
    for (const TestResult& result : score.tests) {
      tests.push_back({{"name", report.tests[tests.size()].name},
                       {"verdict", verdict_name(result.outcome)},
                       {"seconds", result.seconds}});
    }
    Json solution = {
        {"file", file_of(score)},
        {"verdict", verdict_name(score.verdict)},
        {"passed", score.passed()},
        {"total", report.tests.size()},
        {"seconds", score.seconds},
        {"megabytes", megabytes(score.peak_bytes)},
        {"failed_test", score.deciding_test ? Json(deciding_test(report, score)) : Json()},
        {"reason", score.reason},
        {"detail", score.detail},
        {"notes", score.notes}};
    if (!score.entry.promised.empty()) {
      solution["promised"] = score.entry.promised;
      solution["as_promised"] = score.is_as_meant();
    }
    solution["tests"] = std::move(tests);
    solutions.push_back(std::move(solution));
  }
  const Json whole = {{"format_version", report_version},
                      {"problem", report.problem},
                      {"answers_compared", report.compares_answers},
                      {"solutions", std::move(solutions)},
                      {"skipped", Strings(report.skipped.begin(), report.skipped.end())}};
  return whole.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

std::string to_csv(const Report& report) {
  std::string csv = "file,verdict,passed,total,seconds,megabytes,failed_test,reason\r\n";
  for (const Score& score : report.scores) {
    csv += fmt::format("{},{},{},{},{:.3f},{:.1f},{},{}\r\n", csv_text(file_of(score)),
                       verdict_name(score.verdict), score.passed(), report.tests.size(),
                       score.seconds, megabytes(score.peak_bytes),
                       csv_text(deciding_test(report, score)), csv_text(score.reason));
  }
  return csv;
}

std::string to_junit(const Report& report) {
  std::vector<junit::Suite> suites;
  suites.reserve(report.scores.size());
  for (const Score& score : report.scores) suites.push_back(suite_of(report, score));
  return junit::to_xml(suites);
}

}  // namespace crosscheck::judging
