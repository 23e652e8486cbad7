#include "crosscheck/harness/programs/program_pool.hpp"

#include <algorithm>
#include <bit>

#include "crosscheck/harness/programs/resident.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck {
namespace {

// A warm run is quicker than a judge's, and its memory is counted otherwise, so one that comes near
// a limit proves nothing. Nor does a long run gain from a warm start.
RunLimits with_margin(RunLimits limits) {
  constexpr double longest_seconds = 1;
  return {std::min(limits.cpu_seconds / 2, longest_seconds),
          std::min(limits.idle_seconds / 2, longest_seconds), limits.memory_bytes / 4 * 3,
          limits.output_bytes};
}

RunRequest request_for(const Job& job, const Program& program, Start start) {
  const Launch launch =
      start == Start::warm ? *program.warm : Launch{program.command, program.environment};
  RunLimits limits = job.limits;
  limits.memory_bytes += program.runtime_megabytes * megabyte;
  return {.command = launch.command,
          .environment = launch.environment,
          .file_name = job.input_name,
          .file_text = job.input,
          .limits = start == Start::warm ? with_margin(limits) : limits,
          .files = job.files,
          .wanted_files = job.wanted_files,
          .arguments = job.arguments,
          .start = start,
          .readable = program.readable,
          .link = job.link};
}

bool ended_normally(const Job& job, const RunResult& run) {
  return run.status.ending == Ending::exited && contains(job.normal_codes, run.status.code);
}

bool met_limit(const RunResult& run) {
  return run.status.ending != Ending::exited && run.status.ending != Ending::signalled;
}

// One failure is as good as another. Standard error often holds timings.
bool agree(const Job& job, const RunResult& one, const RunResult& other) {
  if (!ended_normally(job, one) && !ended_normally(job, other)) return true;
  return one.status.ending == other.status.ending && one.status.code == other.status.code &&
         one.out == other.out && one.files == other.files;
}

// The first four, then ever fewer.
bool is_sampled(std::uint64_t count) {
  return count <= 4 || std::has_single_bit(count) || count % 1024 == 0;
}

}  // namespace

ProgramPool::ProgramPool(Program program)
    : program_(std::move(program)),
      fresh_runners_(program_.isolation),
      warm_runners_(program_.isolation),
      is_warm_(program_.warm.has_value()) {}

RunResult ProgramPool::run(const Job& job, Start start) {
  if (start == Start::fresh || job.link != nullptr || !takes_warm_turn()) return run_fresh(job);
  RunRequest request = request_for(job, program_, Start::warm);
  if (!Resident::can_order(request)) return run_fresh(job);
  RunResult warm = warm_runners_.run(std::move(request));
  const bool is_normal = ended_normally(job, warm);
  back_off(is_normal && warm.status.kept_runtime);
  if (!is_normal || (program_.checks_warm_passes && is_sampled(++warm_results_)))
    return confirm(job, warm);
  warm.status.peak_bytes = 0;
  return warm;
}

RunResult ProgramPool::confirm(const Job& job, const RunResult& earlier) {
  if (earlier.start == Start::fresh) return earlier;
  RunResult fresh = run_fresh(job);
  if (met_limit(earlier) || !is_warm_) return fresh;
  constexpr double most_lost_seconds = 0.5;
  const bool is_slower =
      (lost_seconds_ += earlier.status.cpu_seconds - fresh.status.cpu_seconds) > most_lost_seconds;
  if (is_slower || !(agree(job, earlier, fresh) || is_nondeterministic(job, earlier, fresh)))
    is_warm_ = false;
  return fresh;
}

std::string ProgramPool::file_written_by(const Job& job) const {
  Runner runner(program_.isolation);
  runner.run(request_for(job, program_, Start::fresh));
  std::error_code failed;
  for (const fs::directory_entry& entry : fs::directory_iterator(runner.folder(), failed)) {
    std::string name = entry.path().filename();
    const bool was_given = name == job.input_name || job.files.contains(name);
    if (!was_given && entry.is_regular_file(failed)) return name;
  }
  return "";
}

RunResult ProgramPool::run_fresh(const Job& job) {
  RunResult result = fresh_runners_.run(request_for(job, program_, Start::fresh));
  require_started(program_, result);
  return result;
}

// Whether fresh runs differ among themselves too. A program that picks one of two right answers at
// random needs several to show it.
bool ProgramPool::is_nondeterministic(const Job& job, const RunResult& warm,
                                      const RunResult& fresh) {
  const bool both_answered = ended_normally(job, warm) && ended_normally(job, fresh);
  if (both_answered && answers_vary_) return true;
  for (int tries = both_answered ? 7 : 1; tries > 0; --tries) {
    const RunResult again = run_fresh(job);
    if (ended_normally(job, again) != ended_normally(job, fresh)) return true;
    if (both_answered && !agree(job, fresh, again)) return answers_vary_ = true;
  }
  return false;
}

bool ProgramPool::takes_warm_turn() {
  const std::scoped_lock lock(mutex_);
  if (fresh_turns_ == 0) return is_warm_;
  --fresh_turns_;
  return false;
}

// While a crash or a timeout is being shrunk, warm runs only add to the cost. Each one in a row
// that saved nothing doubles the wait for the next.
void ProgramPool::back_off(bool has_paid_off) {
  const std::scoped_lock lock(mutex_);
  fresh_turns_ = has_paid_off ? 0 : next_wait_;
  next_wait_ = has_paid_off ? 0 : 2 * next_wait_ + 1;
}

}  // namespace crosscheck
