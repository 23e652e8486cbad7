#include "crosscheck/harness/testset/spread.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <unordered_set>

#include <fmt/format.h>

#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/testset/answerer.hpp"
#include "crosscheck/harness/testset/candidates.hpp"

namespace crosscheck {
namespace {

using AnswerUses = std::unordered_map<std::uint64_t, std::size_t>;

// A program that always prints one thing should score little: a quarter, or with few possible
// answers a little over its share.
std::size_t most_alike_in(const Candidates& candidates, std::size_t count) {
  std::unordered_set<std::uint64_t> answers;
  for (const CandidateGroup* group : {&candidates.short_ones, &candidates.long_ones}) {
    answers.insert(group->answers.begin(), group->answers.end());
  }
  return std::max(count / 4, 11 * count / (10 * answers.size() + 1)) + 1;
}

// The short or the long candidates, in the order in which a set should take them.
class Ranking {
 public:
  // The set should have an answer at most `most` times, and from these `most_own` times.
  Ranking(CandidateGroup& group, AnswerUses& uses, std::size_t most, std::size_t most_own)
      : group_(group), uses_(uses), most_(most), most_own_(most_own) {
    // The planned corners have the first claim, and take turns with those that add most features.
    for (const std::size_t place : group.planned) {
      if (claims_answer(place)) planned_.push_back(place);
    }
    std::size_t planned = 0;
    for (const std::size_t place : strongest_first(group.cases, group.cases.size())) {
      if (planned < planned_.size()) waiting_.push_back(planned_[planned++]);
      if (!is_planned(place)) waiting_.push_back(place);
    }
  }

  // Passes over the cases whose answer has had its share.
  Profile* take_varied() {
    while (!waiting_.empty()) {
      const std::size_t place = waiting_.front();
      waiting_.pop_front();
      if (is_planned(place) || claims_answer(place)) return &group_.cases[place];
      passed_over_.push_back(place);
    }
    return nullptr;
  }

  // The strongest of those whose answer the set has least often.
  Profile* take_any() {
    std::deque<std::size_t>& places = passed_over_.empty() ? waiting_ : passed_over_;
    if (places.empty()) return nullptr;
    const auto best = std::ranges::min_element(
        places, {}, [&](std::size_t place) { return uses_[group_.answers[place]]; });
    const std::size_t place = *best;
    places.erase(best);
    ++uses_[group_.answers[place]];
    return &group_.cases[place];
  }

 private:
  [[nodiscard]] bool is_planned(std::size_t place) const {
    return std::ranges::count(planned_, place) > 0;
  }

  bool claims_answer(std::size_t place) {
    const std::uint64_t answer = group_.answers[place];
    if (uses_[answer] >= most_ || own_uses_[answer] >= most_own_) return false;
    ++uses_[answer];
    ++own_uses_[answer];
    return true;
  }

  CandidateGroup& group_;
  AnswerUses& uses_;
  std::size_t most_;
  std::size_t most_own_;
  AnswerUses own_uses_;
  std::vector<std::size_t> planned_;
  std::deque<std::size_t> waiting_;
  std::deque<std::size_t> passed_over_;
};

// Mixes long and short cases evenly, so that the start of a set is a fair set too.
class Picker {
 public:
  // Long cases often share a trivial answer, and must leave room for short ones that have it.
  Picker(Candidates& candidates, std::size_t count, std::size_t long_count)
      : count_(count),
        long_count_(long_count),
        most_alike_(most_alike_in(candidates, count)),
        short_(candidates.short_ones, uses_, most_alike_, most_alike_),
        long_(candidates.long_ones, uses_, most_alike_, (most_alike_ + 1) / 2) {}

  // Null once there are no more.
  Profile* next() {
    constexpr std::size_t ample_bytes = std::size_t{128} << 20;
    Profile* chosen = nullptr;
    if (turn_++ * long_count_ % count_ < long_count_ && bytes_ < ample_bytes) {
      chosen = long_.take_varied();
    }
    if (chosen == nullptr) chosen = short_.take_varied();
    if (chosen == nullptr) chosen = short_.take_any();
    if (chosen == nullptr) chosen = long_.take_any();
    if (chosen != nullptr) bytes_ += chosen->input.size();
    return chosen;
  }

 private:
  std::size_t count_;
  std::size_t long_count_;
  std::size_t most_alike_;
  AnswerUses uses_;
  Ranking short_;
  Ranking long_;
  std::size_t turn_ = 0;
  std::size_t bytes_ = 0;
};

const char* size_name(std::string_view input) {
  if (input.size() < 1000) return "small";
  return input.size() < 100'000 ? "medium" : "large";
}

}  // namespace

std::vector<TestCase> spread_of_sizes(const Problem& problem, const TestSetPlan& plan,
                                      std::size_t count, std::span<const TestCase> taken) {
  if (count == 0) return {};
  const std::size_t long_count = std::min((2 * count + 4) / 5, 15 + count / 10);
  Candidates candidates = draw_candidates(problem, plan, count, long_count, taken);
  Picker picker(candidates, count, long_count);
  std::vector<TestCase> cases;
  // A case that came near the time limit may find no answer the second time.
  while (cases.size() < count) {
    plan.listener.progress(fmt::format("answering {} cases", count - cases.size()));
    std::vector<Case> inputs;
    while (cases.size() + inputs.size() < count) {
      Profile* const next = picker.next();
      if (next == nullptr) break;
      inputs.push_back({std::move(next->input), std::move(next->origin)});
    }
    if (inputs.empty()) break;
    std::vector<std::optional<Answer>> answers(inputs.size());
    parallel_for(plan.jobs, inputs.size(),
                 [&](std::uint64_t i) { answers[i] = answer_to_write(problem, inputs[i]); });
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      std::optional<Answer>& answer = answers[i];
      if (!answer) continue;
      const char* const name = size_name(inputs[i].text);
      cases.push_back({profile_of(problem, std::move(inputs[i])), name, std::move(answer->text),
                       answer->is_verified});
    }
  }
  if (candidates.lost > 0) {
    plan.listener.note(fmt::format(
        "the set does not reach the limits: the reference was too slow for {} of the cases drawn. "
        "Add a fast solution, such as engine.cpp, to answer those",
        candidates.lost));
  }
  return cases;
}

}  // namespace crosscheck
