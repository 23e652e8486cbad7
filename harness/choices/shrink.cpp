#include "crosscheck/harness/choices/shrink.hpp"

#include "crosscheck/harness/choices/choice_shrinker.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/system/interrupt.hpp"

namespace crosscheck {
namespace {

std::size_t hash_of(const std::string& text) { return std::hash<std::string>()(text); }

}  // namespace

Shrunk shrink(const Domain& domain, Case start, const ShrinkPlan& plan) {
  Shrinker shrinker(domain, std::move(start), plan);
  try {
    domain.shrink(shrinker);
  } catch (const StopShrinking&) {
    shrinker.result_.end = ShrinkEnd::out_of_time;
  }
  return std::move(shrinker.result_);
}

Shrinker::Shrinker(const Domain& domain, Case start, const ShrinkPlan& plan)
    : validate_(std::bind_front(&Domain::validate, &domain)),
      plan_(plan),
      result_{std::move(start)},
      last_gain_{result_.best.text.size()},
      tried_{hash_of(result_.best.text)} {}

void Shrinker::check_time() {
  constexpr int many_tries = 60;
  if (DeferredInterrupts::has_come()) throw Error("interrupted");
  const std::size_t bytes = best().text.size();
  if (bytes <= last_gain_.bytes / 10 * 9) last_gain_ = {bytes};
  const bool has_stalled = bytes > long_case_bytes && ++last_gain_.tries > many_tries &&
                           last_gain_.since.seconds() > plan_.stall_seconds;
  if (has_stalled || clock_.seconds() >= plan_.seconds) throw StopShrinking();
}

bool Shrinker::improves(Case simpler, const Validate& validate) {
  check_time();
  if (!tried_.insert(hash_of(simpler.text)).second || !passes(validate, simpler.text)) return false;
  ++result_.evaluations;
  if (!plan_.fails(simpler)) return false;
  result_.best = std::move(simpler);
  return true;
}

bool Shrinker::offer(Case simpler) { return improves(std::move(simpler), validate_); }

void Shrinker::edit(std::optional<Recipe> recipe) {
  if (!recipe) return;
  // Simpler choices can make a generator print more, as when they only seed another.
  const std::size_t most_bytes = best().text.size() + best().text.size() / 4 + 8;
  const auto accept = [&](const Made& made) {
    if (made.text.size() > most_bytes) return false;
    return made.text == best().text ||
           improves(recipe->case_of(made.text, made.choices), recipe->validate);
  };
  ChoiceShrinker(recipe->make, std::move(recipe->choices), [this] { check_time(); }, accept).run();
  finish();
}

// No case is tried twice, so steps that go round in a circle end too.
bool Shrinker::take_steps(const Steps& steps_from) {
  bool taken = false;
  while (take_one_step(steps_from)) taken = true;
  return taken;
}

bool Shrinker::take_one_step(const Steps& steps_from) {
  // All the steps are made at once, which for a long case could fill the memory.
  constexpr std::size_t most_bytes = 16 << 10;
  if (best().text.size() > most_bytes) return false;
  std::vector<std::string> steps = steps_from(best().text);
  const bool too_many = steps.size() > plan_.most_own_steps;
  result_.end = too_many ? ShrinkEnd::steps_left_out : ShrinkEnd::finished;
  if (too_many) steps.resize(plan_.most_own_steps);

  std::erase_if(steps, [&](const std::string& step) { return tried_.contains(hash_of(step)); });
  if (plan_.foresee) {
    std::erase_if(steps, [&](const std::string& step) {
      check_time();
      return !passes(validate_, step);
    });
    plan_.foresee(steps);
  }
  return std::ranges::any_of(steps, [&](const std::string& step) { return offer({step}); });
}

}  // namespace crosscheck
