#include "crosscheck/harness/judging/judge.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <shared_mutex>

#include <fmt/format.h>

#include "crosscheck/harness/folders/folder.hpp"
#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/harness/io/layout.hpp"
#include "crosscheck/harness/judging/answerer.hpp"
#include "crosscheck/harness/judging/contestant.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::judging {
namespace {

bool is_promised(const Entry& entry, Outcome outcome) {
  return std::ranges::count(entry.promised, verdict_name(outcome)) > 0;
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
  } catch (const Error& error) {
    end_with(Outcome::inconclusive, error.what());
  } catch (const fs::filesystem_error& error) {
    end_with(Outcome::inconclusive,
             fmt::format("cannot read {}: {}", shown(error.path1()), error.code().message()));
  }
}

// One solution's way through the tests.
class Sitting {
 public:
  Sitting(const Problem& problem, Program program, std::span<const Test> tests, Score& score)
      : problem_(problem), contestant_(problem, std::move(program)), tests_(tests), score_(score) {}

  void hold(int jobs, const std::function<void(std::size_t test)>& starting) {
    score_.tests.resize(tests_.size());
    parallel_for(jobs, tests_.size(), [&](std::uint64_t index) {
      if (!is_wanted(index)) return;
      starting(index);
      record(index, jobs > 1 ? run_in_company(index) : run(index, Start::warm));
    });
    // So what happened to run beside the test that kept a promise changes nothing.
    score_.tests.resize(std::min(end_, tests_.size()));
    measure_afresh(&TestResult::seconds);
    measure_afresh(&TestResult::peak_bytes);
    conclude();
  }

 private:
  hunt::Trial run(std::size_t index, Start start) {
    return contestant_.run(tests_[index].input(), tests_[index].answer(), start);
  }

  // Other runs slow a program down, so it has to time out once with the machine to itself.
  hunt::Trial run_in_company(std::size_t index) {
    {
      const std::shared_lock company(machine_);
      hunt::Trial trial = run(index, Start::warm);
      if (trial.outcome != Outcome::time_limit || timed_out_alone_) return trial;
    }
    const std::unique_lock alone(machine_);
    hunt::Trial trial = run(index, Start::fresh);
    timed_out_alone_ = timed_out_alone_ || trial.outcome == Outcome::time_limit;
    return trial;
  }

  bool is_wanted(std::size_t index) {
    const std::scoped_lock lock(score_mutex_);
    return index < end_;
  }

  void record(std::size_t index, const hunt::Trial& trial) {
    const RunResult& run = trial.run;
    TestResult result = {.outcome = trial.outcome,
                         .reason = trial.reason,
                         .seconds = run.status.cpu_seconds,
                         .peak_bytes = run.status.peak_bytes,
                         .start = run.start};
    if (trial.failed()) {
      result.errors = abridged(run.err, most_error_lines);
    } else if (!problem_.has_checker) {
      result.reason = layout_fault(run.out, trial.expected).value_or("");
    }
    const std::scoped_lock lock(score_mutex_);
    score_.tests[index] = std::move(result);
    if (trial.failed() && is_promised(score_.entry, trial.outcome)) {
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
  }

  static constexpr std::size_t most_error_lines = 10;

  const Problem& problem_;
  Contestant contestant_;
  std::span<const Test> tests_;

  std::shared_mutex machine_;
  bool timed_out_alone_ = false;

  std::mutex score_mutex_;
  Score& score_;
  std::size_t end_ = std::string::npos;  // Past the first test that kept a promise.
};

}  // namespace

void require_right_answer(const Problem& problem, const Test& test) {
  const std::string input = test.input();
  if (test.is_verified) {
    if (problem.folder && !problem.engine) problem.folder->uphold(input, test.answer());
    return;
  }
  const std::optional<std::string> own = answer_in_time(problem, input);
  if (!own) return;
  const Verdict verdict = problem.check(input, test.answer(), *own);
  if (verdict.accepted()) return;
  throw Error(fmt::format("the answer of the test {} is not the reference's: {}",
                          escaped(test.name), verdict.reason));
}

std::string_view verdict_name(Outcome outcome) {
  return outcome == Outcome::no_failure ? "accepted" : hunt::name_of(outcome);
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

  std::set<std::size_t> trusted;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (!programs[i]) continue;
    Score& score = scores[i];
    recording_faults(score, [&] {
      Sitting(problem, *programs[i], tests, score).hold(jobs, [&](std::size_t test) {
        tell(fmt::format("solution {} of {}, test {} of {}", i + 1, entries.size(), test + 1,
                         tests.size()));
      });
    });
    // A mistake in a stored answer would convict every right solution.
    if (score.verdict == Outcome::wrong_answer && trusted.insert(*score.deciding_test).second) {
      require_right_answer(problem, tests[*score.deciding_test]);
    }
  }
  return scores;
}

}  // namespace crosscheck::judging
