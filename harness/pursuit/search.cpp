#include "crosscheck/harness/pursuit/search.hpp"

#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck {
namespace {

void count(Search& found, const Trial& trial) {
  ++found.runs;
  if (!trial.failed()) {
    found.most_cpu_seconds = std::max(found.most_cpu_seconds, trial.run.status.cpu_seconds);
  }
  if (found.seen.is_repeat(trial.input)) {
    ++found.repeats;
  } else {
    (trial.expected ? found.compared : found.alone).add(trial.input);
  }
}

bool is_new_failure(const Search& found, const Trial& trial) {
  return trial.failed() && !(trial.is_weak() && found.failure);
}

void confirm_into(Search& found, Workers& workers, const Trial& suspect) {
  const Confirmation again = confirm(workers, suspect);
  if (!is_new_failure(found, again.trial)) return;
  if (again.repeated) {
    // A weak one may have to be reported after Ctrl-C, when nothing can run any more.
    if (again.trial.is_weak()) workers.oracle().uphold(again.trial);
    found.failure = again;
    found.runs_to_failure = found.runs;
  } else if (!found.unrepeated && again.trial.outcome != Outcome::undefined_behaviour) {
    found.unrepeated = again.trial;
  }
}

double seconds_allowed(const Budget& budget, const CaseSource& source, bool among_strongest) {
  const bool has_more = source.has_key_cases_left && source.has_key_cases_left();
  return std::max(among_strongest ? budget.seconds_for_strongest : budget.seconds,
                  has_more ? budget.seconds_for_key_cases : 0);
}

}  // namespace

bool SeenCases::is_repeat(const Case& input) {
  const std::size_t hash = std::hash<std::string>()(input.text);
  return hashes_.size() < most_ ? !hashes_.insert(hash).second : hashes_.contains(hash);
}

CaseSource CaseSource::of(std::vector<Case> cases) {
  const std::uint64_t size = cases.size();
  return {[cases = std::move(cases)](std::uint64_t index) { return cases.at(index); }, size, size,
          size};
}

void take_in(Search& found, Workers& workers, const Trial& trial) {
  count(found, trial);
  if (is_new_failure(found, trial)) confirm_into(found, workers, trial);
}

void search(Workers& workers, const CaseSource& source, Budget budget, Search& found,
            const std::function<void(const Trial&)>& on_trial) {
  const Stopwatch clock;
  const double earlier_seconds = found.seconds;
  const auto is_out_of_time = [&](bool among_strongest) {
    return clock.seconds() >= seconds_allowed(budget, source, among_strongest) ||
           workers.seconds_left() <= (found.failure ? budget.spare_seconds : 0);
  };
  const std::uint64_t end = std::min(budget.cases, source.size);
  while (!found.is_over() && found.runs - source.first < end) {
    const std::uint64_t first = found.runs - source.first;
    const bool among_strongest = first < source.strongest;
    if (is_out_of_time(among_strongest)) break;
    workers.inspects = !found.failure;
    std::optional<Trial> suspect;
    workers.run_each((among_strongest ? std::min(source.strongest, end) : end) - first,
                     [&](std::uint64_t index) { return source.at(first + index); },
                     [&](const Trial& trial) {
                       return is_new_failure(found, trial) || is_out_of_time(among_strongest);
                     },
                     [&](Trial trial) {
                       if (suspect) return;
                       count(found, trial);
                       found.seconds = earlier_seconds + clock.seconds();
                       on_trial(trial);
                       if (is_new_failure(found, trial)) suspect = std::move(trial);
                     },
                     [&](std::uint64_t index, double seconds) {
                       if (source.note_time) source.note_time(first + index, seconds);
                     });
    if (suspect) confirm_into(found, workers, *suspect);
  }
}

}  // namespace crosscheck
