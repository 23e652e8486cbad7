#include "crosscheck/harness/hunt/diagnose.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "crosscheck/harness/hunt/case_order.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck::hunt {
namespace {

constexpr double most_seconds = 40;
// Less than this could be chance.
constexpr std::size_t least_failures = 5;
constexpr std::size_t least_cases = 100;
// Probes are variants of failing cases. They cost no run unless they are chosen.
constexpr std::uint64_t most_variants = 3000;
constexpr std::size_t probes_of_each_kind = 30;
constexpr std::size_t most_solver_calls = 20'000;  // In choosing them.
constexpr std::size_t most_relatives_named = 3;

// No mistake explains such a run, and each further one would take seconds.
bool met_a_limit(const Trial& trial) {
  return trial.outcome == Outcome::time_limit || trial.outcome == Outcome::memory_limit;
}

class Diagnoser {
 public:
  Diagnoser(const Problem& problem, Workers& workers, const std::vector<Trial>& failures)
      : workers_(workers), problem_(problem), suspects_(all_suspects(problem_)) {
    for (const Trial& trial : failures) {
      if (seen_.insert(trial.input.text).second) weigh(trial);
    }
  }

  // A slow program gets no more of them than a diagnosis needs.
  void run_strongest(std::uint64_t seed) {
    const CaseSource source = strongest_first(problem_, seed);
    const bool slow = workers_.is_slow(failures_);
    std::vector<std::string> inputs(slow ? least_cases : source.strongest);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      if (is_late()) return;
      inputs[index] = source.at(index).text;
    }
    run(inputs);
  }

  // Puts the suspects to the test where they stake most: on cases that all of them fail, that only
  // some fail, and that none fails although a failing case is near.
  void run_probes(std::uint64_t seed) {
    std::vector<Case> parents;
    parents.reserve(failures_.size());
    for (const Trial& trial : failures_) parents.push_back(trial.input);
    std::set<std::string> all;
    std::set<std::string> some;
    std::set<std::string> none;
    for (std::uint64_t index = 0; index < most_variants && !suspects_.empty(); ++index) {
      if (index * suspects_.size() > most_solver_calls || is_late()) break;
      Random random(~seed, index);
      const std::string variant = problem_.domain->mutate(random.pick(parents), random).text;
      if (seen_.contains(variant) || !is_valid(problem_, variant)) continue;
      const std::size_t failing = suspects_failing(variant);
      std::set<std::string>& if_any_fails = failing < suspects_.size() ? some : all;
      std::set<std::string>& kind = failing == 0 ? none : if_any_fails;
      if (kind.size() < probes_of_each_kind) kind.insert(variant);
      const bool can_split = suspects_.size() > 1 && some.size() < probes_of_each_kind;
      if (all.size() + none.size() == 2 * probes_of_each_kind && !can_split) break;
    }
    for (const auto& kind : {all, some, none}) run({kind.begin(), kind.end()});
  }

  [[nodiscard]] bool is_undecided() const { return suspects_.size() > 1; }

  Diagnosis conclusion() {
    Diagnosis result = {failures_.size(), passes_.size(), out_of_time_ && !suspects_.empty()};
    if (result.cut_short) return result;
    if (result.failures >= least_failures && result.failures + result.passes >= least_cases) {
      result.mistakes = worth_naming();
      if (!result.mistakes.empty()) return result;
      result.closest = closest_suspect(problem_, failures_, passes_, [this] { return is_late(); });
    }
    std::map<const Trial*, Strings> classes;
    for (const auto* trials : {&failures_, &passes_}) {
      for (const Trial& trial : *trials) {
        if (problem_.traits.classify) classes[&trial] = problem_.traits.classify(trial.input.text);
      }
    }
    for (const CaseClass& kind : problem_.traits.classes) {
      const auto belongs = [&](const Trial& trial) { return contains(classes[&trial], kind.name); };
      const std::size_t passes = std::ranges::count_if(passes_, belongs);
      if (std::ranges::all_of(failures_, belongs) && 4 * passes <= passes_.size()) {
        result.shared.push_back({kind, passes});
      }
    }
    std::ranges::sort(result.shared, {},
                      [](auto& each) { return std::tie(each.passes, each.kind.name); });
    return result;
  }

 private:
  // The suspects' own solvers may well take longer than the program does.
  bool is_late() {
    if (DeferredInterrupts::has_come()) throw Error("interrupted");
    return out_of_time_ =
               out_of_time_ || clock_.seconds() >= most_seconds || workers_.seconds_left() <= 0;
  }

  // A relative that no case told from a mistake of the catalogue adds nothing to it.
  [[nodiscard]] std::vector<Suspect> worth_naming() const {
    const std::size_t catalogued = std::ranges::count_if(suspects_, [&](const Suspect& each) {
      return contains(problem_.mistakes, each.name, &Suspect::name);
    });
    std::vector<Suspect> named = suspects_;
    named.resize(catalogued > 0 ? catalogued : std::min(named.size(), most_relatives_named));
    return named;
  }

  [[nodiscard]] std::size_t suspects_failing(const std::string& input) const {
    const std::string expected = verified_answer(problem_, input);
    return std::ranges::count_if(suspects_, [&](const Suspect& suspect) {
      return !problem_.check(input, suspect.solve(input), expected).accepted();
    });
  }

  void run(std::vector<std::string> inputs) {
    if (met_a_limit_ || is_late()) return;
    std::erase_if(inputs, [&](const std::string& input) { return !seen_.insert(input).second; });
    const std::vector<Trial> trials = workers_.run_many(
        inputs.size(), [&](std::size_t index) { return Case{inputs[index]}; },
        [&](const Trial& trial) { return met_a_limit(trial) || clock_.seconds() >= most_seconds; });
    for (const Trial& trial : trials) {
      if (!suspects_.empty() && is_late()) return;
      weigh(trial);
      if (met_a_limit_) return;
    }
    out_of_time_ = out_of_time_ || trials.size() < inputs.size();
  }

  void weigh(const Trial& trial) {
    std::erase_if(suspects_, [&](const Suspect& each) { return !explains(problem_, each, trial); });
    met_a_limit_ = met_a_limit_ || met_a_limit(trial);
    (trial.failed() ? failures_ : passes_).push_back(trial);
  }

  Workers& workers_;
  const Problem& problem_;
  std::vector<Suspect> suspects_;
  std::set<std::string> seen_;
  std::vector<Trial> failures_;
  std::vector<Trial> passes_;
  Stopwatch clock_;
  bool out_of_time_ = false;
  bool met_a_limit_ = false;
};

constexpr double least_agreement = 0.75;
constexpr std::size_t least_explained = 5;

std::string_view first_token(std::string_view text) {
  const std::vector<std::string_view> all = tokens(text);
  return all.empty() ? "" : all.front();
}

}  // namespace

Diagnosis diagnose(const Problem& problem, Workers& workers, const std::vector<Trial>& failures,
                   std::uint64_t seed) {
  workers.begin_stage(fmt::format("comparing with known mistakes for at most {} s", most_seconds));
  Diagnoser diagnoser(problem, workers, failures);
  diagnoser.run_strongest(seed);
  diagnoser.run_probes(seed);
  // Fewer suspects differ in fewer cases, which the first probes may have passed over.
  if (diagnoser.is_undecided()) diagnoser.run_probes(seed + 1);
  return diagnoser.conclusion();
}

std::vector<Suspect> all_suspects(const Problem& problem) {
  std::vector<Suspect> all = problem.mistakes;
  if (problem.relatives) append(all, problem.relatives());
  return all;
}

// Two right outputs are alike, however they differ. So are two that begin with the same wrong
// token, where the rest is a witness that could have been chosen in many ways.
bool explains(const Problem& problem, const Suspect& suspect, const Trial& trial) {
  const std::string& expected = trial.expected.value();
  const std::string output = suspect.solve(trial.input.text);
  if (!trial.failed()) return problem.check(trial.input.text, output, expected).accepted();
  if (trial.outcome != Outcome::wrong_answer) return false;
  if (tokens(output) == tokens(trial.run.out)) return true;
  return problem.check.is_custom && first_token(output) == first_token(trial.run.out) &&
         first_token(output) != first_token(expected) &&
         tokens(output).size() == tokens(trial.run.out).size();
}

std::optional<Resemblance> closest_suspect(const Problem& problem, std::span<const Trial> failures,
                                           std::span<const Trial> passes,
                                           const std::function<bool()>& is_late) {
  std::optional<Resemblance> closest;
  double to_beat = least_agreement;
  for (Suspect& suspect : all_suspects(problem)) {
    if (is_late()) return std::nullopt;
    // Agreement only falls from here, so most suspects are out after a few cases.
    Resemblance each = {std::move(suspect), failures.size()};
    const auto agreement = [&] {
      return static_cast<double>(each.failures_explained) /
             static_cast<double>(failures.size() + each.passes_failed);
    };
    for (const Trial& trial : failures) {
      if (agreement() > to_beat && !explains(problem, each.suspect, trial))
        --each.failures_explained;
    }
    for (const Trial& trial : passes) {
      if (agreement() > to_beat && !explains(problem, each.suspect, trial)) ++each.passes_failed;
    }
    if (agreement() <= to_beat || each.failures_explained < least_explained) continue;
    to_beat = agreement();
    closest = std::move(each);
  }
  return closest;
}

}  // namespace crosscheck::hunt
