#include "crosscheck/harness/hunt/hunt.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "crosscheck/harness/folders/folder.hpp"
#include "crosscheck/harness/hunt/bookmark.hpp"
#include "crosscheck/harness/hunt/pursuit.hpp"
#include "crosscheck/harness/hunt/slowest.hpp"
#include "crosscheck/harness/io/saved_cases.hpp"
#include "crosscheck/harness/io/text/cases.hpp"
#include "crosscheck/harness/support/counted.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck::hunt {
namespace {

constexpr std::uint64_t any_count = std::numeric_limits<std::uint64_t>::max();
constexpr double any_time = std::numeric_limits<double>::infinity();
constexpr Budget default_budget = {any_count, 5, 30};

Budget budget_of(const Plan& plan) {
  if (plan.replay || plan.shrink) return {1, any_time, any_time};
  if (!plan.cases && !plan.seconds) return default_budget;
  const double seconds = plan.seconds.value_or(any_time);
  return {plan.cases.value_or(any_count), seconds, seconds};
}

// People write these files too. However the case is pasted, the program gets the judge's format.
std::string read_case(const Problem& problem, const fs::path& file) {
  try {
    const PastedCase pasted = Cases(problem, open_source(file)).only("keep one in each file");
    return pasted.given_to([&](const std::string& input) {
      problem.validate(input);
      return input;
    });
  } catch (const InputError& error) {
    throw Error(error.message(file.string()));
  }
}

CaseOrder order_of(const Problem& problem, const Plan& plan, std::vector<std::string>& notes) {
  if (plan.uniform) return CaseOrder::uniform(problem, plan.seed);
  // A saved case that nothing vouches for might convict a program that has since been put right.
  if (problem.folder && !problem.folder->validity().vouches()) {
    return CaseOrder::strongest_first(problem, plan.seed);
  }
  std::vector<std::string> saved;
  for (const fs::path& file : saved_cases(plan.folder, problem)) {
    try {
      saved.push_back(read_case(problem, file));
    } catch (const Error& error) {
      notes.push_back(fmt::format("skipped a saved case: {}", error.what()));
    }
  }
  // So a hunt goes on from where the shrinking of an earlier one stopped.
  std::ranges::sort(saved, {},
                    [](const std::string& each) { return std::pair(each.size(), each); });
  return CaseOrder::strongest_first(problem, plan.seed, std::move(saved));
}

bool needs_input_file(Workers& workers, const std::string& input) {
  const auto fails = [&](InputFile file) {
    return workers.run(input, Start::fresh, file).failed();
  };
  return fails(InputFile::absent) && !fails(InputFile::present) && fails(InputFile::absent);
}

class Hunt {
 public:
  Hunt(Problem problem, const Plan& plan, const Watcher& watcher, Report& report)
      : problem_(std::move(problem)), plan_(plan), watcher_(watcher), report_(report) {
    // A folder's engine is a stranger's program too, and often the very one that is hunted.
    if (problem_.folder) problem_.engine = nullptr;
    if (const auto& file = plan.replay ? plan.replay : plan.shrink)
      given_ = read_case(problem_, *file);
  }

  void run() {
    const Program program = compile();
    report_.limits = program.limits;
    std::ranges::copy(program.notes, std::back_inserter(report_.notes));
    report_.seconds.compile = clock_.lap();

    if (problem_.folder) problem_.folder->reference();
    const CaseOrder order =
        given_ ? CaseOrder::only(problem_, *given_) : order_of(problem_, plan_, report_.notes);
    Budget budget = budget_of(plan_);
    Workers workers(problem_, program, plan_.jobs, watcher_.progress);
    report_.strongest = plan_.slowest ? 1 : std::min(order.strongest(), budget.cases);
    if (plan_.resumes) resume(program, budget);
    report_.seconds.start = clock_.lap();

    if (plan_.slowest) {
      search_slowest(workers, order, plan_, report_);
    } else {
      search_resumably(workers, order, budget);
    }
    if (given_) insist_on_the_reference(workers, order);
    mark_progress(order, true);
    clock_.lap();

    conclude(workers, order);
    report_.seconds.explain = clock_.lap();
  }

 private:
  Program compile() {
    watcher_.progress("compiling");
    const auto parts = problem_.folder ? problem_.folder->programs() : std::vector<PartProgram*>();
    Program program;
    std::exception_ptr refusal;
    parallel_for(plan_.jobs, parts.size() + 1, [&](std::uint64_t index) {
      try {
        if (index == 0) program = prepare(plan_.solution, problem_.limits, cache_);
        if (index > 0) parts[index - 1]->program();
      } catch (const CompileError&) {
        refusal = std::current_exception();  // A part's failure comes first.
      }
    });
    if (refusal) std::rethrow_exception(refusal);
    return program;
  }

  void resume(const Program& program, Budget& budget) {
    bookmark_file_ = bookmark_file(plan_.folder, problem_, program, plan_.seed);
    earlier_ = read_bookmark(*bookmark_file_);
    if (earlier_.seconds >= budget.seconds) earlier_.seconds = 0;
    budget.seconds_for_strongest = budget.seconds -= earlier_.seconds;
    report_.search.passed_earlier = earlier_.passed;
    if (earlier_.passed == 0) return;
    report_.notes.push_back(fmt::format("resumed after the {} that earlier hunts passed",
                                        counted(earlier_.passed, "case")));
  }

  void search_resumably(Workers& workers, const CaseOrder& order, Budget budget) {
    try {
      search(workers, order, budget, report_.search, [&] { mark_progress(order, false); });
    } catch (const Error&) {
      // The last case may be a failure that was yet to be confirmed.
      if (report_.search.runs > 0) --report_.search.runs;
      mark_progress(order, false);
      throw;
    }
  }

  void mark_progress(const CaseOrder& order, bool is_over) {
    const Search& found = report_.search;
    report_.seconds.search = clock_.seconds();
    if (!bookmark_file_ || found.failure || found.unrepeated || found.runs <= order.saved()) return;
    try {
      write_bookmark(*bookmark_file_, {found.next(order) - order.saved(),
                                       is_over ? 0 : earlier_.seconds + clock_.seconds()});
    } catch (const Error& error) {
      report_.notes.push_back(fmt::format("this hunt cannot be resumed: {}", error.what()));
      bookmark_file_.reset();
    }
  }

  // The user has asked about this very case, so the reference gets all the time that it may have.
  void insist_on_the_reference(Workers& workers, const CaseOrder& order) {
    if (report_.search.failure || report_.search.compared.cases > 0) return;
    problem_.reference(order.at(0));
    report_.search = {};
    search(workers, order, budget_of(plan_), report_.search, [] {});
  }

  void conclude(Workers& workers, const CaseOrder& order) {
    const Search& found = report_.search;
    if (found.layout && !problem_.folder) report_.notes.push_back(*found.layout);
    if (found.failure || found.unrepeated) {
      pursue(workers, order, plan_, watcher_, report_);
      return;
    }
    if (problem_.folder) {
      watcher_.progress("checking the reference");
      problem_.folder->rule_out_hang(problem_);
    }
    const bool has_compared = found.compared.cases > 0 || found.passed_earlier > 0;
    if (found.next(order) < report_.strongest || !has_compared) return;
    report_.outcome = Outcome::no_failure;
    if (problem_.folder && !problem_.folder->supply().is_endless() && !given_) {
      report_.notes.emplace_back("only stored cases ran; add an input format or a generator");
    }
    if (needs_input_file(workers, order.at(0))) {
      report_.notes.emplace_back(
          "it fails without a file input.txt, which the judge does not have");
    }
  }

  Problem problem_;
  const Plan& plan_;
  const Watcher& watcher_;
  Report& report_;
  std::optional<std::string> given_;
  BuildCache cache_;
  Stopwatch clock_;
  std::optional<fs::path> bookmark_file_;
  Bookmark earlier_;
};

}  // namespace

Report run(const Problem& problem, const Plan& plan, const Watcher& watcher) {
  Report report;
  // This may wait for a terminal, so Ctrl-C must still work at once.
  auto hunt = std::make_unique<Hunt>(problem, plan, watcher, report);
  const DeferredInterrupts interrupts;
  try {
    std::exchange(hunt, nullptr)->run();
  } catch (const CompileError& error) {
    return {.outcome = Outcome::compile_error, .compiler_output = error.what()};
  } catch (const Error&) {
    if (!DeferredInterrupts::has_come()) throw;
    report.interrupted = true;
    if (report.outcome == Outcome::no_failure) report.outcome = Outcome::inconclusive;
    if (report.finding && report.finding->trial.input.empty()) report.finding.reset();
  }
  if (problem.folder)
    std::ranges::move(problem.folder->take_notes(), std::back_inserter(report.notes));
  if (report.interrupted) watcher.on_interrupt(report);
  return report;
}

}  // namespace crosscheck::hunt
