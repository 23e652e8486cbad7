#include "crosscheck/harness/oracle/laws.hpp"

#include <fmt/ranges.h>

#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/harness/oracle/near_miss.hpp"
#include "crosscheck/harness/support/counted.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck {
namespace {

using format::Change;
using format::Law;

std::string joined_outputs(const Strings& outputs) {
  std::string text;
  for (const std::string& output : outputs) {
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    text += output;
  }
  return text;
}

// Of the tests that were run apart, the first whose output is not its share of the whole.
Trial::Other first_to_differ(std::string_view whole, const Change& change, const Strings& outputs) {
  const std::vector<std::string_view> all = tokens(whole);
  std::size_t at = 0;
  for (auto next = all.begin(); at + 1 < change.size(); ++at) {
    const std::vector<std::string_view> own = tokens(outputs[at]);
    const auto [mine, theirs] = std::mismatch(own.begin(), own.end(), next, all.end());
    if (mine != own.end()) break;
    next = theirs;
  }
  return {change[at], outputs[at]};
}

class OracleWithLaws : public Oracle {
 public:
  OracleWithLaws(const Problem& problem, std::unique_ptr<Oracle> usual)
      : problem_(problem), laws_(*problem.laws), usual_(std::move(usual)) {}

  std::optional<std::string> expect(const Case& input, Patience patience) override {
    return usual_->expect(input, patience);
  }

  [[nodiscard]] std::uint64_t most_output_bytes(const Trial& trial) const override {
    return usual_->most_output_bytes(trial);
  }

  Judgement judge(Trial& trial, const RunLimits& limits, const Run& run) override {
    Judgement judgement = usual_->judge(trial, limits, run);
    if (judgement.failed() || trial.only_law == "") return judgement;
    const Stopwatch clock;
    // Many slow runs would overrun the search. A failure has to be confirmed all the same.
    const auto must_stop = [&] {
      return clock.seconds() > 0.5 && laws_.is_late() && !laws_.has_seen_failure;
    };
    const format::Outline outline = laws_.format.outline(trial.input.text);
    for (const auto& [law, cases_tried] : laws_.entries) {
      if (trial.only_law.value_or(law.text) != law.text || must_stop()) continue;
      const std::vector<Change> changes = valid_changes(law, outline, trial.input.text);
      if (!changes.empty() && !trial.only_law) ++cases_tried;
      for (const Change& change : changes) {
        judgement =
            try_change(law, change, trial, [&] { return usual_->judge(trial, limits, run); });
        if (judgement.failed()) {
          laws_.has_seen_failure = true;
          return judgement;
        }
        if (must_stop()) break;
      }
    }
    return {};
  }

  void uphold(const Trial& trial) override {
    laws_.has_seen_failure = true;
    usual_->uphold(trial);
    if (trial.outcome != Outcome::broken_law) return;
    const std::string& input = trial.input.text;
    const std::optional<std::string> answer = expect(trial.input, Patience::one_try);
    for (const auto& [law, cases_tried] : laws_.entries) {
      if (!answer || law.text != trial.law) continue;
      for (const Change& change : valid_changes(law, laws_.format.outline(input), input)) {
        lawful_answers(law, {input, *answer}, change);
      }
    }
  }

 private:
  [[nodiscard]] std::vector<Change> valid_changes(const Law& law, const format::Outline& outline,
                                                  const std::string& input) const {
    const Validate validate = std::bind_front(&Domain::validate, problem_.domain);
    std::vector<Change> changes = changes_under(law, laws_.format, outline, input);
    std::erase_if(changes, [&](const Change& change) {
      return !std::ranges::all_of(change, std::bind_front(passes, validate));
    });
    return changes;
  }

  // `judge_trial` runs the subject on whatever the trial holds. A changed case that fails by itself
  // is the plainer finding, so the trial keeps that one.
  Judgement try_change(const Law& law, const Change& change, Trial& trial,
                       const std::function<Judgement()>& judge_trial) {
    Trial own = std::move(trial);
    Strings outputs;
    std::vector<RunResult> runs;
    for (const std::string& input : change) {
      trial = {.input = {input}};
      Judgement alone = judge_trial();
      if (alone.failed()) return alone;
      outputs.push_back(trial.run.out);
      runs.push_back(std::move(trial.run));
    }
    trial = std::move(own);

    Judgement broken = objection(law, {trial.input.text, trial.run.out}, change, outputs);
    if (!broken.failed()) return broken;
    const Strings answers = trial.expected
                                ? lawful_answers(law, {trial.input.text, *trial.expected}, change)
                                : Strings();
    for (std::size_t at = 0; at < answers.size(); ++at) {
      const Verdict verdict = problem_.check(change[at], outputs[at], answers[at]);
      if (verdict.accepted()) continue;
      // The run that was seen counts, since an unsteady solution may pass another one.
      trial = {.input = {change[at]}, .expected = answers[at], .run = std::move(runs[at])};
      return wrong_answer(problem_.check, verdict, outputs[at], answers[at]);
    }
    if (!answers.empty()) return {};
    trial.other = first_to_differ(trial.run.out, change, outputs);
    return broken;
  }

  // The right answers of the changed cases, or none if no witness can afford them.
  Strings lawful_answers(const Law& law, const Trial::Other& own, const Change& change) {
    constexpr std::size_t most_lines = 12;
    Strings answers;
    for (const std::string& input : change) {
      std::optional<std::string> answer = expect({input}, Patience::one_try);
      if (!answer) return {};
      answers.push_back(std::move(*answer));
    }
    if (!objection(law, own, change, answers).failed()) return answers;
    const Trial::Other other = first_to_differ(own.output, change, answers);
    throw Error(fmt::format(
        "the {} the law {}, so it is no law of this problem: take it out of the format\n"
        "Input:\n{}Answer:\n{}Other input:\n{}Its answer:\n{}",
        problem_.lacks_reference ? "stored answers break" : "reference breaks", law.text,
        abridged(own.input, most_lines), abridged(own.output, most_lines),
        abridged(other.input, most_lines), abridged(other.output, most_lines)));
  }

  // It has failed if the two outputs cannot both be right.
  [[nodiscard]] Judgement objection(const Law& law, const Trial::Other& own, const Change& change,
                                    const Strings& outputs) const {
    const std::string output = joined_outputs(outputs);
    if (output == own.output) return {};
    const bool is_apart = law.kind == Law::Kind::separate;
    Judgement judgement;
    if (std::optional<Comparison> comparison = problem_.check.comparison) {
      // Two right numbers may lie on either side of the exact one.
      if (std::optional<Tolerance>& within = comparison->tolerance) {
        within = {2 * within->absolute, 2 * within->relative / (1 - within->relative)};
      }
      const Problem::Check check = Problem::Check::by(*comparison);
      const Verdict verdict = check(own.input, output, own.output);
      if (!verdict.accepted()) judgement = wrong_answer(check, verdict, output, own.output);
    } else if (is_apart || refusal("", output, own.output).failed()) {
      // An output may name places or vertices, and then means something else for the other input.
      // So a checker can compare the two only if it does without the input.
      judgement = refusal(is_apart ? own.input : change[0], output, own.output);
    }
    if (!judgement.failed()) return {};
    return {Outcome::broken_law,
            fmt::format("the output must stay the same under {}, but {}, {}", law.text,
                        is_apart ? "with the tests run apart" : "for the other input",
                        judgement.reason),
            judgement.forgiven_by, law.text};
  }

  // The checker is given an answer that may be wrong, so it is not blamed if it breaks down.
  [[nodiscard]] Judgement refusal(std::string_view input, std::string_view output,
                                  std::string_view answer) const {
    try {
      const Verdict verdict = problem_.check(input, output, answer);
      if (verdict.accepted() || !problem_.check(input, answer, answer).accepted()) return {};
      return {Outcome::wrong_answer, verdict.reason};
    } catch (const PartFailure&) {
      return {};
    }
  }

  const Problem& problem_;
  const Laws& laws_;
  std::unique_ptr<Oracle> usual_;
};

}  // namespace

Laws::Laws(format::Format own_format, std::function<bool()> own_is_late)
    : format(std::move(own_format)), is_late(std::move(own_is_late)) {
  for (Law& law : parse_laws(format)) entries.emplace_back().law = std::move(law);
}

Strings Laws::remarks() const {
  if (has_seen_failure) return {};
  Strings tried;
  Strings untried;
  for (const auto& [law, cases_tried] : entries) {
    if (cases_tried == 0) untried.push_back(law.text);
    if (cases_tried > 0) tried.push_back(law.text + " on " + counted(cases_tried, "case"));
  }
  Strings lines;
  if (!tried.empty()) lines = {fmt::format("Laws tried: {}.", fmt::join(tried, ", "))};
  if (untried.empty()) return lines;
  lines.push_back(
      fmt::format("Not tried, as no case had a valid change: {}.", fmt::join(untried, ", ")));
  return lines;
}

std::unique_ptr<Oracle> with_laws(const Problem& problem, std::unique_ptr<Oracle> usual) {
  return std::make_unique<OracleWithLaws>(problem, std::move(usual));
}

}  // namespace crosscheck
