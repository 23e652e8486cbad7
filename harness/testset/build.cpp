#include "crosscheck/harness/testset/build.hpp"

#include <algorithm>
#include <cctype>
#include <chrono>
#include <map>
#include <unordered_set>

#include <fmt/format.h>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/testset/answerer.hpp"
#include "crosscheck/harness/testset/mistakes.hpp"
#include "crosscheck/harness/testset/output_folder.hpp"
#include "crosscheck/harness/testset/spread.hpp"
#include "crosscheck/harness/verify.hpp"
#include "crosscheck/judge/escape.hpp"
#include "crosscheck/judge/input_error.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t batch_size = 500;
constexpr int first_batches = 3;
// The cases of one kind differ less, and take longer to find.
constexpr int request_batches = 3;
// A generator that gives nothing new in this many batches has run dry.
constexpr int most_barren_batches = 40;
constexpr std::size_t variants_of_starters = 3000;
constexpr int breeding_rounds = 2;
constexpr std::size_t variants_per_round = 1000;
constexpr std::size_t most_parents = 100;
constexpr std::size_t shortlist_step = 300;
constexpr int enough_catches = 4;
// Where cases are large, the candidates beyond those that are needed stop here.
constexpr std::size_t attempts_at_once = 50;
constexpr std::size_t ample_pool_bytes = std::size_t{64} << 20;

using Draw = std::function<std::optional<Case>(Random&)>;

// Distinct candidates. Each attempt has a random stream of its own, so threads change nothing.
class Pool {
 public:
  Pool(const Problem& problem, const TestSetPlan& plan) : problem_(problem), plan_(plan) {}

  [[nodiscard]] const std::vector<Profile>& cases() const { return cases_; }

  void add_attempts(std::size_t count, const Draw& attempt) {
    for (std::size_t done = 0; done < count && !is_full(); done += attempts_at_once) {
      std::vector<std::optional<Case>> inputs(std::min(attempts_at_once, count - done));
      parallel_for(plan_.jobs, inputs.size(), [&](std::uint64_t i) {
        Random random(plan_.seed, streams_used_ + i);
        inputs[i] = attempt(random);
      });
      streams_used_ += inputs.size();
      add(std::move(inputs));
    }
  }

  void add(std::vector<std::optional<Case>> inputs) {
    std::erase_if(inputs, [this](const auto& input) {
      return !input || !seen_.insert(fingerprint(input->text)).second;
    });
    std::vector<std::optional<Profile>> profiles(inputs.size());
    parallel_for(plan_.jobs, inputs.size(), [&](std::uint64_t i) {
      require_valid(inputs[i]->text);
      if (plan_.request && !plan_.request->is_met_by(inputs[i]->text)) return;
      profiles[i] = traits_of(problem_, std::move(*inputs[i]));
    });
    for (std::optional<Profile>& profile : profiles) {
      if (!profile) continue;
      bytes_ += profile->input.size();
      cases_.push_back(std::move(*profile));
    }
  }

 private:
  [[nodiscard]] bool is_full() const {
    return bytes_ > ample_pool_bytes && cases_.size() >= plan_.count;
  }

  void require_valid(const std::string& input) const {
    try {
      problem_.domain->validate(input);
    } catch (const InputError& error) {
      throw Error(fmt::format("the generator of {} made an invalid case: {}", problem_.name,
                              error.message(excerpt(input))));
    }
  }

  const Problem& problem_;
  const TestSetPlan& plan_;
  std::vector<Profile> cases_;
  std::unordered_set<std::uint64_t> seen_;
  std::size_t bytes_ = 0;
  std::uint64_t streams_used_ = 0;
};

// Without any of these, no case is known to be stronger than another.
bool can_rank(const Problem& problem, const Pool& pool) {
  return !problem.mistakes.empty() || !problem.traits.classes.empty() ||
         std::ranges::any_of(pool.cases(), [](const Profile& p) { return !p.features.empty(); });
}

[[noreturn]] void fall_short(std::size_t found, const TestSetPlan& plan, const std::string& why) {
  throw Error(
      fmt::format("found {} of the {} distinct cases asked for: {}", found, plan.count, why));
}

// The clock can only make this fail, so it has no say in what a set holds.
void fill(Pool& pool, const Problem& problem, const TestSetPlan& plan) {
  const auto start = std::chrono::steady_clock::now();
  const Draw attempt = [&](Random& random) -> std::optional<Case> {
    if (!plan.request) return problem.domain->generate_small(random);
    std::optional<std::string> text = plan.request->attempt(random);
    return text ? std::optional(Case{std::move(*text)}) : std::nullopt;
  };
  const int least_batches = plan.request ? request_batches : first_batches;
  int barren = 0;
  for (int batch = 0;
       pool.cases().size() < plan.count || (batch < least_batches && can_rank(problem, pool));
       ++batch) {
    const std::size_t before = pool.cases().size();
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    if (before < plan.count && plan.request && spent.count() > plan.request_seconds) {
      fall_short(before, plan, fmt::format("the time limit of {} s ran out", plan.request_seconds));
    }
    if (barren == most_barren_batches) return;
    pool.add_attempts(batch_size, attempt);
    barren = pool.cases().size() == before ? barren + 1 : 0;
  }
}

// The starters come from a search far longer than a user would wait for. Their variants keep much
// of that strength, and differ from seed to seed. A starter itself joins only for what they all
// lost.
void draw_on_starters(Pool& pool, const Problem& problem) {
  const std::vector<std::string> starters = problem.corpus.starters();
  if (starters.empty()) return;
  pool.add_attempts(variants_of_starters, [&](Random& random) -> std::optional<Case> {
    Case variant = problem.domain->mutate({random.pick(starters)}, random);
    if (std::ranges::count(starters, variant.text) > 0) return std::nullopt;
    return variant;
  });
  std::unordered_set<std::uint32_t> known;
  for (const Profile& each : pool.cases()) known.insert(each.features.begin(), each.features.end());
  std::vector<std::optional<Case>> missed;
  for (const std::string& starter : starters) {
    const std::size_t before = known.size();
    for (const std::uint32_t feature : traits_of(problem, {starter}).features)
      known.insert(feature);
    if (known.size() > before) missed.emplace_back(Case{starter});
  }
  pool.add(std::move(missed));
}

// The neighbours and mirror images of strong cases are often stronger still.
void breed(Pool& pool, const Problem& problem) {
  const std::vector<std::size_t> parents = strongest_first(pool.cases(), most_parents);
  if (parents.empty()) return;
  pool.add_attempts(variants_per_round, [&](Random& random) {
    return problem.domain->mutate(pool.cases()[random.pick(parents)].as_case(), random);
  });
}

// Runs the mistakes on the strongest cases, and on more only while one of them is seldom caught.
std::vector<Profile> shortlist(const Pool& pool, const Problem& problem, const TestSetPlan& plan) {
  const std::vector<std::size_t> ranking = strongest_first(pool.cases(), pool.cases().size());
  std::map<std::string, int> times_caught;
  const auto is_rare = [&](const auto& mistake) {
    return times_caught[mistake.name] < enough_catches;
  };
  std::vector<Profile> list;
  while (list.size() < ranking.size() &&
         (list.size() < plan.count || std::ranges::any_of(problem.mistakes, is_rare))) {
    const std::size_t first = list.size();
    list.resize(std::min(first + shortlist_step, ranking.size()));
    parallel_for(plan.jobs, list.size() - first, [&](std::uint64_t i) {
      Profile& profile = list[first + i] = pool.cases()[ranking[first + i]];
      profile.catches = mistakes_caught(problem, profile.as_case());
    });
    for (const Profile& profile : std::span(list).subspan(first)) {
      for (const std::string& name : profile.catches) ++times_caught[name];
    }
  }
  mark_rare_relatives(problem, std::span(list).first(std::min(list.size(), shortlist_step)),
                      plan.jobs);
  return list;
}

std::vector<Profile> candidates(const Problem& problem, const TestSetPlan& plan) {
  Pool pool(problem, plan);
  std::vector<std::optional<Case>> hard;
  for (std::string& text : problem.corpus.hard_cases()) hard.emplace_back(Case{std::move(text)});
  pool.add(std::move(hard));
  fill(pool, problem, plan);
  draw_on_starters(pool, problem);
  for (int round = 0; round < breeding_rounds && can_rank(problem, pool); ++round) {
    breed(pool, problem);
  }
  return shortlist(pool, problem, plan);
}

// Of a mistake or a class, for the name of a case.
std::string short_name(std::string_view name) {
  return name.find('/') == std::string_view::npos ? std::string(name)
                                                  : file_safe(fs::path(name).stem().native());
}

// Names a case for its most telling class, and for the other one that has named the fewest so far.
class Namer {
 public:
  std::string label(const TestCase& each) {
    if (!each.classes.empty()) {
      const auto others = std::span(each.classes).subspan(1);
      return each.classes.front() + (others.empty() ? "" : '-' + least_used(others));
    }
    if (!each.name.empty()) return each.name;
    return each.catches.empty() ? "case" : "catches-" + short_name(least_used(each.catches));
  }

 private:
  const std::string& least_used(std::span<const std::string> names) {
    const std::string& name =
        *std::ranges::min_element(names, {}, [this](const std::string& n) { return uses_[n]; });
    ++uses_[name];
    return name;
  }

  std::map<std::string, int> uses_;
};

void answer_all(std::vector<TestCase>& cases, const Problem& problem, int jobs) {
  parallel_for(jobs, cases.size(), [&](std::uint64_t i) {
    Answer answer = answer_to_write(problem, cases[i].as_case()).value();
    cases[i].answer = std::move(answer.text);
    cases[i].is_verified = answer.is_verified;
  });
}

std::vector<TestCase> strongest_cases(const Problem& problem, const TestSetPlan& plan) {
  const std::vector<Profile> pool = candidates(problem, plan);
  std::vector<TestCase> cases;
  for (const std::size_t place : strongest_first(pool, plan.count)) cases.push_back({pool[place]});
  answer_all(cases, problem, plan.jobs);
  return cases;
}

// Whether the harness, and not a generator that was written for the problem, picks the sizes.
bool needs_spreading(const Problem& problem, const TestSetPlan& plan) {
  return !plan.request && problem.domain->abilities().is_systematic;
}

// Whether the problem knows what makes a case strong.
bool has_aims(const Problem& problem) {
  const Problem::Traits& traits = problem.traits;
  return !problem.mistakes.empty() || traits.classify || traits.features || traits.fine_features ||
         !problem.corpus.starters().empty() || !problem.corpus.hard_cases().empty();
}

// First what is aimed at known mistakes, classes and features, and then cases of every size.
std::vector<TestCase> aimed_and_spread(const Problem& problem, const TestSetPlan& plan) {
  constexpr std::size_t least_trials = 20;
  std::vector<TestCase> cases;
  if (has_aims(problem) && plan.count > 1) {
    TestSetPlan half = plan;
    half.count /= 2;
    cases = strongest_cases(problem, half);
  }
  const std::vector<judging::Entry> wrong = wrong_entries(problem, known_gaps(problem).mistakes);
  const std::size_t wanted = std::max(plan.count - cases.size(), wrong.empty() ? 0 : least_trials);
  std::vector<TestCase> spread = spread_of_sizes(problem, plan, wanted, cases);
  for (TestCase& each : cases_against(problem, wrong, spread, plan)) {
    std::erase_if(spread, [&](const TestCase& other) { return other.input == each.input; });
    each.name.clear();
    cases.push_back(std::move(each));
  }
  std::ranges::move(spread, std::back_inserter(cases));
  cases.resize(std::min(cases.size(), plan.count));
  return cases;
}

// Each case closes the most gaps that are still open.
std::vector<TestCase> closing_cases(std::span<const Profile> pool, Gaps& gaps) {
  std::vector<TestCase> cases;
  while (!pool.empty()) {
    const Profile& best = *std::ranges::max_element(
        pool, {}, [&](const Profile& p) { return gaps.closed_by(p).size(); });
    const std::vector<std::string_view> closed = gaps.closed_by(best);
    if (closed.empty()) break;
    // The hash keeps the name apart from those that an earlier run gave to other cases.
    cases.push_back(
        {best, fmt::format("gap-{}-{:.8}", short_name(closed.front()), sha256(best.input))});
    gaps.close(best);
  }
  return cases;
}

}  // namespace

judging::Test test_of(const TestCase& each) {
  return {.name = each.name,
          .input = [&each] { return each.input; },
          .answer = [&each] { return each.answer; },
          .is_verified = true};
}

std::string file_safe(std::string_view name) {
  std::string safe(name);
  std::ranges::replace_if(
      safe, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_' && c != '.'; }, '-');
  return safe;
}

std::vector<TestCase> build_test_set(const Problem& problem, const TestSetPlan& plan) {
  const bool spreads = needs_spreading(problem, plan);
  std::vector<TestCase> cases =
      spreads ? aimed_and_spread(problem, plan) : strongest_cases(problem, plan);
  if (cases.size() < plan.count && (cases.empty() || !spreads || !plan.may_fall_short)) {
    fall_short(cases.size(), plan, "there seem to be no more");
  }
  const std::size_t digits = std::max<std::size_t>(3, std::to_string(plan.count).size());
  Namer namer;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    cases[i].name = fmt::format("{:0{}}-{}", i + 1, digits, namer.label(cases[i]));
  }
  return cases;
}

std::vector<TestCase> close_gaps(const Problem& problem, Gaps& gaps, const TestSetPlan& plan) {
  constexpr std::size_t trials = 40;
  if (gaps.empty()) return {};
  std::vector<Profile> pool;
  if (has_aims(problem)) pool = candidates(problem, {.count = 1, .jobs = plan.jobs});
  if (needs_spreading(problem, plan)) {
    const std::vector<TestCase> spread = spread_of_sizes(problem, plan, trials);
    const std::vector<TestCase> aimed =
        cases_against(problem, wrong_entries(problem, gaps.mistakes), spread, plan);
    pool.insert(pool.end(), aimed.begin(), aimed.end());
    pool.insert(pool.end(), spread.begin(), spread.end());
  }
  std::vector<TestCase> cases = closing_cases(pool, gaps);
  answer_all(cases, problem, plan.jobs);
  return cases;
}

}  // namespace crosscheck
