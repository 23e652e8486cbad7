#include "crosscheck/harness/hunt/checks.hpp"

#include <fmt/format.h>

#include "crosscheck/harness/hunt/objection.hpp"
#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/edges.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/harness/system/sandbox.hpp"

namespace crosscheck::hunt {
namespace {

constexpr std::size_t most_small_bytes = 4096;
constexpr double most_small_seconds = 0.1;  // In the judge's build.

Solution with_flags(Solution solution, const Strings& flags) {
  std::erase(solution.flags, "-static");
  append(solution.flags, flags);
  return solution;
}

// A report that only a fresh process would give is merely missed, so passes need no second run.
Program launched_with(Program program, const Strings& prefix, const Strings& settings) {
  const auto add = [&](Strings& command, Strings& environment) {
    command.insert(command.begin(), prefix.begin(), prefix.end());
    environment.insert(environment.begin(), settings.begin(), settings.end());
  };
  add(program.command, program.environment);
  if (program.warm) add(program.warm->command, program.warm->environment);
  program.checks_warm_passes = false;
  return program;
}

Strings sanitizer_settings(bool names_lines) {
  // New memory is filled with a pattern, so that an index or a sum made of it goes wrong.
  return {fmt::format("ASAN_OPTIONS=detect_leaks=0:print_legend=0:handle_abort=1:"
                      "detect_stack_use_after_return=0:detect_odr_violation=0:"
                      "max_malloc_fill_size=1048576:symbolize={:d}",
                      names_lines),
          fmt::format("UBSAN_OPTIONS=print_stacktrace={0:d}:symbolize={0:d}", names_lines)};
}

}  // namespace

CheckedBuilds::CheckedBuilds(const Problem& problem, Solution solution, const Program& plain,
                             BuildCache& cache, Workers& workers)
    : problem_(problem),
      solution_(std::move(solution)),
      limits_(plain.limits),
      cache_(cache),
      workers_(workers),
      seen_(edge_slots) {
  solution_.language = plain.language;
  solution_.dialect = plain.dialect;
  solution_.sanitize = true;  // Its allowance is added to the limits of the judge's build.
  solution_.seconds.reset();
  solution_.megabytes.reset();
}

bool CheckedBuilds::exist_for(const Program& plain) {
  return plain.language != nullptr && !plain.language->sanitizer_flags.empty();
}

void CheckedBuilds::build(Checker& checker, const char* name, const std::function<void()>& make) {
  std::call_once(checker.is_tried, [&] {
    const auto give_up = [&](std::string_view cause) {
      problem_.notes.add(fmt::format("it was not run under {}: {}", name, cause));
    };
    try {
      make();
      checker.is_usable = checker.quick.has_value();
    } catch (const CompileError&) {
      give_up(workers_.seconds_left() < 1 ? "--seconds left no time to compile it"
                                          : "it does not compile for that");
    } catch (const Error& error) {
      if (!DeferredInterrupts::has_come()) give_up(error.what());
    }
  });
}

void CheckedBuilds::build_sanitized() {
  build(sanitized_, "the sanitizers", [this] {
    Solution bare = with_flags(solution_, {"-g1", forgiving_flag});
    Solution rich = with_edge_counts(with_flags(bare, {"-ftrivial-auto-var-init=pattern"}));
    Program program;
    try {
      rich.compile_seconds = workers_.seconds_left();
      program = prepare(rich, limits_, cache_);
    } catch (const CompileError&) {
      // GCC before 12 lacks those.
      bare.compile_seconds = workers_.seconds_left();
      program = prepare(bare, limits_, cache_);
    }
    sanitized_.folder = fs::path(program.command.front()).parent_path();
    sanitized_.quick.emplace(launched_with(program, {}, sanitizer_settings(false)));
    sanitized_.symbolized.emplace(launched_with(program, {}, sanitizer_settings(true)));
  });
}

void CheckedBuilds::build_for_valgrind() {
  build(valgrind_, "Valgrind", [this] {
    const std::optional<fs::path> valgrind = find_on_path("valgrind");
    if (!valgrind) {
      const std::scoped_lock lock(mutex_);
      counts_.lacks_valgrind = true;
      return;
    }
    // An optimiser may drop the faulty read, or add harmless ones of its own.
    Solution solution = with_flags(solution_, {"-O0", "-gdwarf-4", "-g1"});
    solution.replaces_flags = true;
    solution.compile_seconds = workers_.seconds_left();
    Program program = prepare(solution, limits_, cache_);
    valgrind_.folder = fs::path(program.command.front()).parent_path();
    append(program.readable, runtime_files(*valgrind));
    program = launched_with(
        program,
        {*valgrind, "--command-line-only=yes", "--quiet", "--vgdb=no", "--leak-check=no",
         "--read-inline-info=no", "--run-libc-freeres=no", "--run-cxx-freeres=no",
         "--main-stacksize=1000000000", "--max-stackframe=1000000000"},
        {"DEBUGINFOD_URLS="});
    valgrind_.quick.emplace(program);
    valgrind_.symbolized.emplace(program);
  });
}

void CheckedBuilds::end_within(double seconds) {
  clock_.lap();
  seconds_ = seconds;
}

std::optional<RunResult> CheckedBuilds::run(Checker& checker, Trial& trial, Start start) {
  if (!checker.is_usable) return std::nullopt;
  ProgramSubject& subject = start == Start::fresh ? *checker.symbolized : *checker.quick;
  Limits limits = subject.limits();
  if (!checker.has_objected) {
    limits.seconds = std::min(limits.seconds, std::max(0.0, seconds_ - clock_.seconds()) + 0.75);
  }
  // A warm run that takes long would be done twice.
  const bool is_long = trial.run.status.cpu_seconds > most_small_seconds / 2;
  // Only an interactor needs the answer, since the output does not count here.
  Trial checked = {.input = trial.input, .only_law = ""};
  if (trial.transcript) checked.expected = trial.expected;
  try {
    checked = run_trial(subject, workers_.oracle(), std::move(checked), limits,
                        is_long ? Start::fresh : start);
  } catch (const Error& error) {
    if (DeferredInterrupts::has_come()) throw;
    checker.is_usable = false;
    problem_.notes.add(fmt::format("a checked build was left out: {}", error.what()));
    return std::nullopt;
  }
  const std::optional<Objection> objection = objection_in(checked.run);
  const std::string line =
      objection ? source_line_of(*objection, checker.folder, solution_.file) : "";
  // Valgrind always names lines, so one with none is about the system's code.
  if (!objection || (&checker == &valgrind_ && line.empty())) {
    return checked.run.status.succeeded() ? std::optional(checked.run) : std::nullopt;
  }
  checker.has_objected = true;
  trial.outcome = Outcome::undefined_behaviour;
  trial.forgiven_by = "--no-sanitize";
  trial.reason = fmt::format("{}{}{}. Only a checked build objects, which --no-sanitize leaves out",
                             objection->what, line.empty() ? "" : ", at ", line);
  trial.run.err = objection->report;
  trial.run.start = start;  // So that a quick run is confirmed by a symbolized one.
  return std::nullopt;
}

CheckedBuilds::Novelty CheckedBuilds::take_coverage(const RunResult& result) {
  Novelty novelty = Novelty::none;
  for (const auto [slot, count_class] : edges_in(result)) {
    const unsigned bit = 1U << count_class;
    if ((seen_[slot] & bit) == 0)
      novelty = std::max(novelty, seen_[slot] == 0 ? Novelty::code : Novelty::counts);
    seen_[slot] |= bit;
  }
  return novelty;
}

bool CheckedBuilds::is_worth_valgrind(const Trial& trial, Start start, Novelty novelty) {
  if (!uses_valgrind) return false;
  if (trial.run.status.cpu_seconds > most_small_seconds) return false;
  if (start == Start::warm && sanitized_.has_objected) return false;
  if (start == Start::fresh || valgrind_.has_objected) return true;
  // Valgrind takes a second to start, for which one worker is enough.
  if (valgrind_seconds_ == 0) return !has_started_valgrind_.exchange(true);
  // The time of one worker, or of half a one if there is no other.
  const double share = clock_.seconds() * (workers_.jobs() > 1 ? 1 : 0.5);
  return valgrind_seconds_ < (novelty == Novelty::code ? 1 + share : share / 2);
}

void CheckedBuilds::inspect(Trial& trial, Start start) {
  build_sanitized();
  const std::size_t bytes = trial.input.text.size();
  Novelty novelty = Novelty::none;
  if (const std::optional<RunResult> result = run(sanitized_, trial, start)) {
    const std::scoped_lock lock(mutex_);
    counts_.sanitized.add(trial.input);
    // What only a large case has reached is still new in a small one.
    if (bytes <= most_small_bytes) novelty = take_coverage(*result);
  }
  if (novelty != Novelty::none) on_new_code(trial.input);
  if (trial.failed() || bytes > most_small_bytes || !is_worth_valgrind(trial, start, novelty))
    return;

  build_for_valgrind();
  const Stopwatch clock;
  const bool has_run = run(valgrind_, trial, start).has_value();
  valgrind_seconds_ += clock.seconds();
  const std::scoped_lock lock(mutex_);
  counts_.under_valgrind += has_run ? 1 : 0;
}

Checked CheckedBuilds::counts() const {
  const std::scoped_lock lock(mutex_);
  return counts_;
}

}  // namespace crosscheck::hunt
