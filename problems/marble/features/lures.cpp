// Tilts that lose, but that would change the answer if the loss went unnoticed.
#include <algorithm>
#include <span>
#include <utility>

#include "crosscheck/engine/marble.hpp"
#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/problems/marble/features/families.hpp"
#include "crosscheck/problems/marble/motion.hpp"

namespace crosscheck::marble {
namespace {

constexpr int out_of_reach = engine::spot_count;

// For each spot, the tilts in which a lone marble gets from there to the hole.
std::array<int, engine::spot_count> lone_tilts(const Board& board, const engine::Stepper& stepper) {
  std::array<int, engine::spot_count> tilts{};
  tilts.fill(out_of_reach);
  tilts[stepper.hole()] = 0;
  for (bool changed = true; std::exchange(changed, false);) {
    for (const Cell cell : inner_cells(board)) {
      if (board.is_wall(cell)) continue;
      const engine::Spot spot = engine::spot_of(cell);
      for (const Tilt tilt : all_tilts) {
        // Of two marbles on one spot, it is blue that the stepper sets back.
        const int onward = tilts[stepper.tilt({spot, spot}, tilt).red] + 1;
        if (onward >= tilts[spot]) continue;
        tilts[spot] = onward;
        changed = true;
      }
    }
  }
  return tilts;
}

}  // namespace

void add_lures(List& list, const Survey& survey, Question question) {
  if (survey.tempting == 0) return;
  const Board& board = survey.board;
  const engine::Stepper stepper(board);
  const auto alone = lone_tilts(board, stepper);
  // A false win changes the answer if it takes no more tilts than this.
  const int most = survey.wins() ? *survey.fewest - 1 : question.tilt_limit;
  for (const Position& position : std::span(survey.positions).first(survey.tempting)) {
    const int when = std::min<int>(position.depth, judge_tilt_limit);
    const int blue_way = Roll::distance(position.blue, board.hole);
    for (const Tilt tilt : all_tilts) {
      if (position.after(tilt) == both_drop) {
        const int red_way = Roll::distance(position.red, board.hole);
        list.add(Family::false_win_depth, 0, red_way, blue_way);
        if (position.depth > 0 && !survey.wins()) list.add(Family::false_win_depth, 1, when);
      }
      if (position.after(tilt) != blue_drops) continue;
      const engine::Spot red =
          stepper.tilt({engine::spot_of(position.red), engine::spot_of(position.blue)}, tilt).red;
      if (alone[red] == out_of_reach || position.depth + 1 + alone[red] > most) continue;
      const bool same_lane = across(position.red, tilt) == across(position.blue, tilt);
      const bool red_stays = red == engine::spot_of(position.red);
      list.add(Family::win_without_blue, number(tilt), 0, blue_way);
      list.add(Family::win_without_blue, number(tilt), 1, 2 * same_lane + red_stays);
      list.add(Family::win_without_blue, number(tilt), 2, 2 * (when == 0) + (alone[red] == 1));
    }
  }
}

}  // namespace crosscheck::marble
