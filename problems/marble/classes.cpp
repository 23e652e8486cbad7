#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/harness/support/counted.hpp"
#include "crosscheck/problems/class_list.hpp"
#include "crosscheck/problems/marble/description.hpp"
#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/problems/marble/events.hpp"
#include "crosscheck/problems/marble/terrain.hpp"

namespace crosscheck::marble {
namespace {

constexpr int most_named_tilts = judge_tilt_limit + 2;
constexpr int large_search = 300;
constexpr int late_win_limited = 200;
constexpr int late_win_unlimited = 500;

struct Facts : StateGraph {
  Facts(const Board& start, Question question)
      : StateGraph(start, question),
        late_win(question.tilt_limit == no_tilt_limit ? late_win_unlimited : late_win_limited) {}

  [[nodiscard]] bool ever(Target end) const {
    return std::ranges::any_of(positions, [end](const Position& position) {
      return std::ranges::count(position.targets, end) > 0;
    });
  }

  int late_win;
  Events events{*this};
};

using Definitions = ClassList<Facts>;

bool hole_is_walled_off(const Board& board) { return !are_joined(board, board.red, board.hole); }

void define_answers(Definitions& all) {
  for (int tilts = 1; tilts <= most_named_tilts; ++tilts) {
    all.add(fmt::format("tilts-{}", tilts), "needs exactly " + counted(tilts, "tilt"),
            [tilts](const Facts& f) { return f.fewest == tilts; });
  }
  all.add("deep", "needs 13 to 49 tilts",
          [](const Facts& f) { return f.fewest > most_named_tilts && f.fewest < 50; });
  all.add("very-deep", "needs 50 tilts or more", [](const Facts& f) { return f.fewest >= 50; });
  all.add("no-win-both-drop", "has no win, because blue drops whenever red does",
          [](const Facts& f) { return !f.fewest && f.ever(both_drop); });
  all.add("no-win-blue-drops", "has no win, because only blue can drop",
          [](const Facts& f) { return !f.fewest && !f.ever(both_drop) && f.ever(blue_drops); });
  all.add("no-win-walled-off", "has no win, because walls part red from the hole",
          [](const Facts& f) { return !f.fewest && hole_is_walled_off(f.board); });
  all.add("no-win-rolls-past", "has no win, because the marbles always miss the hole",
          [](const Facts& f) {
            return !f.fewest && !f.ever(both_drop) && !f.ever(blue_drops) &&
                   !hole_is_walled_off(f.board);
          });
  all.add("no-win-stuck", "has no win, because neither marble can move", [](const Facts& f) {
    return std::ranges::all_of(f.positions[0].targets, [](Target to) { return to == 0; });
  });
}

void define_events(Definitions& all) {
  const auto define = [&all](std::string name, std::string meaning, Event event, Tilt tilt = {}) {
    all.add(std::move(name), std::move(meaning),
            [=](const Facts& f) { return f.events.has(event, tilt); });
  };
  define("red-then-blue-drop", "has an early tilt in which blue follows red into the hole",
         Event::red_then_blue_drop);
  define("blue-then-red-drop", "has an early tilt in which red follows blue into the hole",
         Event::blue_then_red_drop);
  for (const Tilt tilt : all_tilts) {
    const char* way = std::array{"left", "right", "up", "down"}[static_cast<std::size_t>(tilt)];
    define(fmt::format("collision-{}", way),
           fmt::format("needs a tilt {} in which one marble stops the other", way),
           Event::collision, tilt);
    define(fmt::format("longest-roll-{}", way),
           fmt::format("needs a marble to roll seven cells {}", way), Event::longest_roll, tilt);
  }
  define("red-stays", "needs a tilt that moves only blue", Event::red_stays);
  define("red-returns", "needs red to come back to a cell where it stood", Event::red_returns);
  define("blue-returns", "needs blue to come back to a cell where it stood", Event::blue_returns);
  define("start-crossed", "needs a marble to roll over the other's first cell",
         Event::start_crossed);
  all.add("blue-drop-avoided", "has a win, and a tilt on the way to it that drops blue",
          [](const Facts& f) { return f.wins() && f.events.has(Event::blue_drop); });
}

void define_searches(Definitions& all) {
  all.add("large-search", fmt::format("reaches {} positions or more", large_search),
          [](const Facts& f) { return f.positions.size() >= large_search; });
  all.add("late-win",
          fmt::format("has a win after {} positions, or {} with no limit", late_win_limited,
                      late_win_unlimited),
          [](const Facts& f) { return f.wins() && f.searched >= f.late_win; });
  all.add("cramped", "needs at most 10 tilts, but at least its rows plus columns less two",
          [](const Facts& f) {
            return f.fewest >= f.board.rows + f.board.cols - 2 && f.fewest <= judge_tilt_limit;
          });
  all.add("single-path", "has a single shortest win of several tilts",
          [](const Facts& f) { return f.single_path && f.fewest > 1; });
  all.add("many-paths", "has several shortest wins",
          [](const Facts& f) { return f.wins() && !f.single_path; });
}

void define_shapes(Definitions& all) {
  const auto define = [&all](const char* name, const char* meaning, bool (*holds)(Size)) {
    all.add(name, meaning, [holds](const Facts& f) { return holds(size_of(f.board)); });
  };
  define("smallest", "has no room for a fourth thing", [](Size s) { return s.inner_cells() == 3; });
  define("one-row", "has a single inner row", [](Size s) { return s.rows == min_side; });
  define("one-column", "has a single inner column", [](Size s) { return s.cols == min_side; });
  define("largest", "is 10x10", [](Size s) { return s == Size{max_side, max_side}; });
  define("wide", "has more columns than rows", [](Size s) { return s.cols > s.rows; });
  define("tall", "has more rows than columns", [](Size s) { return s.rows > s.cols; });
}

const Definitions& definitions() {
  static const Definitions all = [] {
    Definitions list;
    for (const auto define : {define_answers, define_events, define_searches, define_shapes}) {
      define(list);
    }
    return list;
  }();
  return all;
}

}  // namespace

std::vector<CaseClass> classes() { return definitions().classes(); }

std::vector<std::string> classify(const Board& board, Question question) {
  return definitions().classify({board, question});
}

}  // namespace crosscheck::marble
