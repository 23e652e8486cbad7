#include "crosscheck/harness/pursuit/search.hpp"

#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck {
namespace {

void count(Search& found, const Trial& trial) {
  constexpr std::size_t most_remembered = 2'000'000;
  const std::string& text = trial.input.text;
  const std::size_t hash = std::hash<std::string>()(text);
  ++found.runs;
  if (!trial.failed()) {
    found.most_cpu_seconds = std::max(found.most_cpu_seconds, trial.run.status.cpu_seconds);
  }
  if (found.seen.contains(hash)) {
    ++found.repeats;
    return;
  }
  if (found.seen.size() < most_remembered) found.seen.insert(hash);
  Sizes& sizes = trial.expected ? found.compared : found.alone;
  sizes = {sizes.cases + 1, std::max(sizes.most_bytes, text.size())};
}

bool is_news(const Search& found, const Trial& trial) {
  return trial.failed() && !(trial.is_weak() && found.failure);
}

void take_second_look(Search& found, Workers& workers, const Trial& suspect) {
  const Confirmation second_look = confirm(workers, suspect);
  if (!is_news(found, second_look.trial)) return;
  if (second_look.repeated) {
    // A weak one may have to be reported after Ctrl-C, when nothing can run any more.
    if (second_look.trial.is_weak()) workers.oracle().uphold(second_look.trial);
    found.failure = second_look;
    found.runs_to_failure = found.runs;
  } else if (!found.unrepeated && second_look.trial.outcome != Outcome::undefined_behaviour) {
    found.unrepeated = second_look.trial;
  }
}

double seconds_allowed(const Budget& budget, const CaseSource& source, bool among_strongest) {
  const bool has_more = source.has_more_to_tell && source.has_more_to_tell();
  return std::max(among_strongest ? budget.seconds_for_strongest : budget.seconds,
                  has_more ? budget.seconds_for_telling : 0);
}

}  // namespace

CaseSource CaseSource::of(std::vector<Case> cases) {
  const std::uint64_t size = cases.size();
  return {[cases = std::move(cases)](std::uint64_t index) { return cases.at(index); }, size, size,
          size};
}

void take_in(Search& found, Workers& workers, const Trial& trial) {
  count(found, trial);
  if (is_news(found, trial)) take_second_look(found, workers, trial);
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
                       return is_news(found, trial) || is_out_of_time(among_strongest);
                     },
                     [&](Trial trial) {
                       if (suspect) return;
                       count(found, trial);
                       found.seconds = earlier_seconds + clock.seconds();
                       on_trial(trial);
                       if (is_news(found, trial)) suspect = std::move(trial);
                     },
                     [&](std::uint64_t index, double seconds) {
                       if (source.note_time) source.note_time(first + index, seconds);
                     });
    if (suspect) take_second_look(found, workers, *suspect);
  }
}

}  // namespace crosscheck
