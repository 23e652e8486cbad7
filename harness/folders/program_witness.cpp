#include "crosscheck/harness/folders/program_witness.hpp"

#include <algorithm>

#include "crosscheck/harness/choices/shrink.hpp"
#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/programs/symptoms.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/harness/system/linux.hpp"

namespace crosscheck {
namespace {

// Even Python gets through a case at this pace, unless its method is a brute force.
constexpr double linear_seconds_per_byte = 1e-6;

// A recursion that is right, but too deep for a long case, has not crashed for a bug.
bool ran_out_of_means(const Program& program, const RunResult& run, std::string_view input) {
  constexpr std::size_t long_case_bytes = 500;
  if (run.status.ending == Ending::cpu_limit || run.status.ending == Ending::memory_limit) {
    return true;
  }
  if (!program.memory_error.empty() && run.err.find(program.memory_error) != std::string::npos) {
    return true;
  }
  return mentions(run.err, {"memoryerror", "bad_alloc"}) ||
         (input.size() > long_case_bytes &&
          mentions(run.err, {"recursionerror", "stackoverflow", "call stack", "stack level"}));
}

bool has_sanitizers(const fs::path& program) {
  const Language* const language = language_of_program(program);
  return language != nullptr && !language->sanitizer_flags.empty();
}

// A checked build has larger frames, so an overflow of its stack says nothing of the real one.
bool reports_undefined_behaviour(const RunResult& run) {
  return mentions(run.err, {"runtime error:", "error: addresssanitizer", "assertion '"}) &&
         !mentions(run.err, {"stack-overflow", "allocation-size-too-big", "out of memory"});
}

}  // namespace

ProgramWitness::ProgramWitness(Duty duty, std::string_view role, const Part& part,
                               const Parts& parts, BuildCache& cache, Problem::Notes notes)
    : duty_(duty),
      limits_(parts.limits),
      notes_(std::move(notes)),
      part_(role, part, parts, cache),
      checked_part_(role, part, parts, cache, PartProgram::Checks::sanitizers) {}

RunResult ProgramWitness::run(std::string_view input, double seconds, Start start) {
  Job job = {.input = std::string(input), .limits = part_.patient_limits()};
  job.limits.cpu_seconds = seconds;
  RunResult result = part_.solve(std::move(job), start);
  if (const auto note = part_.files().note()) notes_.add(part_.title() + ' ' + *note);
  return result;
}

std::string ProgramWitness::answer(std::string_view input, Start start) {
  if (auto known = start == Start::warm ? recalled(input) : std::nullopt) return std::move(*known);
  RunResult result = run(input, part_.patient_limits().cpu_seconds, start);
  if (!result.status.succeeded()) part_.blame_for(result, input);
  remember(input, result.out);
  return std::move(result.out);
}

bool ProgramWitness::affords(std::string_view input, Patience patience) {
  if (is_unusable_) return false;
  if (recalled(input) || (patience == Patience::full && duty_ == Duty::required)) return true;
  if (patience == Patience::usual) {
    const Extent extent = Extent::of(input);
    if (const std::scoped_lock lock(mutex_); !reach_.is_worth_trying(extent)) return false;
  }
  bool is_built = false;
  try {
    part_.program();
    is_built = true;
    return answers_within(input, patience);
  } catch (const PartFailure& failure) {
    if (duty_ == Duty::required || DeferredInterrupts::has_come()) throw;
    notes_.add(note_on_leaving_out(failure));
    is_unusable_ = !is_built;
    return false;
  }
}

bool ProgramWitness::answers_within(std::string_view input, Patience patience) {
  const Program& program = part_.program();
  const double linear = linear_seconds_per_byte * static_cast<double>(input.size());
  // A slow language gets its allowance for reading a long case, but not for thinking.
  const double allowed = patience >= Patience::time_limit
                             ? std::min(limits_.seconds + 3 * linear, program.limits.seconds)
                             : std::min(1 + linear, std::max(1.0, program.limits.seconds));
  const Stopwatch waited;
  RunResult result = run(input, allowed);
  const bool answered = result.status.succeeded();
  if (!answered && !ran_out_of_means(program, result, input)) part_.blame_for(result, input);
  if (answered) remember(input, std::move(result.out));

  const double start_seconds = program.starts_slowly && result.start == Start::fresh ? 0.4 : 0.05;
  const double seconds = result.status.cpu_seconds;
  const auto cost = seconds < start_seconds + linear ? Reach::Cost::cheap : Reach::Cost::dear;
  const Extent extent = Extent::of(input);
  const std::scoped_lock lock(mutex_);
  reach_.learn(extent, answered ? cost : Reach::Cost::lost, waited.seconds());
  if (!answered && (!shortest_lost_ || input.size() < shortest_lost_->size())) {
    shortest_lost_ = input;
  }
  return answered;
}

void ProgramWitness::rule_out_undefined_behaviour(std::string_view input) {
  if (lacks_checked_build_ || !has_sanitizers(program())) return;
  try {
    checked_part_.program();
  } catch (const PartFailure& failure) {
    if (DeferredInterrupts::has_come()) throw;
    lacks_checked_build_ = true;
    notes_.add(std::string("no answer was checked for undefined behaviour: with the sanitizers, ") +
               failure.what());
    return;
  }
  const RunResult run = checked_part_.solve({.input = std::string(input)}, Start::fresh);
  if (run.status.succeeded()) return;
  if (reports_undefined_behaviour(run)) {
    part_.blame("meets undefined behaviour, so its answer is not written: " + last_words(run),
                input);
  }
  notes_.add("some answers were not checked for undefined behaviour: with the sanitizers, " +
             part_.title() + " did not get through their cases");
}

// A slow program needs a large case to be slow, and a stuck one does not. So the least case that
// takes a moment is either answered soon after that, or never.
void ProgramWitness::rule_out_hang(const Domain& domain, double seconds) {
  constexpr std::size_t most_bytes = 2000;
  std::unique_lock lock(mutex_);
  if (!shortest_lost_ || shortest_lost_->size() > most_bytes) return;
  const Case lost = {*shortest_lost_};
  lock.unlock();

  const double moment = part_.program().starts_slowly ? 0.2 : 0.05;
  const auto takes_a_moment = [&](const Case& each) {
    return ran_out_of_means(part_.program(), run(each.text, moment), each.text);
  };
  const Shrunk least = shrink(domain, lost, {takes_a_moment, seconds});
  if (least.end == ShrinkEnd::finished) answer(least.best.text, Start::warm);
}

std::optional<std::string> ProgramWitness::recalled(std::string_view input) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(
      recent_, input, [](const auto& each) { return std::string_view(each.first); });
  return found == recent_.end() ? std::nullopt : std::optional(found->second);
}

void ProgramWitness::remember(std::string_view input, std::string answer) {
  static const std::size_t most_recent = 8 + 4 * static_cast<std::size_t>(available_cores());
  const std::scoped_lock lock(mutex_);
  recent_.emplace_front(input, std::move(answer));
  if (recent_.size() > most_recent) recent_.pop_back();
}

}  // namespace crosscheck
