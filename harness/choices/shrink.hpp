// The one loop that turns a failing case into a simpler one that fails too.
//
// A Domain knows which cases are simpler, and the caller knows which ones fail. The Shrinker stands
// between them: it keeps the best case so far and the clock, and sees to it that the caller is
// asked only about valid cases, and about none twice. choice_shrinker.hpp explains how choices are
// edited.
#pragma once

#include <limits>
#include <unordered_set>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck {

// A run on a longer case costs more than the start of a program does, and nobody reads all of it.
inline constexpr std::size_t long_case_bytes = 8192;

// ShrinkPlan::fails may throw this. The shrinking then ends as if its time were up.
struct StopShrinking {};

struct ShrinkPlan {
  std::function<bool(const Case&)> fails;
  double seconds = 20;

  // The rest is optional.

  // Is shown the next valid steps, so that it can run them side by side.
  std::function<void(std::span<const std::string>)> foresee;
  std::size_t most_own_steps = std::string::npos;  // Of each case.
  // A long case that has not lost a tenth in so long, and in many tries, is left as it is.
  double stall_seconds = std::numeric_limits<double>::infinity();
};

enum class ShrinkEnd {
  no_means,  // The domain has no way to make a simpler case.
  out_of_time,
  steps_left_out,  // Nothing within most_own_steps fails.
  finished,
};

struct Shrunk {
  Case best;
  ShrinkEnd end = ShrinkEnd::no_means;
  std::size_t evaluations = 0;
};

Shrunk shrink(const Domain& domain, Case start, const ShrinkPlan& plan);

// What Domain::shrink() works with. When time is up, any of these ends that call.
class Shrinker {
 public:
  using Steps = std::function<std::vector<std::string>(std::string_view)>;

  [[nodiscard]] const Case& best() const { return result_.best; }

  // Edits the choices of the best case until no edit gives a simpler one that fails.
  void edit(std::optional<Recipe> recipe);
  // Takes the first step that fails, again and again. Tells whether it took any.
  bool take_steps(const Steps& steps_from);

  // For a domain with a method of its own. Tells whether the case is the new best.
  bool offer(Case simpler);
  void finish() { result_.end = ShrinkEnd::finished; }

 private:
  friend Shrunk shrink(const Domain& domain, Case start, const ShrinkPlan& plan);
  Shrinker(const Domain& domain, Case start, const ShrinkPlan& plan);

  void check_time();
  bool improves(Case simpler, const Validate& validate);
  bool take_one_step(const Steps& steps_from);

  Validate validate_;
  const ShrinkPlan& plan_;
  Shrunk result_;
  Stopwatch clock_;
  struct Gain {
    std::size_t bytes;
    Stopwatch since;
    int tries = 0;
  } last_gain_;                            // Of a tenth or more.
  std::unordered_set<std::size_t> tried_;  // Only hashes, since the cases may be large.
};

}  // namespace crosscheck
