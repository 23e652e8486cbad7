#include <nlohmann/json.hpp>

#include "crosscheck/harness/hunt/report.hpp"

namespace crosscheck::hunt {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format_version = 1;
constexpr std::size_t most_flood_bytes = 4096;

void add_diagnosis(Json& json, const Diagnosis& diagnosis) {
  for (const char* key : {"diagnosis", "mistakes", "shared_classes"}) json[key] = Json::array();
  for (const auto& mistake : diagnosis.mistakes) {
    json["diagnosis"].push_back("behaves like " + mistake.explanation);
    json["mistakes"].push_back(mistake.name);
  }
  if (const auto& closest = diagnosis.closest) {
    json["closest"] = {{"mistake", closest->suspect.name},
                       {"explanation", closest->suspect.explanation},
                       {"failures_explained", closest->failures_explained},
                       {"passes_failed", closest->passes_failed}};
  }
  for (const SharedClass& each : diagnosis.shared) json["shared_classes"].push_back(each.kind.name);
  json["compared"] = {{"failures", diagnosis.failures}, {"passes", diagnosis.passes}};
}

void add_explanation(Json& json, const std::optional<Explanation>& explanation) {
  const auto [essence, diagnosis] = explanation.value_or(Explanation());
  add_diagnosis(json, diagnosis);
  json["explained"] = explanation.has_value();
  json["explanation_timed_out"] = essence.cut_short || diagnosis.cut_short;
  if (!essence.pattern.empty()) json["pattern"] = essence.pattern;
  if (essence.nearest_pass) json["nearest_passing_input"] = essence.nearest_pass->input.text;
}

Json sizes_of(Sizes sizes) { return {{"cases", sizes.cases}, {"most_bytes", sizes.most_bytes}}; }

void add_finding(Json& json, const Report& report, std::string_view replay) {
  const Finding& finding = *report.finding;
  const Trial& trial = finding.trial;
  const bool flood = trial.outcome == Outcome::output_limit;
  json["reason"] = trial.reason;
  if (trial.is_weak()) json["forgiven_by"] = trial.forgiven_by;
  json["input"] = trial.input.text;
  json["expected"] = trial.expected.value_or("");
  json["output"] = flood ? trial.run.out.substr(0, most_flood_bytes) : trial.run.out;
  if (trial.transcript) json["transcript"] = *trial.transcript;
  if (trial.other) {
    json["law"] = trial.law;
    json["other_input"] = trial.other->input;
    json["other_output"] = trial.other->output;
  }
  json["stderr"] = trial.run.err;
  json["varies"] = finding.varies;
  json["minimal"] = is_minimal(finding.shrunk);
  if (finding.generated_input) json["generated_input"] = *finding.generated_input;
  add_explanation(json, report.explanation);
  if (finding.file) {
    json["file"] = finding.file->string();
    json["replay"] = replay;
  }
}

}  // namespace

std::string to_json(const Problem& problem, const Report& report, std::string_view replay) {
  Json json = {{"format", format_version},
               {"problem", problem.name},
               {"verdict", name_of(report.outcome)},
               {"runs", report.search.runs},
               {"distinct_cases", report.search.runs - report.search.repeats}};
  if (report.interrupted) json["interrupted"] = true;
  if (report.passed_earlier > 0) json["passed_earlier"] = report.passed_earlier;
  if (report.search.failure) json["runs_to_failure"] = report.search.runs_to_failure;
  json["answers_compared"] = !problem.lacks_reference;
  json["validated"] = problem.domain->abilities().is_validated;
  if (report.finding) add_finding(json, report, replay);
  if (const auto& slowest = report.slowest) {
    json["slowest"] = {{"input", slowest->input}, {"seconds", slowest->seconds}};
    if (slowest->file) json["slowest"]["file"] = slowest->file->string();
  }
  if (report.outcome == Outcome::compile_error) {
    json["compiler_output"] = report.compiler_output;
  } else {
    json["classes"] = report.runs_by_class;
    json["sizes"] = {{"compared", sizes_of(report.search.compared)},
                     {"solution_alone", sizes_of(report.search.alone)}};
    if (report.all_inputs) json["all_inputs"] = *report.all_inputs;
    json["checked"] = {{"sanitized", sizes_of(report.checked.sanitized)},
                       {"under_valgrind", report.checked.under_valgrind}};
    json["limits"] = {{"seconds", report.limits.seconds}, {"megabytes", report.limits.megabytes}};
    json["seconds"] = {{"compile", report.seconds.compile},
                       {"start", report.seconds.start},
                       {"search", report.seconds.search},
                       {"explain", report.seconds.explain}};
  }
  json["notes"] = report.notes;
  for (const std::string& remark : problem.remarks()) json["notes"].push_back(remark);
  // As ASCII, so that no control character gets through. A byte that is not UTF-8 becomes U+FFFD.
  return json.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace crosscheck::hunt
