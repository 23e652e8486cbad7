#include <bit>
#include <sstream>

#include <fmt/format.h>

#include "crosscheck/harness/folders/program_witness.hpp"
#include "crosscheck/harness/fuzzing/builds.hpp"
#include "crosscheck/harness/fuzzing/target.hpp"
#include "crosscheck/harness/hunt/report.hpp"
#include "crosscheck/harness/pursuit/confirm.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/verify.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::fuzzing {
namespace {

void ignore_progress(std::string_view /*text*/) {}

// The cases that the reference can afford are the quick ones, and a hunt asks the other witnesses.
Problem with_no_stand_in(Problem problem) {
  if (!problem.reference->program().empty()) problem.engine = {};
  problem.accepted.clear();
  return problem;
}

// The kind of an output, for want of coverage: how it starts, and about how long it is.
std::uint32_t kind_of_output(std::string_view output) {
  std::string kind(output.substr(0, std::min<std::size_t>(output.find_first_of(" \n"), 20)));
  std::ranges::replace_if(kind, [](char c) { return c > '0' && c <= '9'; }, '1');
  if (kind.size() > 2) kind = kind.substr(0, 1) + static_cast<char>(kind.size());
  return fingerprint(kind) + std::bit_width(output.size());
}

// A law has the program run on other cases too, so the trace is read after the first run.
struct WatchedSubject : ProgramSubject {
  using ProgramSubject::ProgramSubject;

  RunResult run(const Case& input, const RunLimits& limits, Start start, Link* link) override {
    RunResult result = ProgramSubject::run(input, limits, start, link);
    if (after_next_run) std::exchange(after_next_run, nullptr)();
    return result;
  }

  std::function<void()> after_next_run;
};

// A program, with the oracle that judges it.
struct Judged {
  Judged(Program program, const Problem& problem, const fs::path& file)
      : subject(std::move(program)),
        oracle(oracle_for(problem, file)),
        workers(subject, *oracle, 1, ignore_progress) {}

  WatchedSubject subject;
  std::unique_ptr<Oracle> oracle;
  Workers workers;
};

// Every case runs on traced builds of the solution and the reference, where undefined behaviour
// traps. Those only raise suspicions: the judge's build and the checked ones look at the suspects
// and at each new case, and a hunt has the last word. The checked builds are slow to fork, so of
// the other cases they get as many as fit in a share of the time.
class ProgramTarget : public FuzzTarget {
 public:
  ProgramTarget(const Task& task, bool wants_weak)
      : task_(task),
        solution_(task.hunt->solution),
        problem_(with_no_stand_in(task.problem)),
        traced_problem_(problem_),
        wants_weak_(wants_weak),
        solution_tracer_(task.tools),
        reference_tracer_(task.tools) {
    solution_.may_get_input_txt = true;
    std::vector<std::function<void()>> builds = problem_.programs.builds;
    Program program;
    builds.emplace_back([&] { program = prepared(solution_); });
    parallel_for(task.hunt->jobs, builds.size(), [&](std::uint64_t index) { builds[index](); });
    plain_.emplace(program, problem_, solution_.file);
    if (task.checks && wants_weak && !solution_.sanitize &&
        hunt::CheckedBuilds::exist_for(program)) {
      checks_.emplace(problem_, solution_, program, cache_, plain_->workers);
    }
    builds = {[&] { trace_solution(checks_ || solution_.sanitize); }, [&] { trace_reference(); }};
    if (checks_) builds.emplace_back([&] { checks_->build_sanitized(); });
    parallel_for(task.hunt->jobs, builds.size(), [&](std::uint64_t index) { builds[index](); });
    if (reference_ && !traced_) traced_.emplace(program, traced_problem_, solution_.file);
    clock_.lap();
  }

  Observation run(const Case& input) override {
    constexpr double lost_share = 0.3;
    Observation seen = features_of(problem_, input);
    // Tracing makes a program slower, and one that is slow already may then never get through.
    is_traced_run_ = traced_ && lost_seconds_ < 1 + lost_share * clock_.seconds();
    try {
      if (is_traced_run_) run_traced(input, seen);
    } catch (const PartFailure&) {
      // If the real reference does not fail too, only its traced build was at fault.
      traced_problem_.reference = problem_.reference;
      is_traced_run_ = false;
    }
    reference_tracer_.read_into(seen, 2);
    // The judge's build of the reference may afford what the traced one cannot.
    if (is_traced_run_ && reference_ && !trial_.expected) {
      is_traced_run_ = !plain_->oracle->expect(input, Patience::usual);
    }
    if (!is_traced_run_) trial_ = plain_->workers.run(input);
    if (!is_solution_traced_) seen.counts.push_back({kind_of_output(trial_.run.out)});
    if ((trial_.expected || trial_.transcript || problem_.lacks_reference) &&
        !std::exchange(has_compared_, true)) {
      tell("compared", "yes");
    }
    return seen;
  }

  bool fails(const Case& input, bool is_new) override {
    constexpr double checked_share = 0.3;
    constexpr double valgrind_share = 0.1;
    const bool is_suspect = counts(trial_);
    if (is_suspect && comes_again(trial_)) return conviction(input, {}).has_value();

    const bool has_time = checked_seconds_ < checked_share * clock_.seconds();
    const Stopwatch clock;
    if (is_traced_run_ && is_solution_traced_ && (is_new || (solution_.sanitize && has_time))) {
      const Trial trial = plain_->workers.run(input);
      if (counts(trial) && comes_again(trial)) return conviction(input, {}).has_value();
    }
    Trial checked = trial_;
    static_cast<Judgement&>(checked) = {};
    if (checks_ && (is_suspect || is_new || has_time)) {
      // Two builds that differ hint at a value that was never set, which only Valgrind sees.
      const bool has_turn = 1 + valgrind_seconds_ < valgrind_share * clock_.seconds();
      checks_->uses_valgrind = has_turn || (is_suspect && trial_.outcome != Outcome::time_limit);
      checks_->inspect(checked, Start::warm);
      if (has_turn) valgrind_seconds_ += clock.seconds();
    }
    checked_seconds_ += clock.seconds();
    return checked.failed() && conviction(input, {});
  }

  bool explain(const Case& input, const fs::path& folder) override {
    std::optional<hunt::Report> found = conviction(input, folder);
    if (!found) return false;
    hunt::Report& report = *found;
    report.is_from_fuzzer = true;
    report.search.compared = report.search.alone = {};  // That hunt had only the one case.
    const std::optional<fs::path>& file = report.finding->file;
    const std::string replay = file ? task_.replay_command(*file) : "";
    if (file) fmt::print(stderr, "== saved {}\n", shown(fs::absolute(*file)));
    std::istringstream text(hunt::to_text(problem_, report, replay, false) +
                            hunt::explanation_text(report));
    for (std::string line; std::getline(text, line);) tell("report", line + '\n');
    tell("json", hunt::to_json(problem_, report, replay));
    return true;
  }

  [[nodiscard]] std::string caveat() const override {
    if (is_solution_traced_) {
      if (reference_ || problem_.reference->program().empty()) return "";
      return "the reference gives no coverage, as only C and C++ do, so the solution's steers";
    }
    return fmt::format(
        "the solution {}, so it gives no coverage. The fuzzer goes by {}the kinds of output, and "
        "the numbers and words in the sources",
        can_trace(solution_) ? "does not compile for tracing" : "is no C or C++ source",
        reference_ ? "the reference's coverage, " : "");
  }

 private:
  Program prepared(const Solution& solution) { return prepare(solution, problem_.limits, cache_); }

  void trace_solution(bool checks) {
    is_solution_traced_ = solution_tracer_.build(solution_, checks, [&](const Language& language) {
      Solution traced = solution_;
      traced.language = &language;
      traced.sanitize = false;
      traced_.emplace(prepared(traced), traced_problem_, solution_.file);
    });
  }

  void trace_reference() {
    const fs::path file = problem_.reference->program();
    if (file.empty()) return;
    parts_.limits = problem_.limits;
    parts_.files = solution_.files;
    parts_.include_folders = problem_.programs.include_folders;
    parts_.isolation = problem_.programs.are_confined ? Isolation::sandbox : Isolation::none;
    reference_tracer_.build({.file = file}, false, [&](const Language& language) {
      parts_.languages[fs::weakly_canonical(file)] = &language;
      const auto witness = std::make_shared<ProgramWitness>(
          ProgramWitness::Duty::required, "reference", Part{file}, parts_, cache_, problem_.notes);
      witness->part().program();
      traced_problem_.reference = Problem::Solver(reference_ = witness);
    });
  }

  void run_traced(const Case& input, Observation& seen) {
    const Stopwatch clock;
    traced_->subject.after_next_run = [&] { solution_tracer_.read_into(seen, 1); };
    trial_ = traced_->workers.run(input);
    // What only this run shows counts for nothing, just as if it were a warm one.
    trial_.run.start = Start::warm;
    if (trial_.outcome == Outcome::time_limit) lost_seconds_ += clock.seconds();
  }

  // In the judge's build.
  bool comes_again(const Trial& suspect) {
    const Confirmation again = confirm(plain_->workers, suspect);
    if (counts(again.trial) && !again.repeated) {
      problem_.notes.add(fmt::format("a case got the verdict {}, but that did not come again",
                                     name_of(again.trial.outcome)));
    }
    return counts(again.trial) && again.repeated;
  }

  // A limit that is met only now and then is the machine's doing.
  bool fails_now_and_then(const Case& input) {
    constexpr int most_runs = 200;
    const Stopwatch clock;
    for (int runs = 0; runs < most_runs && clock.seconds() < 1; ++runs) {
      const Trial trial = plain_->workers.run(input, Start::fresh);
      if (counts(trial) && trial.outcome != Outcome::time_limit) return true;
    }
    return false;
  }

  // A hunt gives a case one try, so a program that varies gets more hunts.
  std::optional<hunt::Report> conviction(const Case& input, const fs::path& folder) {
    constexpr double patient_seconds = 10;
    const Stopwatch clock;
    for (bool is_first = true;; is_first = false) {
      if (hunt::Report report = hunted(input, folder); has_finding(report)) return report;
      if (is_first ? !fails_now_and_then(input) : clock.seconds() > patient_seconds) return {};
    }
  }

  [[nodiscard]] bool counts(const Trial& trial) const {
    return trial.failed() && (wants_weak_ || !trial.is_weak());
  }

  // With no folder, the failure is only confirmed.
  [[nodiscard]] hunt::Report hunted(const Case& input, const fs::path& folder) const {
    hunt::Plan plan = *task_.hunt;
    plan.given = input;
    plan.folder = folder;
    (folder.empty() ? plan.replay : plan.shrink) = "input";
    if (plan.shrink) {
      // Even a late finding is worth a moment, and one that meets the time limit a few runs.
      plan.seconds = std::max(task_.shrink_seconds, 5 + 4 * plain_->workers.limits.seconds);
      plan.since_start.lap();
    }
    hunt::Report report =
        hunt::run(task_.problem, plan, {ignore_progress, [](auto&) {}, [](auto&) {}});
    for (const std::string& note : report.notes) tell("note", note);
    return report;
  }

  [[nodiscard]] bool has_finding(const hunt::Report& report) const {
    if (!report.search.failure || !report.finding || !counts(report.finding->trial)) return false;
    const Trial& trial = report.finding->trial;
    if (trial.outcome == Outcome::wrong_answer && trial.expected) {
      problem_.reference->rule_out_undefined_behaviour(trial.input.text);
    }
    print_case(stderr, problem_, trial.input.text);
    // Findings are told apart by this line, so it says no more than shrinking keeps.
    const std::string title = trial.law.empty() ? "a confirmed finding" : escaped(trial.law);
    tell("verdict",
         fmt::format("{}: {}", name_of(trial.outcome), trial.is_weak() ? "a weak finding" : title));
    return true;
  }

  const Task& task_;
  Solution solution_;
  const Problem problem_;
  BuildCache cache_;
  Parts parts_;  // Of the traced reference.
  Problem traced_problem_;
  bool wants_weak_;
  Tracer solution_tracer_;
  Tracer reference_tracer_;
  std::shared_ptr<Witness> reference_;
  std::optional<Judged> traced_;  // If either program is.
  std::optional<Judged> plain_;
  std::optional<hunt::CheckedBuilds> checks_;
  bool is_solution_traced_ = false;
  bool has_compared_ = false;

  Trial trial_;  // Of the last case.
  bool is_traced_run_ = false;

  Stopwatch clock_;
  double lost_seconds_ = 0;  // In traced runs that met the time limit.
  double checked_seconds_ = 0;
  double valgrind_seconds_ = 0;
};

}  // namespace

std::unique_ptr<FuzzTarget> program_target(const Task& task, bool wants_weak) {
  return std::make_unique<ProgramTarget>(task, wants_weak);
}

}  // namespace crosscheck::fuzzing
