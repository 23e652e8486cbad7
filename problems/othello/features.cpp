// A feature combines plain facts, such as a move's square and the number of discs that it flips.
// None describes a known mistake, since their job is to catch unknown ones.
#include "crosscheck/problems/othello/features.hpp"

#include <algorithm>
#include <cstdlib>

#include "crosscheck/problems/feature_list.hpp"
#include "crosscheck/problems/othello/playthrough.hpp"

namespace crosscheck::othello {
namespace {

using List = FeatureList<Family>;

constexpr int for_black(Disc disc) { return (disc == Disc::black) - (disc == Disc::white); }

template <class Visit>
void for_each_flipped(const Placement& move, Visit visit) {
  for (int direction = 0; direction < direction_count; ++direction) {
    for (int distance = 1; distance <= move.lines[direction].flips(); ++distance) {
      visit(away(move.square, direction, distance));
    }
  }
}

// A move, and the game just before it.
struct Turn {
  [[nodiscard]] int number() const { return before.log().size; }
  [[nodiscard]] bool black() const { return before.player() == Disc::black; }

  Playthrough before;
  Placement move;
};

// A log, move by move. Moves that are illegal when their turn comes are left out.
class History {
 public:
  History(const Log& log, Rules rules) : end_(rules) {
    turns_.reserve(log.size);
    for (const Square square : log) {
      const Turn turn{end_, end_.look(square)};
      if (!end_.play(square)) continue;
      turns_.push_back(turn);
      for_each_flipped(turn.move,
                       [&](Square flipped) { last_flip_[number_of(flipped)] = turn.number(); });
    }
  }

  [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
  [[nodiscard]] const Playthrough& end() const { return end_; }
  // Whether no later move flips the square.
  [[nodiscard]] bool settles(const Turn& turn, Square square) const {
    return last_flip_[number_of(square)] <= turn.number();
  }

 private:
  std::vector<Turn> turns_;
  Playthrough end_;
  std::array<int, side * side> last_flip_{};
};

enum Holder : std::uint8_t { nobody, opponent, mover, off_board };

Holder holder_of(const Turn& turn, Square square) {
  if (!on_board(square)) return off_board;
  if (turn.before.at(square) == Disc::none) return nobody;
  return turn.before.at(square) == turn.before.player() ? mover : opponent;
}

int neighbours_held_by(Holder holder, const Turn& turn, Square square) {
  int count = 0;
  for (int direction = 0; direction < direction_count; ++direction) {
    count += holder_of(turn, away(square, direction, 1)) == holder;
  }
  return count;
}

int shape_of(Line line) { return 3 * line.length + static_cast<int>(line.end); }

// Only lines whose last disc is never flipped again.
void add_lines(List& list, const History& history, const Turn& turn) {
  for (int direction = 0; direction < direction_count; ++direction) {
    const Line line = turn.move.lines[direction];
    if (line.length == 0 || !history.settles(turn, away(turn.move.square, direction, line.length)))
      continue;
    const bool flips = line.flips() > 0;
    list.add(flips ? Family::flip : Family::unclosed_line, number_of(turn.move.square), direction,
             2 * shape_of(line) + (flips && turn.black()));
  }
}

void add_result(List& list, const History& history) {
  if (history.turns().empty()) return;
  const Playthrough& end = history.end();
  int corners = 0;
  for (const int row : {0, side - 1}) {
    for (const int col : {0, side - 1}) corners += for_black(end.at({row, col}));
  }
  list.add_pairs(
      Family::result,
      std::to_array<int>({end.black_lead() > 0, end.log().size,
                          std::min(std::abs(end.black_lead()), 5), end.discs(Disc::black) / 3,
                          end.discs(Disc::white) / 3, 2 * end.passes() + end.over(), corners,
                          history.turns().back().before.black_lead() > 0}));
}

void add_move(List& list, const History& history, const Turn& turn) {
  const Placement& move = turn.move;
  bool all_flips_last = true;
  for_each_flipped(move, [&](Square disc) { all_flips_last &= history.settles(turn, disc); });
  if (all_flips_last) {
    list.add_pairs(
        Family::move,
        std::to_array<int>({number_of(move.square), turn.black(), move.flips(), move.directions(),
                            turn.number() / 4, neighbours_held_by(opponent, turn, move.square),
                            neighbours_held_by(nobody, turn, move.square)}));
  }
  // A score that miscounts one move names the wrong winner only after a close game.
  if (const int lead = history.end().black_lead(); std::abs(lead) <= 2) {
    list.add_pairs(Family::move_of_close_game,
                   std::to_array<int>({lead, number_of(move.square), turn.black(), move.flips(),
                                       move.directions()}));
  }
}

}  // namespace

std::vector<std::uint32_t> features(const Log& log, Rules rules) {
  const History history(log, rules);
  List list;
  for (const Turn& turn : history.turns()) add_lines(list, history, turn);
  add_result(list, history);
  return std::move(list).finish();
}

std::vector<std::uint32_t> fine_features(const Log& log, Rules rules) {
  const History history(log, rules);
  List list;
  for (const Turn& turn : history.turns()) add_move(list, history, turn);
  return std::move(list).finish();
}

}  // namespace crosscheck::othello
