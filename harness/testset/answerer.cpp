#include "crosscheck/harness/testset/answerer.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "crosscheck/harness/guard/watch.hpp"
#include "crosscheck/harness/support/parallel.hpp"

namespace crosscheck {

std::optional<Answer> answer_to_write(const Problem& problem, const Case& input) {
  return with_origin(input, [&] {
    return settled_answer(problem, input.text, Patience::time_limit, Purpose::write);
  });
}

std::vector<std::optional<std::string>> Answerer::first_answers(std::span<const Case> inputs) {
  std::vector<std::optional<std::string>> answers(inputs.size());
  const auto try_all = [&](std::vector<std::size_t> places) {
    std::erase_if(places,
                  [&](auto at) { return !reach_.is_worth_trying(Extent::of(inputs[at].text)); });
    parallel_for(jobs_, places.size(), [&](std::uint64_t i) {
      const Case& input = inputs[places[i]];
      answers[places[i]] = with_origin(
          input, [&] { return first_answer(problem_, input.text, Patience::time_limit); });
    });
    std::ranges::sort(places, {}, [&](std::size_t at) { return std::pair(!answers[at], at); });
    for (const std::size_t at : places) {
      reach_.learn(Extent::of(inputs[at].text),
                   answers[at] ? Reach::Cost::cheap : Reach::Cost::lost, 0);
    }
  };
  // The short cases go first, and one of each length goes ahead of its like.
  std::map<std::size_t, std::vector<std::size_t>> by_length;
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    by_length[std::bit_width(inputs[at].text.size()) / 2].push_back(at);
  }
  for (auto& [length, places] : by_length) {
    std::ranges::sort(places, {},
                      [&](std::size_t at) { return std::pair(inputs[at].text.size(), at); });
    try_all({places.front()});
    try_all({places.begin() + 1, places.end()});
  }
  return answers;
}

}  // namespace crosscheck
