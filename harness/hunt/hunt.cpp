#include "crosscheck/harness/hunt/hunt.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/harness/hunt/bookmark.hpp"
#include "crosscheck/harness/hunt/stages.hpp"
#include "crosscheck/harness/io/layout.hpp"
#include "crosscheck/harness/io/saved_cases.hpp"
#include "crosscheck/harness/io/text/cases.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"
#include "crosscheck/harness/system/interrupt.hpp"

namespace crosscheck::hunt {
namespace {

constexpr double usual_shrink_seconds = 50;
constexpr double weak_shrink_seconds = 8;

// People write these files too. However the case is pasted, the program gets the judge's format.
Case read_case(const Problem& problem, const fs::path& file) {
  try {
    const PastedCase pasted = Cases(problem, open_source(file)).only("keep one in each file");
    return pasted.given_to([&](const std::string& input) {
      problem.domain->validate(input);
      return Case{input};
    });
  } catch (const InputError& error) {
    throw Error(error.message(file.string()));
  }
}

std::vector<Case> saved_failures(const Problem& problem, const fs::path& folder) {
  // A saved case that nothing vouches for might convict a program that has since been put right.
  if (!problem.domain->abilities().is_validated) return {};
  std::vector<Case> saved;
  for (const fs::path& file : saved_cases(folder, problem)) {
    try {
      saved.push_back(read_case(problem, file));
    } catch (const Error& error) {
      problem.notes.add(fmt::format("skipped a saved case: {}", error.what()));
    }
  }
  // So a hunt goes on from where the shrinking of an earlier one stopped.
  std::ranges::sort(saved, {}, [](const Case& each) {
    return std::pair(each.text.size(), std::string_view(each.text));
  });
  return saved;
}

// The program that is hunted cannot speak for itself, and neither can a copy of it.
Problem without_own_witness(Problem problem, const fs::path& solution) {
  const auto is_solution = [&](const Problem::Solver& solver) {
    return solver && is_same_program(solver->program(), solution);
  };
  if (is_solution(problem.engine)) problem.engine = {};
  std::erase_if(problem.accepted, is_solution);
  return problem;
}

class Hunt {
 public:
  Hunt(const Problem& problem, const Plan& plan, const Watcher& watcher, Report& report)
      : problem_(without_own_witness(problem, plan.solution.file)),
        plan_(plan),
        watcher_(watcher),
        report_(report) {
    if (const auto& file = plan.replay ? plan.replay : plan.shrink) {
      given_ = plan.given ? *plan.given : read_case(problem_, *file);
    }
  }

  void run() {
    const Program program = compile();
    report_.limits = program.limits;
    for (const std::string& note : program.notes) problem_.notes.add(note);
    report_.seconds.compile = clock_.lap();

    ProgramSubject subject(program);
    const std::unique_ptr<Oracle> oracle = oracle_for(problem_, plan_.solution.file);
    Workers workers(subject, *oracle, plan_.jobs, watcher_.progress);
    std::optional<CheckedBuilds> checks;
    if (plan_.checks && !plan_.solution.sanitize && !plan_.slowest &&
        CheckedBuilds::exist_for(program)) {
      checks.emplace(problem_, solution(), program, cache_, workers);
    }
    std::optional<double> seconds = plan_.seconds;
    if (plan_.resumes) {
      report_.passed_earlier = bookmark_.emplace(problem_, plan_, program).passed();
      *seconds -= bookmark_->seconds();
    }
    std::vector<Case> first;
    if (given_) first = {*given_};
    if (!given_ && !plan_.uniform) first = saved_failures(problem_, plan_.folder);
    saved_ = first.size();
    report_.seconds.start = clock_.lap();

    try {
      search_in_stages({problem_, plan_, workers, checks ? &*checks : nullptr, std::move(first),
                        seconds, std::bind_front(&Hunt::note_trial, this)},
                       report_);
      pursue(problem_, workers, CaseSource::of({}), pursuit_plan(), report_);
    } catch (const Error&) {
      mark_progress(false);
      throw;
    }
    mark_progress(true);
    if (const auto note = subject.files().note()) problem_.notes.add("it " + *note);
    if (report_.finding) {
      conclude_against(workers);
    } else {
      conclude_in_favour();
    }
    report_.seconds.explain = clock_.seconds() - report_.search.seconds;
  }

 private:
  [[nodiscard]] Solution solution() const {
    Solution solution = plan_.solution;
    solution.may_get_input_txt = true;
    return solution;
  }

  Program compile() {
    watcher_.progress("compiling");
    const auto& builds = problem_.programs.builds;
    Program program;
    std::exception_ptr refusal;
    parallel_for(plan_.jobs, builds.size() + 1, [&](std::uint64_t index) {
      try {
        if (index == 0) program = prepare(solution(), problem_.limits, cache_);
        if (index > 0) builds[index - 1]();
      } catch (const CompileError&) {
        refusal = std::current_exception();  // A part's failure comes first.
      }
    });
    if (refusal) std::rethrow_exception(refusal);
    return program;
  }

  [[nodiscard]] PursuitPlan pursuit_plan() const {
    const auto& failure = report_.search.failure;
    double seconds =
        failure && failure->trial.is_weak() ? weak_shrink_seconds : usual_shrink_seconds;
    if (plan_.shrink) seconds = plan_.seconds.value_or(usual_shrink_seconds);
    return {.shrink_seconds = plan_.replay || plan_.slowest ? 0 : seconds,
            .folder = plan_.replay ? "" : plan_.folder,
            .is_thorough = plan_.shrink.has_value()};
  }

  void note_trial(const Trial& trial) {
    if (const auto& classify = problem_.traits.classify) {
      for (const std::string& name : classify(trial.input.text)) ++report_.runs_by_class[name];
    }
    if (trial.failed()) return;
    if (!layout_ && trial.expected && !trial.transcript)
      layout_ = layout_fault(trial.run.out, *trial.expected);
    passed_ = report_.search.runs;
    if (since_marked_.seconds() >= 1) mark_progress(false);
  }

  void mark_progress(bool is_over) {
    const Search& found = report_.search;
    since_marked_.lap();
    if (!bookmark_ || found.failure || found.unrepeated || passed_ <= saved_) return;
    bookmark_->save(passed_ - saved_, clock_.seconds(), is_over);
  }

  void conclude_against(Workers& workers) {
    Finding& finding = *report_.finding;
    if (plan_.replay) finding.file = plan_.replay;
    if (!finding.file) problem_.notes.add("the case was not saved: " + finding.why_not_saved);
    if (!report_.search.failure) return;
    report_.outcome = finding.trial.outcome;
    if (plan_.replay || plan_.slowest || !plan_.explains || finding.varies) return;

    watcher_.on_shrunk(report_);
    Explanation explanation = {find_essence(*problem_.domain, workers, finding.trial)};
    if (!problem_.mistakes.empty() || !problem_.traits.classes.empty()) {
      explanation.diagnosis =
          diagnose(problem_, workers, {finding.trial, report_.search.failure->trial}, plan_.seed);
    }
    report_.explanation = std::move(explanation);
  }

  void conclude_in_favour() {
    const Search& found = report_.search;
    if (layout_) problem_.notes.add(*layout_);

    const bool has_compared = found.compared.cases > 0 || report_.passed_earlier > 0 ||
                              (problem_.lacks_reference && found.runs > 0);
    if (found.runs < report_.strongest || !has_compared) return;

    report_.outcome = Outcome::no_failure;
    if (!problem_.domain->abilities().is_endless && !given_) {
      problem_.notes.add("only stored cases ran; add an input format or a generator");
    }
  }

  const Problem problem_;
  const Plan& plan_;
  const Watcher& watcher_;
  Report& report_;
  std::optional<Case> given_;
  BuildCache cache_;
  Stopwatch clock_;
  std::optional<std::string> layout_;  // What BOJ would hold against an output that passed.

  std::optional<Bookmark> bookmark_;
  std::uint64_t saved_ = 0;   // So many saved cases run first, whatever earlier hunts have passed.
  std::uint64_t passed_ = 0;  // The runs up to the last one that passed.
  Stopwatch since_marked_;
};

}  // namespace

Report run(const Problem& problem, const Plan& plan, const Watcher& watcher) {
  Report report;
  // This may wait for a terminal, so Ctrl-C must still work at once.
  auto hunt = std::make_unique<Hunt>(problem, plan, watcher, report);
  const DeferredInterrupts interrupts;
  const auto close = [&] {
    report.seconds.search = report.search.seconds;
    report.notes = problem.notes.take();
  };
  const auto report_interrupt = [&] {
    const std::optional<Confirmation>& failure = report.search.failure;
    if (failure && failure->trial.is_weak() && !report.finding) {
      keep_failure(problem, plan.replay ? "" : plan.folder, report);
    }
    report.interrupted = true;
    report.outcome =
        report.finding && failure ? report.finding->trial.outcome : Outcome::inconclusive;
    close();
    watcher.on_interrupt(report);
  };
  try {
    // Nothing can run after a signal, so a hunt that is still busy no longer changes its report.
    const InterruptBackstop backstop(report_interrupt);
    std::exchange(hunt, nullptr)->run();
  } catch (const CompileError& error) {
    return {.outcome = Outcome::compile_error, .compiler_output = error.what()};
  } catch (const Error&) {
    if (!DeferredInterrupts::has_come()) throw;
    report_interrupt();
    return report;
  }
  close();
  return report;
}

}  // namespace crosscheck::hunt
