#include "crosscheck/harness/testset/coverage.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <unordered_map>

#include "crosscheck/harness/guard/watch.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck {
namespace {

// What covering something is worth the first time, the second time, and so on. No list rises.
using Worths = std::array<std::int64_t, 8>;
constexpr Worths mistake_worths = {1 << 24, 4096, 2048, 1024, 512, 384, 256, 128};
constexpr Worths class_worths = {65536, 512, 128, 32, 8, 4, 2, 1};
constexpr Worths relative_worths = {65536};
constexpr Worths feature_worths = {1024, 160, 48, 16, 8, 4, 2, 1};

// A bug is likelier to hide behind one of four features than behind one of four hundred, so a
// feature's weight falls with the square root of its family's size. Integers keep it portable.
constexpr int full_weight = 256;
int weight_in_family(int size) {
  constexpr int typical_size = 64;
  int weight = 4 * full_weight;
  while (weight > 1 && 1LL * weight * weight * size > typical_size * full_weight * full_weight) {
    --weight;
  }
  return weight;
}

// A map from features to numbers. It meets tens of millions, for which a std::unordered_map is too
// slow, so it looks first in a table of the latest ones.
class FeatureNumbers {
 public:
  // A new feature gets the number `next`.
  std::uint32_t of(std::uint32_t feature, std::uint32_t next) {
    std::optional<Entry>& latest = latest_[feature * 0x9E3779B1 >> (32 - slot_bits)];
    if (!latest || latest->first != feature) latest = *all.try_emplace(feature, next).first;
    return latest->second;
  }

  std::unordered_map<std::uint32_t, std::uint32_t> all;

 private:
  using Entry = std::pair<std::uint32_t, std::uint32_t>;
  static constexpr int slot_bits = 17;

  std::vector<std::optional<Entry>> latest_{std::size_t{1} << slot_bits};
};

// How often each mistake, class and feature has been covered.
class Tally {
 public:
  explicit Tally(std::span<const Profile> cases) : goals_of_(cases.size()) {
    std::unordered_map<std::string_view, std::uint32_t> mistakes;
    std::unordered_map<std::string_view, std::uint32_t> classes;
    std::unordered_map<std::uint32_t, std::uint32_t> relatives;
    FeatureNumbers features;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      std::vector<std::uint32_t>& goals = goals_of_[i];
      const auto enter = [&](std::uint32_t number, const Worths& worths) {
        if (number == goals_.size()) goals_.push_back({worths});
        goals.push_back(number);
      };
      const auto enter_all = [&](const auto& keys, auto& numbers, const Worths& worths) {
        for (const auto& key : keys)
          enter(numbers.try_emplace(key, goals_.size()).first->second, worths);
      };
      enter_all(cases[i].catches, mistakes, mistake_worths);
      enter_all(cases[i].classes, classes, class_worths);
      enter_all(cases[i].rare_relatives, relatives, relative_worths);
      goals.reserve(goals.size() + cases[i].features.size());
      for (const std::uint32_t feature : cases[i].features) {
        enter(features.of(feature, goals_.size()), feature_worths);
      }
    }
    weigh(features.all);
    for (const Goal& goal : goals_) worths_.push_back(goal.worth());
  }

  [[nodiscard]] std::int64_t gain(std::size_t place) const {
    std::int64_t sum = 0;
    for (const std::uint32_t number : goals_of_[place]) sum += worths_[number];
    return sum;
  }

  void take(std::size_t place) {
    for (const std::uint32_t number : goals_of_[place]) {
      Goal& goal = goals_[number];
      if (!goal.worths_left.empty()) goal.worths_left = goal.worths_left.subspan(1);
      worths_[number] = goal.worth();
    }
  }

 private:
  struct Goal {
    [[nodiscard]] std::int64_t worth() const {
      return worths_left.empty() ? 0 : weight * worths_left.front();
    }

    std::span<const std::int64_t> worths_left;
    int weight = full_weight;
  };

  void weigh(const std::unordered_map<std::uint32_t, std::uint32_t>& features) {
    constexpr int family_shift = 24;
    std::array<int, 256> sizes{};
    for (const auto& [feature, number] : features) ++sizes[feature >> family_shift];
    std::array<int, 256> weights{};
    std::ranges::transform(sizes, weights.begin(), weight_in_family);
    for (const auto& [feature, number] : features) {
      goals_[number].weight = weights[feature >> family_shift];
    }
  }

  std::vector<std::vector<std::uint32_t>> goals_of_;
  std::vector<Goal> goals_;
  std::vector<std::int64_t> worths_;  // Of the goals, close together for gain().
};

struct Bid {
  // Of two equal gains, the earlier case wins.
  friend bool operator<(Bid a, Bid b) {
    return a.gain != b.gain ? a.gain < b.gain : a.place > b.place;
  }

  std::int64_t gain;
  std::size_t place;
};

bool contains(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

// The engine is what a set may come to test, so it has a say only where nothing else can answer.
std::string trusted_answer(const Problem& problem, const Case& input) {
  const auto& solver = reference_affords(problem, input.text) ? problem.reference : problem.engine;
  return with_origin(input, [&] { return solver(input.text); });
}

bool is_caught(const Problem& problem, const Mistake<Problem::Input>& mistake,
               std::string_view input, std::string_view answer) {
  const std::string output = mistake.solve(input);
  return output != answer && !problem.check(input, output, answer).accepted();
}

}  // namespace

Profile profile_of(const Problem& problem, Case input) {
  std::vector<std::string> catches = mistakes_caught(problem, input);
  Profile profile = traits_of(problem, std::move(input));
  profile.catches = std::move(catches);
  return profile;
}

Profile traits_of(const Problem& problem, Case input) {
  const Problem::Traits& traits = problem.traits;
  Profile profile = {.input = std::move(input.text), .origin = std::move(input.origin)};
  if (traits.classify) profile.classes = traits.classify(profile.input);
  for (const auto* features : {&traits.features, &traits.fine_features}) {
    if (*features)
      std::ranges::copy((*features)(profile.input), std::back_inserter(profile.features));
  }
  return profile;
}

std::vector<std::string> mistakes_caught(const Problem& problem, const Case& input) {
  std::vector<std::string> names;
  if (problem.mistakes.empty()) return names;
  const std::string answer = trusted_answer(problem, input);
  for (const auto& mistake : problem.mistakes) {
    if (is_caught(problem, mistake, input.text, answer)) names.push_back(mistake.name);
  }
  return names;
}

void mark_rare_relatives(const Problem& problem, std::span<Profile> strongest, int jobs) {
  constexpr std::size_t first_few = 40;
  constexpr std::size_t enough_catchers = 8;
  if (!problem.relatives) return;
  std::vector<std::string> answers(strongest.size());
  parallel_for(jobs, answers.size(), [&](std::uint64_t i) {
    answers[i] = trusted_answer(problem, strongest[i].as_case());
  });
  const std::vector<Mistake<Problem::Input>> relatives = problem.relatives();
  std::vector<std::vector<std::size_t>> catchers(relatives.size());
  parallel_for(jobs, relatives.size(), [&](std::uint64_t relative) {
    std::vector<std::size_t>& places = catchers[relative];
    for (std::size_t i = 0; i < strongest.size() && places.size() < enough_catchers; ++i) {
      if (is_caught(problem, relatives[relative], strongest[i].input, answers[i]))
        places.push_back(i);
      if (places.size() == 2 && i < first_few) {
        places.clear();
        return;
      }
    }
  });
  for (std::uint32_t relative = 0; relative < relatives.size(); ++relative) {
    for (const std::size_t i : catchers[relative]) strongest[i].rare_relatives.push_back(relative);
  }
}

// This is the lazy greedy method of set cover. A gain never rises, so one that was worked out
// earlier is an upper bound, and only the greatest needs a second look.
std::vector<std::size_t> strongest_first(std::span<const Profile> cases, std::size_t count) {
  Tally tally(cases);
  std::priority_queue<Bid> bids;
  for (std::size_t place = 0; place < cases.size(); ++place) bids.push({tally.gain(place), place});

  std::vector<std::size_t> chosen;
  while (chosen.size() < count && !bids.empty()) {
    const Bid bid = bids.top();
    bids.pop();
    if (const std::int64_t gain = tally.gain(bid.place); gain < bid.gain) {
      bids.push({gain, bid.place});
    } else {
      tally.take(bid.place);
      chosen.push_back(bid.place);
    }
  }
  return chosen;
}

std::vector<std::string_view> Gaps::closed_by(const Profile& profile) const {
  std::vector<std::string_view> closed;
  for (const std::string& name : profile.catches) {
    if (contains(mistakes, name)) closed.emplace_back(name);
  }
  for (const std::string& name : profile.classes) {
    if (contains(classes, name)) closed.emplace_back(name);
  }
  return closed;
}

void Gaps::close(const Profile& profile) {
  std::erase_if(classes, [&](const std::string& name) { return contains(profile.classes, name); });
  std::erase_if(mistakes, [&](const std::string& name) { return contains(profile.catches, name); });
}

}  // namespace crosscheck
