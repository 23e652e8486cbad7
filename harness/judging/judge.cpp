#include "crosscheck/harness/judging/judge.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>
#include <shared_mutex>

#include <fmt/format.h>

#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/harness/io/layout.hpp"
#include "crosscheck/harness/oracle/answers.hpp"
#include "crosscheck/harness/oracle/interactor.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/support/replaced.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::judging {
namespace {

bool is_promised(const Entry& entry, Outcome outcome) {
  return contains(entry.promised, verdict_name(outcome));
}

// Whatever keeps one solution from being judged must not stop the others.
void recording_faults(Score& score, const std::function<void()>& work) {
  const auto end_with = [&](Outcome verdict, std::string reason, std::string detail = "") {
    score = {.entry = score.entry,
             .verdict = verdict,
             .reason = std::move(reason),
             .detail = std::move(detail)};
  };
  try {
    work();
  } catch (const CompileError& error) {
    end_with(Outcome::compile_error, "it does not compile", abridged(error.what()));
  } catch (const PartFailure&) {
    throw;
  } catch (const Error& error) {
    end_with(Outcome::inconclusive, error.what());
  } catch (const fs::filesystem_error& error) {
    end_with(Outcome::inconclusive,
             fmt::format("cannot read {}: {}", shown(error.path1()), error.code().message()));
  }
}

// Runs one solution on the tests, and fills in its score.
class Scorer {
 public:
  Scorer(const Problem& problem, Program program, std::span<const Test> tests, Score& score)
      : problem_(problem),
        subject_(std::move(program)),
        oracle_(oracle_for(problem, score.entry.solution.file)),
        tests_(tests),
        score_(score) {
    for (const Problem::Check& check : problem.group_checks) {
      group_problems_.emplace_back(problem).check = check;
      group_oracles_.push_back(oracle_for(group_problems_.back(), score.entry.solution.file));
    }
  }

  void run_all(int jobs, const std::function<void(std::size_t test)>& starting) {
    score_.tests.resize(tests_.size());
    parallel_for(jobs, tests_.size(), [&](std::uint64_t index) {
      if (!is_wanted(index)) return;
      starting(index);
      record(index, jobs > 1 ? run_beside_others(index) : run(index, Start::warm));
    });
    // So what happened to run beside the test that kept a promise changes nothing.
    score_.tests.resize(std::min(end_, tests_.size()));
    measure_afresh(&TestResult::seconds);
    measure_afresh(&TestResult::peak_bytes);
    conclude();
  }

 private:
  // A failure always comes from a fresh process, and so does a run that came near the time limit.
  Trial run(std::size_t index, Start start) {
    const Limits limits = subject_.limits();
    Trial trial = {.input = {tests_[index].input()}, .only_law = ""};
    if (tests_[index].answer) trial.expected = tests_[index].answer();
    const std::optional<std::size_t> group = tests_[index].group;
    Oracle& oracle = group && !group_oracles_.empty() ? *group_oracles_[*group] : *oracle_;
    trial = run_trial(subject_, oracle, std::move(trial), limits, start);
    const bool is_close = trial.run.status.cpu_seconds > limits.seconds / 4;
    if (trial.run.start == Start::fresh || !(trial.failed() || is_close)) return trial;
    return run_trial(subject_, oracle, std::move(trial), limits, Start::fresh);
  }

  // Other runs slow a program down, so it has to time out once with the machine to itself.
  Trial run_beside_others(std::size_t index) {
    {
      const std::shared_lock shared(machine_);
      Trial trial = run(index, Start::warm);
      if (trial.outcome != Outcome::time_limit || timed_out_alone_) return trial;
    }
    const std::unique_lock alone(machine_);
    Trial trial = run(index, Start::fresh);
    timed_out_alone_ = timed_out_alone_ || trial.outcome == Outcome::time_limit;
    return trial;
  }

  bool is_wanted(std::size_t index) {
    const std::scoped_lock lock(score_mutex_);
    return index < end_;
  }

  void record(std::size_t index, const Trial& trial) {
    const RunResult& run = trial.run;
    TestResult result = {.outcome = trial.outcome,
                         .reason = trial.reason,
                         .seconds = run.status.cpu_seconds,
                         .peak_bytes = run.status.peak_bytes,
                         .start = run.start};
    if (trial.failed()) {
      result.errors = abridged(trial.transcript.value_or(""), most_error_lines) +
                      abridged(run.err, most_error_lines);
    } else if (trial.expected && !problem_.check.is_custom && !tests_[index].group) {
      result.reason = layout_fault(run.out, *trial.expected).value_or("");
    }
    const std::scoped_lock lock(score_mutex_);
    score_.tests[index] = std::move(result);
    if (trial.failed() && !score_.entry.rule && is_promised(score_.entry, trial.outcome)) {
      end_ = std::min(end_, index + 1);
    }
  }

  // A warm run only hints at what a judge would measure.
  void measure_afresh(auto cost) {
    const auto most = std::ranges::max_element(score_.tests, {}, cost);
    const std::size_t index = most - score_.tests.begin();
    if (most->start == Start::warm) record(index, run(index, Start::fresh));
  }

  void conclude() {
    for (std::size_t index = 0; index < score_.tests.size(); ++index) {
      const TestResult& result = score_.tests[index];
      if (result.start == Start::fresh) {
        score_.seconds = std::max(score_.seconds, result.seconds);
        score_.peak_bytes = std::max(score_.peak_bytes, result.peak_bytes);
      }
      if (result.outcome == Outcome::no_failure) continue;
      if (score_.deciding_test && index + 1 != end_) continue;
      score_.deciding_test = index;
      score_.verdict = result.outcome;
      score_.reason = result.reason;
      score_.detail = result.errors;
    }
    const auto remarked = std::ranges::find_if(score_.tests, [](const TestResult& result) {
      return result.outcome == Outcome::no_failure && !result.reason.empty();
    });
    if (remarked != score_.tests.end()) score_.notes.push_back(remarked->reason);
    if (score_.entry.rule) apply_rule();
  }

  void apply_rule() {
    Submission::Results results;
    for (std::size_t index = 0; index < tests_.size(); ++index) {
      results[tests_[index].name] = verdict_name(score_.tests[index].outcome);
    }
    const Submission::Ruling ruling = score_.entry.rule(results);
    score_.breach = ruling.breach;
    if (!ruling.is_accepted || !score_.deciding_test) return;
    score_.verdict = Outcome::no_failure;
    score_.notes.emplace_back("it fails some tests, and is accepted for a part of the score");
  }

  static constexpr std::size_t most_error_lines = 10;

  const Problem& problem_;
  ProgramSubject subject_;
  std::unique_ptr<Oracle> oracle_;
  std::deque<Problem> group_problems_;
  std::vector<std::unique_ptr<Oracle>> group_oracles_;
  std::span<const Test> tests_;

  std::shared_mutex machine_;
  bool timed_out_alone_ = false;

  std::mutex score_mutex_;
  Score& score_;
  std::size_t end_ = std::string::npos;  // Past the first test that kept a promise.
};

}  // namespace

Solution solution_for(const Problem& problem, const fs::path& file) {
  const bool is_own = contains(problem.submissions, file, &Submission::program);
  Solution solution = {
      .file = file,
      .isolation = problem.programs.are_confined ? Isolation::sandbox : Isolation::none,
      .include_folders = problem.programs.include_folders,
      .package = is_own ? file.parent_path().parent_path() : ""};
  problem.programs.fit(solution);
  return solution;
}

bool require_right_answer(const Problem& problem, const Test& test) {
  if (problem.interactor) problem.interactor->require_solvable(test.input(), test.answer(), {});
  if (test.is_verified || problem.interactor) return true;
  const std::string input = test.input();
  const auto own = settled_answer(problem, input, Patience::time_limit, Purpose::convict);
  if (!own) return false;
  // The test may be one of the problem's own, whose answer cannot vouch for itself.
  const bool is_stored =
      problem.stored_answers && problem.stored_answers->affords(input, Patience::usual);
  const bool is_own = (test.group && is_stored) || with_line_feeds(test.answer()) == own->text;
  if (is_own) return own->is_verified || !is_stored;
  const Verdict verdict = problem.check(input, test.answer(), own->text);
  if (verdict.accepted()) return true;
  throw Error(fmt::format("the answer of the test {} is not the reference's: {}",
                          escaped(test.name), verdict.reason));
}

std::string_view verdict_name(Outcome outcome) {
  return outcome == Outcome::no_failure ? "accepted" : name_of(outcome);
}

Strings any_failure() {
  using enum Outcome;
  Strings names;
  for (const Outcome each : {wrong_answer, time_limit, memory_limit, output_limit, runtime_error}) {
    names.emplace_back(verdict_name(each));
  }
  return names;
}

std::size_t Score::passed() const {
  return std::ranges::count(tests, Outcome::no_failure, &TestResult::outcome);
}

bool Score::is_as_meant() const {
  if (entry.rule) return !tests.empty() && breach.empty();
  return entry.promised.empty() ? verdict == Outcome::no_failure : is_promised(entry, verdict);
}

std::vector<Score> judge(const Problem& problem, std::span<const Entry> entries,
                         std::span<const Test> tests, int jobs, const Progress& progress) {
  const DeferredInterrupts interrupts;
  std::mutex progress_mutex;
  const auto tell = [&](const std::string& text) {
    const std::scoped_lock lock(progress_mutex);
    progress(text);
  };

  BuildCache cache;
  std::vector<Score> scores(entries.size());
  std::vector<std::optional<Program>> programs(entries.size());
  parallel_for(jobs, entries.size(), [&](std::uint64_t i) {
    tell(fmt::format("compiling solution {} of {}", i + 1, entries.size()));
    scores[i].entry = entries[i];
    recording_faults(scores[i], [&] {
      programs[i] = prepare(entries[i].solution, problem.limits, cache);
      scores[i].notes = programs[i]->notes;
    });
  });

  std::map<std::size_t, bool> is_backed;  // By test.
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (!programs[i]) continue;
    Score& score = scores[i];
    recording_faults(score, [&] {
      Scorer(problem, *programs[i], tests, score).run_all(jobs, [&](std::size_t test) {
        tell(fmt::format("solution {} of {}, test {} of {}", i + 1, entries.size(), test + 1,
                         tests.size()));
      });
    });
    // A mistake in a stored answer would convict every right solution.
    if (score.verdict != Outcome::wrong_answer) continue;
    const Test& test = tests[*score.deciding_test];
    if (!test.answer) continue;
    const auto [known, is_new] = is_backed.try_emplace(*score.deciding_test);
    if (is_new) known->second = require_right_answer(problem, test);
    if (known->second) continue;
    score.notes.push_back("the verdict rests on the stored answer of " + escaped(test.name) +
                          " alone, since no reference answers that test in time");
  }
  return scores;
}

}  // namespace crosscheck::judging
