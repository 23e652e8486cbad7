#include "crosscheck/harness/testset/candidates.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include <fmt/format.h>

#include "crosscheck/harness/hunt/constants.hpp"
#include "crosscheck/harness/oracle/witness.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"
#include "crosscheck/harness/testset/answerer.hpp"
#include "crosscheck/harness/testset/facts.hpp"

namespace crosscheck {
namespace {

constexpr Size modest_size = 4;
constexpr std::array<Size, 10> short_sizes = {2, 3, 1, 2, 4, 3, 0, 2, 3, 1};
// Those in which all fields are alike: all highest, all lowest, all zero, and so on.
constexpr std::size_t plain_corners = 7;
constexpr std::size_t draws_at_once = 10;
constexpr std::size_t most_barren_draws = 400;
constexpr std::size_t short_draws_per_case = 16;
constexpr std::size_t most_spare_draws = 1200;
// After so many cases that no witness could answer, only small ones are drawn.
constexpr std::size_t most_lost = 20;
constexpr double most_choosing_seconds = 60;
// Beyond the first, only short cases are drawn.
constexpr std::size_t ample_drawn_bytes = std::size_t{256} << 20;
constexpr std::size_t most_set_bytes = std::size_t{1} << 30;
// The ranked cases of a set have the streams below this one.
constexpr std::uint64_t first_stream = std::uint64_t{1} << 40;

class CandidateDraw : public Candidates {
 public:
  CandidateDraw(const Problem& problem, const TestSetPlan& plan, std::span<const TestCase> taken)
      : domain_(*problem.domain),
        plan_(plan),
        constants_(hunt::constants_in({problem.reference->program()})),
        answerer_(problem, plan.jobs),
        finder_(problem) {
    for (const TestCase& each : taken) seen_.insert(fingerprint(each.input));
  }

  // First fresh ones, and then variants of the strongest, which find what chance seldom does.
  void draw_short(std::size_t count) {
    const std::size_t spare = std::min(count * short_draws_per_case, most_spare_draws);
    if (const auto all = domain_.all_cases(count + spare)) {
      draw(all->size(), [&](std::size_t i, Random&) { return (*all)[i]; });
      return;
    }
    draw(count, [&](std::size_t i, Random& random) { return fresh(i, random); });
    const Stopwatch clock;
    const auto has_time = [&] { return clock.seconds() < most_choosing_seconds; };
    if (!domain_.abilities().takes_size) {
      draw(std::min(count, spare), [&](std::size_t i, Random& r) { return fresh(count + i, r); });
      return;
    }
    constexpr std::size_t rounds = 8;
    for (std::size_t round = 0; round < rounds && has_time(); ++round) {
      const std::vector<std::size_t> parents =
          strongest_first(short_ones.cases, std::min<std::size_t>(count, 60) / 2 + 1);
      const std::size_t first = count + round * spare / rounds;
      draw(spare / rounds, [&](std::size_t i, Random& random) -> std::optional<Case> {
        if (!has_time()) return std::nullopt;
        if (round < rounds / 2 || i % 4 == 0 || parents.empty()) return fresh(first + i, random);
        return domain_.mutate(short_ones.cases[random.pick(parents)].as_case(), random);
      });
    }
    if (has_time()) return;
    plan_.listener.note(
        "the reference is slow, so fewer cases were tried. This seed may give another set next "
        "time");
  }

  // Smaller sizes stand in where the largest cannot be answered.
  void draw_long(std::size_t count) {
    if (!domain_.abilities().takes_size) return;
    for (Size size = largest_size; size > modest_size; --size) {
      const std::size_t before = long_ones.cases.size();
      const std::size_t corners = std::min(domain_.corner_count(), count);
      const auto corner = [&](std::size_t first) {
        return [&, first](std::size_t i, Random& random) {
          return bytes_ > ample_drawn_bytes ? std::nullopt
                                            : domain_.corner(first + i, random, size);
        };
      };
      const std::size_t plain = std::min(corners, plain_corners);
      if (before < count) {
        draw(plain, corner(0), true);
        draw(corners - plain, corner(plain));
      }
      // A case of a large size may still have a short list, or small numbers.
      draw(before < count ? count : count / 8,
           [&](std::size_t, Random& random) -> std::optional<Case> {
             if (bytes_ > ample_drawn_bytes || lost > most_lost * (largest_size + 1 - size))
               return std::nullopt;
             Case one = domain_.generate_with(constants_, random, size);
             if (one.text.size() > most_short_bytes) return one;
             return domain_.generate_sized(random, size);
           });
    }
  }

  // Makes up for repeats, and for cases that could not be answered.
  void draw_until(std::size_t count) {
    for (std::size_t barren = 0; size() < count && barren < most_barren_draws;) {
      const std::size_t before = size();
      draw(draws_at_once, [&](std::size_t i, Random& r) { return fresh(streams_used_ + i, r); });
      barren = size() == before ? barren + draws_at_once : 0;
    }
  }

 private:
  [[nodiscard]] std::size_t size() const {
    return short_ones.cases.size() + long_ones.cases.size();
  }

  [[nodiscard]] Case fresh(std::size_t number, Random& random) const {
    // What a problem makes when left to itself takes in a folder's own generators.
    constexpr std::size_t small_in_a_series = 15;
    if (!domain_.abilities().takes_size) return domain_.generate_nth(random, number);
    if (number % 7 == 6) return domain_.generate_nth(random, number / 7 % small_in_a_series);
    Size size = short_sizes[number % short_sizes.size()];
    if (short_lost_ > most_lost) size = std::min(size, 2);
    if (const std::size_t corners = domain_.corner_count(); number % 7 == 3 && corners > 0) {
      if (auto corner = domain_.corner(number / 7 % corners, random, size)) return *corner;
    }
    if (number % 7 == 5) return domain_.generate_with(constants_, random, size);
    return domain_.generate_sized(random, size);
  }

  // Each draw has a random stream of its own, so threads change nothing.
  void draw(std::size_t count, const std::function<std::optional<Case>(std::size_t, Random&)>& make,
            bool is_planned = false) {
    const std::uint64_t first = first_stream + streams_used_;
    for (std::size_t done = 0; done < count; done += draws_at_once) {
      plan_.listener.progress(fmt::format("choosing among {} cases", size()));
      std::vector<std::optional<Case>> made(std::min(count - done, draws_at_once));
      parallel_for(plan_.jobs, made.size(), [&](std::uint64_t i) {
        Random random(plan_.seed, first + done + i);
        made[i] = make(done + i, random);
      });
      std::vector<Case> inputs;
      for (std::optional<Case>& each : made) {
        if (!each || !seen_.insert(fingerprint(each->text)).second) continue;
        inputs.push_back(std::move(*each));
      }
      keep_answered(std::move(inputs), is_planned);
    }
    streams_used_ += count;
  }

  void keep_answered(std::vector<Case> inputs, bool is_planned) {
    const std::vector<std::optional<std::string>> answers = answerer_.first_answers(inputs);
    std::vector<std::vector<std::uint32_t>> features(inputs.size());
    parallel_for(plan_.jobs, inputs.size(), [&](std::uint64_t i) {
      if (answers[i]) features[i] = finder_.of(inputs[i], *answers[i]);
    });
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const std::optional<std::string>& answer = answers[i];
      const bool is_long = is_planned || inputs[i].text.size() > most_short_bytes;
      if (!answer) {
        ++lost;
        short_lost_ += is_long ? 0 : 1;
        continue;
      }
      CandidateGroup& group = is_long ? long_ones : short_ones;
      if (is_planned) group.planned.push_back(group.cases.size());
      bytes_ += inputs[i].text.size();
      group.answers.push_back(fingerprint(*answer));
      group.cases.push_back({.input = std::move(inputs[i].text),
                             .features = std::move(features[i]),
                             .origin = std::move(inputs[i].origin)});
    }
    if (bytes_ > most_set_bytes) {
      throw Error(fmt::format("{} cases already take {} MB; ask for fewer with --count", size(),
                              bytes_ >> 20));
    }
  }

  const Domain& domain_;
  const TestSetPlan& plan_;
  Constants constants_;
  Answerer answerer_;
  FeatureFinder finder_;
  std::unordered_set<std::uint64_t> seen_;
  std::uint64_t streams_used_ = 0;
  std::size_t bytes_ = 0;
  std::size_t short_lost_ = 0;
};

}  // namespace

Candidates draw_candidates(const Problem& problem, const TestSetPlan& plan, std::size_t count,
                           std::size_t long_count, std::span<const TestCase> taken) {
  CandidateDraw drawn(problem, plan, taken);
  drawn.draw_long(long_count);
  drawn.draw_short(count);
  drawn.draw_until(count);
  return std::move(static_cast<Candidates&>(drawn));
}

}  // namespace crosscheck
