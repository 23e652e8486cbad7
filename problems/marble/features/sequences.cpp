// Wins that a plausible pruning rule would lose: those that do an unlikely thing early or late,
// many times, or many times running. And wins that a wrong count of such tilts would let in.
#include <algorithm>
#include <span>
#include <utility>

#include "crosscheck/problems/marble/features/families.hpp"
#include "crosscheck/problems/marble/motion.hpp"

namespace crosscheck::marble {
namespace {

// The tilts that the win has made so far, the latest last.
struct History {
  [[nodiscard]] const Motion& latest() const { return motions.back(); }
  [[nodiscard]] bool repeats_tilt(std::size_t ago) const {
    return steps.size() > ago && steps[steps.size() - 1 - ago].tilt == steps.back().tilt;
  }
  // How often the marble has left the cell where it now stands.
  [[nodiscard]] int returns(Roll Motion::* marble) const {
    const Roll& now = latest().*marble;
    if (now.length() == 0) return 0;
    return std::ranges::count_if(motions, [&](const Motion& earlier) {
      return (earlier.*marble).from == now.to && (earlier.*marble).length() > 0;
    });
  }

  std::span<const Step> steps;
  std::span<const Motion> motions;
};

constexpr std::size_t habit_count = 19;

// Whether the latest tilt shows each of the habits that a rule might count.
std::array<bool, habit_count> habits(const History& history, Cell hole) {
  const Roll& red = history.latest().red;
  const Roll& blue = history.latest().blue;
  const Tilt tilt = history.steps.back().tilt;
  const auto approach = [hole](Roll roll) {
    return Roll::distance(roll.from, hole) - Roll::distance(roll.to, hole);
  };
  return {red.length() == 0,
          blue.length() == 0,
          red.length() == 1,
          history.latest().collision == Collision::red_stops_blue,
          history.latest().collision == Collision::blue_stops_red,
          Roll::distance(red.to, blue.to) == 1,
          approach(red) < 0,
          approach(red) <= 0,
          approach(blue) > 0,
          Roll::distance(blue.to, hole) < Roll::distance(red.to, hole),
          history.returns(&Motion::red) > 0,
          history.returns(&Motion::red) > 1,
          history.returns(&Motion::blue) > 0,
          history.repeats_tilt(2),
          history.repeats_tilt(4),
          tilt == Tilt::left,
          tilt == Tilt::right,
          tilt == Tilt::up,
          tilt == Tilt::down};
}

// The moments that stand out are the first two tilts, the last two, and those around the limit.
void add_timing(List& list, int habit, int done, int tilts) {
  if (done <= 2) list.add(Family::timing, habit, 0, done);
  if (tilts - done < 2) list.add(Family::timing, habit, 1, tilts - done);
  if (done >= judge_tilt_limit - 1 && done <= judge_tilt_limit + 1) {
    list.add(Family::timing, habit, 2, done);
  }
}

void add_last_tilts(List& list, std::span<const Step> steps) {
  constexpr std::size_t remembered = 4;
  if (steps.size() < remembered) return;
  int word = 0;
  for (const Step step : steps.last(remembered)) word = 4 * word + number(step.tilt);
  list.add(Family::long_turn, word);
}

// The marbles come to stand much as they once did: swapped, shifted, or one on the other's cell.
void add_echoes(List& list, const History& history) {
  const Cell red = history.latest().red.to;
  const Cell blue = history.latest().blue.to;
  for (const Motion& earlier : history.motions) {
    const Cell old_red = earlier.red.from;
    const Cell old_blue = earlier.blue.from;
    const int when = &earlier == history.motions.data() ? 0 : 1 + (&earlier == &history.latest());
    const bool shifted = red.row - old_red.row == blue.row - old_blue.row &&
                         red.col - old_red.col == blue.col - old_blue.col;
    const int likeness = (red == old_blue) + 2 * (blue == old_red) + 4 * shifted;
    if (likeness > 0) list.add(Family::echo, likeness, when, number(history.steps.back().tilt) / 2);
  }
}

std::vector<Motion> motions_of(const Survey& survey) {
  std::vector<Motion> motions;
  motions.reserve(survey.path.size());
  for (const Step step : survey.path) motions.emplace_back(survey, step);
  return motions;
}

}  // namespace

void add_sequences(List& list, const Survey& survey) {
  const std::vector<Motion> motions = motions_of(survey);
  std::array<int, habit_count> tally{};
  std::array<int, habit_count> streak{};
  std::array<int, habit_count> longest{};
  std::array<int, 2> rolled{};
  int last_done = 0;
  for (const Step step : survey.needed) {
    const int done = survey.positions[step.from].depth + 1;
    if (std::exchange(last_done, done) != done - 1) streak = {};
    const History history{std::span(survey.path).first(done), std::span(motions).first(done)};
    const std::array shown = habits(history, survey.board.hole);
    for (int habit = 0; habit < std::ssize(shown); ++habit) {
      streak[habit] = shown[habit] ? streak[habit] + 1 : 0;
      if (!shown[habit]) continue;
      ++tally[habit];
      longest[habit] = std::max(longest[habit], streak[habit]);
      add_timing(list, habit, done, *survey.fewest);
    }
    add_last_tilts(list, history.steps);
    if (done <= 2 * judge_tilt_limit && done < survey.fewest) add_echoes(list, history);
    rolled[0] += history.latest().red.length();
    rolled[1] += history.latest().blue.length();
  }
  for (int habit = 0; habit < std::ssize(tally); ++habit) {
    list.add_ladder(Family::tally, tally[habit], habit);
    list.add_ladder(Family::streak, longest[habit], habit);
  }
  list.add_ladder(Family::tally, rolled[0], habit_count);
  list.add_ladder(Family::tally, rolled[1], habit_count + 1);
}

// A solution that leaves some tilts uncounted finds a win that is just too long.
void add_overlong_win(List& list, const Survey& survey, Question question) {
  if (survey.wins() || !survey.fewest || *survey.fewest - question.tilt_limit > 2) return;
  const int over = *survey.fewest - question.tilt_limit;
  const Survey unlimited(survey.board, boj_15653);
  const std::span<const Step> path = unlimited.path;
  const std::vector<Motion> motions = motions_of(unlimited);
  std::array<int, habit_count> tally{};
  for (std::size_t done = 1; done <= path.size(); ++done) {
    const std::array shown =
        habits({path.first(done), std::span(motions).first(done)}, survey.board.hole);
    for (int habit = 0; habit < std::ssize(shown); ++habit) {
      if (!shown[habit]) continue;
      if (++tally[habit] == over) list.add(Family::too_long, habit, over);
      if (over == 1 && (done == 1 || done + 1 >= path.size())) {
        list.add(Family::too_long_end, habit, static_cast<int>(done));
      }
    }
  }
  constexpr int positions_a_step = 100;
  if (over == 1)
    list.add_steps(Family::too_long_search, survey.searched, positions_a_step,
                   number(path.back().tilt));
}

}  // namespace crosscheck::marble
