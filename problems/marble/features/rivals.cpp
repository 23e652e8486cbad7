// Longer wins that come to light before the shortest one, when the positions are taken in the order
// of their cells and not of their depth.
#include <algorithm>
#include <numeric>
#include <tuple>

#include "crosscheck/problems/marble/features/families.hpp"

namespace crosscheck::marble {
namespace {

// Lets each position learn from its neighbours, sweep after sweep, until the start has the answer.
void add_sweeps(List& list, const Survey& survey, const std::vector<int>& order, int way) {
  constexpr int unknown = 1 << 20;
  std::vector<int> to_win(order.size(), unknown);
  int sweeps_after_first_win = 0;
  int sweeps_after_last_news = 0;
  for (int sweeps = 0; to_win[0] != survey.fewest; ++sweeps) {
    // After so many sweeps, a win that is barely longer than their number may be taken for final.
    if (to_win[0] <= sweeps + 3) list.add(Family::rival_win, to_win[0] - sweeps, 4 + way);
    sweeps_after_first_win += to_win[0] != unknown;
    ++sweeps_after_last_news;
    for (const int from : order) {
      for (const Target to : survey.positions[from].targets) {
        if (to < red_drops) continue;
        const int tilts = to == red_drops ? 1 : to_win[to] + 1;
        if (tilts >= to_win[from]) continue;
        if (to_win[from] == unknown) sweeps_after_last_news = 0;
        to_win[from] = tilts;
      }
    }
  }
  list.add_steps(Family::rival_win, sweeps_after_first_win, 1, way);
  list.add_steps(Family::rival_win, sweeps_after_last_news, 1, 2 + way);
}

}  // namespace

void add_rivals(List& list, const Survey& survey, Question question) {
  // Beyond these the sweeps take too long.
  constexpr std::size_t most_positions = 300;
  constexpr int most_tilts = 25;
  if (!survey.wins() || question.format == Question::Format::can_win) return;
  if (survey.positions.size() > most_positions || survey.fewest > most_tilts) return;

  std::vector<int> order(survey.positions.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int place) {
    const Position& position = survey.positions[place];
    return std::tuple(position.red.row, position.red.col, position.blue.row, position.blue.col);
  });
  add_sweeps(list, survey, order, 0);
  std::ranges::reverse(order);
  add_sweeps(list, survey, order, 1);
}

}  // namespace crosscheck::marble
