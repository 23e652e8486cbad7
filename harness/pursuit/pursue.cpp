#include "crosscheck/harness/pursuit/pursue.hpp"

#include <array>

#include <fmt/format.h>

#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/harness/io/saved_cases.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t short_case_bytes = 24;

// Shrinking a long case takes long, and often stalls where a failure of ten bytes exists. So this
// looks for one among new small cases.
class SmallCases {
 public:
  SmallCases(const Domain& domain, Workers& workers) : domain_(domain), workers_(workers) {}

  // The failure itself, unless a much shorter one like it turns up.
  Confirmation shorter_than(const Confirmation& failure, std::uint64_t cases, double seconds) {
    const std::size_t bytes = failure.trial.input.text.size();
    const Domain::Abilities& abilities = domain_.abilities();
    if (!abilities.is_systematic || !abilities.is_endless || bytes <= short_case_bytes) {
      return failure;
    }
    workers_.begin_stage("a case fails; looking for a shorter one");
    const Stopwatch clock;
    const std::uint64_t first = made_;
    // Where nothing vouches for a shrunk case, the report also gives the shortest generated one.
    const bool takes_first = abilities.is_validated;
    std::optional<Trial> found;
    workers_.run_each(
        takes_first ? cases : 200,
        [&](std::uint64_t index) { return case_within(first + index, bytes); },
        [&](const Trial& trial) {
          return (takes_first && trial.is_like(failure.trial)) || clock.seconds() > seconds;
        },
        [&](Trial trial) {
          if (found && takes_first) return;
          ++made_;
          if (trial.is_like(failure.trial)) {
            if (!found || trial.input.text.size() < found->input.text.size())
              found = std::move(trial);
          } else if (!unlike_ && trial.failed() && !trial.is_weak()) {
            unlike_ = std::move(trial);
          }
        });
    if (!found) return failure;
    const Confirmation shorter = confirm(workers_, *found);
    return shorter.repeated && shorter.trial.is_like(failure.trial) ? shorter : failure;
  }

  // The first that has failed with another verdict.
  [[nodiscard]] const std::optional<Trial>& unlike() const { return unlike_; }

 private:
  [[nodiscard]] std::optional<Case> case_within(std::uint64_t number, std::size_t bytes) const {
    constexpr std::array sizes = {0, 1, 2, 1, 2, 3, 2, 1, 3, 2, 3, 4};
    constexpr std::uint64_t turns_to_a_longer_one = 50;
    constexpr std::uint64_t small_start_of_a_series = 13;
    const bool is_longer = (number + 1) % turns_to_a_longer_one == 0;
    Random random(bytes, number);
    Case input = domain_.abilities().takes_size
                     ? domain_.generate_sized(random, is_longer ? 5 : sizes[number % sizes.size()])
                     : domain_.generate_nth(random, number % small_start_of_a_series);
    return input.text.size() <= bytes / 4 * 3 ? std::optional(std::move(input)) : std::nullopt;
  }

  const Domain& domain_;
  Workers& workers_;
  std::uint64_t made_ = 0;
  std::optional<Trial> unlike_;
};

// Takes a failure down to a small one, and keeps the finding and its file at the best so far.
class Pursuer {
 public:
  Pursuer(const Problem& problem, Workers& workers, const PursuitPlan& plan, Pursuit& so_far)
      : problem_(problem),
        workers_(workers),
        plan_(plan),
        so_far_(so_far),
        keeper_(plan.folder, problem),
        small_cases_(*problem.domain, workers) {}

  void start_from(const Confirmation& failure) {
    workers_.oracle().uphold(failure.trial);
    upheld_ = unshrunk_ = failure;
    so_far_.finding = Finding{.varies = failure.varies};
    take_unshrunk();
  }

  void shrink() {
    // Only stored tests have an answer then, so no other case could fail in this way.
    if (problem_.lacks_reference && problem_.check.program.empty() &&
        unshrunk_.trial.outcome == Outcome::wrong_answer) {
      return;
    }
    workers_.skips_part_failures = true;
    Reduction result = reduce_alike();
    const bool has_stalled = result.smallest.trial.input.text.size() > long_case_bytes;
    if (const auto other =
            has_stalled && !result.stronger ? small_cases_.unlike() : result.stronger) {
      workers_.only_law.reset();
      const Confirmation failure = confirm(workers_, *other);
      if (failure.repeated && failure.trial.failed() && !failure.trial.is_weak()) {
        leave_for(failure, result.smallest.trial);
        result = reduce_alike();
      }
    }
    take(result.smallest.trial);
    so_far_.finding->varies = result.smallest.varies;
    try {
      workers_.oracle().uphold(result.smallest.trial);
      so_far_.finding->shrunk = result.end;
    } catch (const PartFailure&) {
      take_unshrunk();
      workers_.oracle().uphold(unshrunk_.trial);
    } catch (const Disagreement& disagreement) {
      // A stored answer convicts, whatever the programs make of other cases.
      const Problem::Solver& stored = problem_.stored_answers;
      if (!stored || !stored->affords(upheld_.trial.input.text, Patience::usual)) throw;
      shrink_around(disagreement);
    }
  }

 private:
  // Starts again, and asks a second witness at each step.
  void shrink_around(const Disagreement& disagreement) {
    problem_.notes.add(fmt::format(
        "two witnesses disagree on this case, so one has a bug, or the case is not valid:\n{}{}"
        "Shrinking went round it.",
        abridged(disagreement.input()), abridged(disagreement.what())));
    const auto is_upheld = [this](const Trial& trial) {
      try {
        workers_.oracle().uphold(trial);
      } catch (const Disagreement&) {
        return false;
      } catch (const PartFailure&) {
        return false;
      }
      return true;
    };
    unshrunk_ = upheld_;
    take_unshrunk();
    const Reduction result = reduce_within(upheld_, seconds_left(), is_upheld);
    take(result.smallest.trial);
    so_far_.finding->varies = result.smallest.varies;
    so_far_.finding->shrunk = result.end;
  }

  void take(const Trial& trial) {
    keeper_.keep(trial.input.text);
    Finding& finding = *so_far_.finding;
    finding.trial = trial;
    finding.file = keeper_.file();
    finding.why_not_saved = keeper_.why_not_saved();
  }

  void take_unshrunk() {
    take(unshrunk_.trial);
    if (problem_.domain->abilities().is_validated) return;
    so_far_.finding->generated_input = unshrunk_.trial.input.text;
  }

  // The long case may show another bug, so it stays saved.
  void leave_for(const Confirmation& failure, const Trial& left) {
    if (!left.is_weak() && keeper_.file()) {
      problem_.notes.add(fmt::format("a long case gets the verdict {}. It is saved as {}",
                                     name_of(left.outcome), shown(*keeper_.file())));
      keeper_.leave();
    }
    so_far_.search.failure = failure;
    start_from(failure);
  }

  // Confirming and reporting the result must fit in too.
  [[nodiscard]] double seconds_left() const {
    constexpr double closing_seconds = 0.4;
    return std::min(plan_.shrink_seconds - clock_.seconds(),
                    workers_.seconds_left() - closing_seconds);
  }

  Confirmation try_small_cases(const Confirmation& failure, std::uint64_t cases, double seconds) {
    Confirmation shorter = small_cases_.shorter_than(failure, cases, seconds);
    if (shorter.trial.input.text != failure.trial.input.text) {
      unshrunk_ = shorter;
      take_unshrunk();
    }
    return shorter;
  }

  Reduction reduce_within(const Confirmation& failure, double seconds,
                          const std::function<bool(const Trial&)>& counts = {}) {
    constexpr double usual_stall_seconds = 3;
    const bool may_wait = plan_.is_thorough && !small_cases_.unlike();
    return reduce(
        *problem_.domain, workers_, failure,
        {so_far_.search.most_cpu_seconds, seconds, [this](const Trial& each) { take(each); },
         may_wait ? plan_.shrink_seconds / 5 : usual_stall_seconds, counts});
  }

  // A hunt has had its small cases already, but a case that was given gets a second, longer look.
  Reduction reduce_alike() {
    const Trial& start = unshrunk_.trial;
    workers_.only_law = start.law;
    workers_.inspects = start.outcome == Outcome::undefined_behaviour;
    // Other verdicts need no answer, so they are not worth a wait for a slow reference.
    workers_.patience =
        start.outcome == Outcome::wrong_answer ? Patience::one_try : Patience::usual;

    const std::size_t bytes = start.input.text.size();
    const std::uint64_t cases =
        std::clamp<std::size_t>(bytes / 8, 50, plan_.is_thorough ? 2000 : 400);
    const Confirmation first =
        try_small_cases(Confirmation(unshrunk_), cases, std::min(1.0, seconds_left() / 4));
    if (!plan_.is_thorough) return reduce_within(first, seconds_left());

    Reduction result = reduce_within(first, seconds_left() * 0.6);
    if (result.stronger) return result;
    const std::size_t reached = result.smallest.trial.input.text.size();
    if (reached <= 2 * short_case_bytes) return result;
    const Confirmation second = try_small_cases(
        result.smallest, std::min<std::size_t>(20 * reached, 50'000), seconds_left() / 2);
    const bool is_new = second.trial.input.text.size() < reached;
    const bool may_gain = result.end == ShrinkEnd::out_of_time && !small_cases_.unlike();
    return is_new || may_gain ? reduce_within(second, seconds_left()) : result;
  }

  const Problem& problem_;
  Workers& workers_;
  const PursuitPlan& plan_;
  Pursuit& so_far_;
  Stopwatch clock_;
  CaseKeeper keeper_;
  SmallCases small_cases_;
  Confirmation upheld_;  // By the oracle, before any shrinking.
  Confirmation unshrunk_;
};

}  // namespace

void keep_failure(const Problem& problem, const fs::path& folder, Pursuit& so_far) {
  const Confirmation& failure = so_far.search.failure.value();
  CaseKeeper keeper(folder, problem);
  keeper.keep(failure.trial.input.text);
  so_far.finding = {failure.trial, failure.varies, {}, keeper.file(), keeper.why_not_saved()};
}

void pursue(const Problem& problem, Workers& workers, const CaseSource& source,
            const PursuitPlan& plan, Pursuit& so_far) {
  const Search& found = so_far.search;
  workers.begin_stage("searching");
  search(workers, source, plan.budget, so_far.search, plan.on_trial);
  if (!found.failure && !found.unrepeated) return;

  Pursuer pursuer(problem, workers, plan, so_far);
  pursuer.start_from(found.failure ? *found.failure
                                   : Confirmation{.trial = *found.unrepeated, .varies = true});
  if (found.failure && plan.shrink_seconds > 0) pursuer.shrink();
}

}  // namespace crosscheck
