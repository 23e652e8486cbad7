#include "crosscheck/harness/pursuit/triage.hpp"

#include "crosscheck/harness/guard/guard.hpp"
#include "crosscheck/harness/io/abridge.hpp"

namespace crosscheck {
namespace {

// A check as a subject, which prints its fault. One thread at a time may use it.
class CheckSubject : public Subject {
 public:
  CheckSubject(const Problem& problem, const CaseCheck& check) : problem_(problem), check_(check) {}

  RunResult run(const Case& input, const RunLimits& limits, Start start, Link* /*link*/) override {
    // Programs have processes and limits of their own, which a forked copy of this one cannot
    // share.
    if (!problem_.reference->program().empty()) return {.out = output_of(problem_, input.text)};

    if (!guard_ || start == Start::fresh) start_guard();
    guard_->limits.seconds = limits.cpu_seconds;
    std::variant<std::string, Breakdown> result = guard_->call(input.text);
    if (const auto* breakdown = std::get_if<Breakdown>(&result)) {
      return {.status = {.ending = breakdown->ending}, .err = breakdown->cause, .start = start};
    }
    return {.out = std::get<std::string>(std::move(result)), .start = start};
  }

  [[nodiscard]] Limits limits() const override { return problem_.limits; }

 private:
  [[nodiscard]] std::string output_of(const Problem& problem, const std::string& input) const {
    const std::optional<std::string> fault = check_(problem, input);
    return fault && fault->empty() ? "it fails" : fault.value_or("");
  }

  void start_guard() {
    guard_.emplace(problem_.limits, [this, marked = watched(problem_)](const std::string& input) {
      const Watched watched(Work::check, input);
      std::string output = output_of(marked, input);
      if (output.empty()) end_if_memory_leaked();
      return output;
    });
  }

  const Problem& problem_;
  const CaseCheck& check_;
  std::optional<Guard> guard_;
};

}  // namespace

std::optional<Finding> triage(const Problem& problem, const CaseCheck& check, Suspects suspects,
                              const fs::path& folder) {
  constexpr double most_shrink_seconds = 15;
  CheckSubject subject(problem, check);
  LawOracle oracle;
  Workers workers(subject, oracle, 1, [](std::string_view) {});

  Pursuit pursuit;
  if (suspects.fault) {
    pursuit.search.unrepeated = {{Outcome::wrong_answer, *suspects.fault}, suspects.cases.front()};
  }
  pursue(problem, workers, CaseSource::of(std::move(suspects.cases)),
         {.shrink_seconds = suspects.may_shrink ? most_shrink_seconds : 0, .folder = folder},
         pursuit);
  return pursuit.finding;
}

std::string history_of(const Finding& finding) {
  if (finding.varies) return "not fully shrunk, since it does not fail alike each time by itself";
  if (!finding.shrunk) return "not fully shrunk";
  if (finding.shrunk == ShrinkEnd::no_means) return "not shrunk, since the problem has no means to";
  return finding.shrunk == ShrinkEnd::out_of_time ? "shrunk until time ran out" : "shrunk";
}

std::string text_of(const Finding& finding) {
  constexpr std::size_t most_fault_lines = 60;
  const Trial& trial = finding.trial;
  std::string text = abridged(trial.input.text) + '\n' + abridged(trial.reason, most_fault_lines);
  if (finding.file) return text + "\nSaved as " + shown(*finding.file);
  return finding.why_not_saved.empty() ? text : text + "\nNot saved: " + finding.why_not_saved;
}

}  // namespace crosscheck
