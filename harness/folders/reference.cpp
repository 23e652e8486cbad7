#include "crosscheck/harness/folders/reference.hpp"

#include <algorithm>

#include "crosscheck/harness/programs/symptoms.hpp"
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

}  // namespace

RunResult Reference::run(std::string_view input, double seconds, Start start) {
  Job job = {.input = std::string(input), .limits = program_.patient_limits()};
  job.limits.cpu_seconds = seconds;
  return program_.run(std::move(job), start);
}

std::string Reference::answer(std::string_view input, Start start) {
  if (auto known = start == Start::warm ? recalled(input) : std::nullopt) return std::move(*known);
  RunResult result = run(input, program_.patient_limits().cpu_seconds, start);
  if (!result.status.succeeded()) program_.blame_for(result, input);
  remember(input, result.out);
  return std::move(result.out);
}

bool Reference::affords(std::string_view input) {
  if (recalled(input)) return true;
  const Extent extent = Extent::of(input);
  if (const std::scoped_lock lock(mutex_); !reach_.is_worth_trying(extent)) return false;
  return answers_soon(input);
}

bool Reference::answers_soon(std::string_view input) {
  if (recalled(input)) return true;
  const Program& program = program_.program();
  const double linear = linear_seconds_per_byte * static_cast<double>(input.size());
  const Stopwatch waited;
  RunResult result = run(input, std::min(1 + linear, std::max(1.0, program.limits.seconds)));
  const bool answered = result.status.succeeded();
  if (!answered && !ran_out_of_means(program, result, input)) program_.blame_for(result, input);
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

bool Reference::ends_within(std::string_view input, double seconds) {
  const RunResult result = run(input, seconds);
  return !ran_out_of_means(program_.program(), result, input);
}

std::optional<std::string> Reference::shortest_lost() {
  const std::scoped_lock lock(mutex_);
  return shortest_lost_;
}

std::optional<std::string> Reference::recalled(std::string_view input) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(
      recent_, input, [](const auto& each) { return std::string_view(each.first); });
  return found == recent_.end() ? std::nullopt : std::optional(found->second);
}

void Reference::remember(std::string_view input, std::string answer) {
  static const std::size_t most_recent = 8 + 4 * static_cast<std::size_t>(available_cores());
  const std::scoped_lock lock(mutex_);
  recent_.emplace_front(input, std::move(answer));
  if (recent_.size() > most_recent) recent_.pop_back();
}

}  // namespace crosscheck
