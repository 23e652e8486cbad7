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
    found.failure = second_look;
    found.runs_to_failure = found.runs;
  } else if (!found.unrepeated) {
    found.unrepeated = second_look.trial;
  }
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
  workers.begin_stage("searching");
  const Stopwatch clock;
  const std::uint64_t end = std::min(budget.cases, source.size);
  while (!found.is_over() && found.runs < end) {
    const std::uint64_t first = found.runs;
    const bool among_strongest = first < source.strongest;
    const double deadline = among_strongest ? budget.seconds_for_strongest : budget.seconds;
    if (clock.seconds() >= deadline) break;

    std::optional<Trial> suspect;
    workers.run_each(
        (among_strongest ? std::min(source.strongest, end) : end) - first,
        [&](std::uint64_t index) { return source.at(first + index); },
        [&](const Trial& trial) { return is_news(found, trial) || clock.seconds() >= deadline; },
        [&](Trial trial) {
          if (suspect) return;
          count(found, trial);
          found.seconds = clock.seconds();
          on_trial(trial);
          if (is_news(found, trial)) suspect = std::move(trial);
        });
    if (suspect) take_second_look(found, workers, *suspect);
  }
}

Confirmation shortest_alike(Workers& workers, const CaseSource& source, const Search& found) {
  constexpr std::uint64_t most_cases = 200;
  constexpr std::size_t short_enough = 24;
  const Trial& failure = found.failure.value().trial;
  const std::size_t length = failure.input.text.size();
  // The longer the case, the longer it would take to shrink.
  const double look_seconds = length > 10'000 ? 4 : 1;
  const std::uint64_t first = std::max(found.runs_to_failure, source.stored);
  if (first >= source.size || length <= short_enough) return *found.failure;

  workers.begin_stage("a case fails; looking for a shorter one");
  const Stopwatch clock;
  const std::vector<Trial> trials = workers.run_many(
      std::min(most_cases, source.size - first),
      [&](std::size_t index) {
        Case input = source.at(first + index);
        return input.text.size() < length ? std::optional(std::move(input)) : std::nullopt;
      },
      [&](const Trial&) { return clock.seconds() > look_seconds; });
  const Trial* best = &failure;
  for (const Trial& trial : trials) {
    if (trial.is_like(failure) && trial.input.text.size() < best->input.text.size()) best = &trial;
  }
  if (best == &failure) return *found.failure;
  const Confirmation shorter = confirm(workers, *best);
  return shorter.repeated && shorter.trial.is_like(failure) ? shorter : *found.failure;
}

}  // namespace crosscheck
