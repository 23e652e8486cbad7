#include "crosscheck/harness/choices/shrink.hpp"

#include <algorithm>
#include <unordered_set>

#include "crosscheck/harness/choices/choice_shrinker.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck {
namespace {

struct OutOfTime {};

class Shrinker {
 public:
  Shrinker(const Problem& problem, Sample start, const ShrinkPlan& plan)
      : problem_(problem), plan_(plan), result_{std::move(start)} {
    is_new(best().input);
  }

  Shrunk run() && {
    try {
      if (best().steps) {
        follow_its_own_steps();
      } else {
        // Once a step has left the generator's choices behind, only more steps keep its promises.
        const bool reads = !best().choices && problem_.read && problem_.shrinks_choices;
        if (best().choices) edit_choices(maker_of_generator(problem_.generate));
        do {
          if (reads) edit_what_is_read();
        } while (take_the_problems_steps() && reads);
      }
    } catch (const OutOfTime&) {
      result_.end = ShrinkEnd::out_of_time;
    }
    return std::move(result_);
  }

 private:
  Sample& best() { return result_.best; }

  void check_time() const {
    if (clock_.seconds() >= plan_.seconds) throw OutOfTime();
  }

  // Only a hash is kept, since the cases may be large.
  static std::size_t hash_of(const std::string& input) { return std::hash<std::string>()(input); }
  bool is_new(const std::string& input) { return tried_.insert(hash_of(input)).second; }

  bool improves(const std::string& input) {
    check_time();
    if (!is_new(input) || !is_valid(problem_, input)) return false;
    ++result_.evaluations;
    if (!plan_.fails(input)) return false;
    best().input = input;
    return true;
  }

  void edit_choices(const Maker& make) {
    // Simpler choices can make a generator print more, as when they only seed another.
    const std::size_t most_bytes = best().input.size() + best().input.size() / 4 + 8;
    ChoiceShrinker shrinker(
        make, std::move(*best().choices), [this] { check_time(); },
        [&](const std::string& input) {
          return input == best().input || (input.size() <= most_bytes && improves(input));
        });
    best().choices.reset();
    shrinker.run();
    best().choices = shrinker.best();
    result_.end = ShrinkEnd::finished;
  }

  void edit_what_is_read() {
    best().choices = record(problem_.read, best().input);
    if (best().choices) edit_choices(maker_of_reader(problem_.read, problem_.max_case_bytes));
    best().choices.reset();
  }

  // Whether it took any. No case is tried twice, so steps that go round in a circle end too.
  bool take_the_problems_steps() {
    bool taken = false;
    while (take_one_step()) {
      taken = true;
      best().choices.reset();
    }
    return taken;
  }

  bool take_one_step() {
    // A description makes all its steps at once, which for a long case could fill the memory.
    constexpr std::size_t most_bytes = 16 << 10;
    if (!problem_.shrink_steps || best().input.size() > most_bytes) return false;
    std::vector<std::string> steps;
    // A case that cannot be read has none; the law about valid cases reports it.
    if (!problem_.read || record(problem_.read, best().input)) {
      steps = problem_.shrink_steps(best().input);
    }
    const bool too_many = steps.size() > plan_.most_own_steps;
    result_.end = too_many ? ShrinkEnd::steps_left_out : ShrinkEnd::finished;
    if (too_many) steps.resize(plan_.most_own_steps);
    std::erase_if(steps, [&](const std::string& step) { return tried_.contains(hash_of(step)); });
    if (plan_.foresee) plan_.foresee(steps);
    return std::ranges::any_of(steps, [&](const std::string& step) { return improves(step); });
  }

  void follow_its_own_steps() {
    Shrinkable::Steps next = best().steps();
    while (const std::optional<Shrinkable> step = next()) {
      if (!improves(step->input)) continue;
      best().steps = step->steps;
      next = step->steps();
    }
    result_.end = ShrinkEnd::finished;
  }

  const Problem& problem_;
  const ShrinkPlan& plan_;
  Shrunk result_;
  Stopwatch clock_;
  std::unordered_set<std::size_t> tried_;
};

bool has_own_choices(const Problem& problem) {
  if (problem.folder) return false;
  return problem.generate_shrinkable || (!problem.generator && problem.shrinks_choices);
}

}  // namespace

Sample generate_sample(const Problem& problem, Random random, Chooser* leader) {
  Recorder recorder(leader);
  random = random.led_by(recorder);
  if (problem.generate_shrinkable) {
    Shrinkable made = problem.generate_shrinkable(random);
    return {std::move(made.input), std::nullopt, std::move(made.steps)};
  }
  Sample sample = {problem.generate(random)};
  if (has_own_choices(problem)) sample.choices = std::move(recorder.choices);
  return sample;
}

Sample trace_sample(const Problem& problem, std::string input, std::span<const Random> sources) {
  constexpr double most_seconds = 10;
  const Stopwatch clock;
  for (const Random& source : sources) {
    if (!has_own_choices(problem) || clock.seconds() > most_seconds) break;
    if (Sample sample = generate_sample(problem, source); sample.input == input) return sample;
  }
  return {std::move(input)};
}

Shrunk shrink(const Problem& problem, Sample start, const ShrinkPlan& plan) {
  return Shrinker(problem, std::move(start), plan).run();
}

std::string how_far(ShrinkEnd end) {
  if (end == ShrinkEnd::no_means) return "not shrunk, since the problem has no means to";
  return end == ShrinkEnd::out_of_time ? "shrunk until time ran out" : "shrunk";
}

}  // namespace crosscheck
