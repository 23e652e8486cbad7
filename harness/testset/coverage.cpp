#include "crosscheck/harness/testset/coverage.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <unordered_map>

namespace crosscheck {
namespace {

// What covering something is worth the first time, the second time, and so on. No list rises.
using Worths = std::array<std::int64_t, 8>;
constexpr Worths mistake_worths = {1 << 24, 4096, 2048, 1024, 512, 384, 256, 128};
constexpr Worths class_worths = {65536, 512, 128, 32, 8, 4, 2, 1};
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

// How often each mistake, class and feature has been covered.
class Tally {
 public:
  explicit Tally(std::span<const Profile> cases) : goals_of_(cases.size()) {
    std::unordered_map<std::string_view, std::uint32_t> mistakes;
    std::unordered_map<std::string_view, std::uint32_t> classes;
    std::unordered_map<std::uint32_t, std::uint32_t> features;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      enter(goals_of_[i], cases[i].catches, mistakes, mistake_worths);
      enter(goals_of_[i], cases[i].classes, classes, class_worths);
      enter(goals_of_[i], cases[i].features, features, feature_worths);
    }
    weigh(features);
  }

  [[nodiscard]] std::int64_t gain(std::size_t place) const {
    std::int64_t sum = 0;
    for (const std::uint32_t number : goals_of_[place]) {
      const Goal& goal = goals_[number];
      if (!goal.worths_left.empty()) sum += goal.weight * goal.worths_left.front();
    }
    return sum;
  }

  void take(std::size_t place) {
    for (const std::uint32_t number : goals_of_[place]) {
      auto& left = goals_[number].worths_left;
      if (!left.empty()) left = left.subspan(1);
    }
  }

 private:
  struct Goal {
    std::span<const std::int64_t> worths_left;
    int weight = full_weight;
  };

  template <class Keys, class Numbers>
  void enter(std::vector<std::uint32_t>& goals, const Keys& keys, Numbers& numbers,
             const Worths& worths) {
    for (const auto& key : keys) {
      const auto [entry, is_new] = numbers.try_emplace(key, goals_.size());
      if (is_new) goals_.push_back({worths});
      goals.push_back(entry->second);
    }
  }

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

}  // namespace

Profile profile_of(const Problem& problem, std::string input) {
  Profile profile = traits_of(problem, std::move(input));
  profile.catches = mistakes_caught(problem, profile.input);
  return profile;
}

Profile traits_of(const Problem& problem, std::string input) {
  Profile profile{.classes = problem.classify(input), .features = problem.features(input)};
  const std::vector<std::uint32_t> fine = problem.fine_features(input);
  profile.features.insert(profile.features.end(), fine.begin(), fine.end());
  profile.input = std::move(input);
  return profile;
}

std::vector<std::string> mistakes_caught(const Problem& problem, std::string_view input) {
  std::vector<std::string> names;
  if (problem.mistakes.empty()) return names;
  const std::string answer = problem.engine(input);
  for (const auto& mistake : problem.mistakes) {
    const std::string output = mistake.solve(input);
    if (output != answer && !problem.check(input, output, answer).accepted()) {
      names.push_back(mistake.name);
    }
  }
  return names;
}

// A gain never rises, so a stale bid is an upper bound and only the top one needs a second look.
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

Gaps all_gaps(const Problem& problem) {
  Gaps gaps;
  for (const CaseClass& each : problem.classes) gaps.classes.push_back(each.name);
  for (const auto& mistake : problem.mistakes) gaps.mistakes.push_back(mistake.name);
  return gaps;
}

}  // namespace crosscheck
