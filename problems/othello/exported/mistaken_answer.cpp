// Othello as most solutions play it: collect the discs along each direction, and flip them if the
// line turns out to be closed.
#include <array>
#include <bitset>
#include <cstddef>
#include <utility>

#include "crosscheck/problems/othello/exported/mistakes.hpp"

namespace crosscheck::othello {
namespace {

// A square is the number row * side + column.
constexpr int square_count = side * side;
using Squares = std::bitset<square_count>;

struct Heading {
  int rows;
  int cols;
};

// Clockwise from the top.
constexpr std::array<Heading, 8> compass = {
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

class MistakenGame {
 public:
  MistakenGame(MistakeId mistake, const Parameters& parameters)
      : mistake_(mistake), parameters_(parameters) {
    white_.set(2 * side + 2).set(3 * side + 3);
    black_.set(2 * side + 3).set(3 * side + 2);
    if (is(MistakeId::start_colours_swapped)) std::swap(black_, white_);
  }

  void move(Square square) {
    const int at = is(MistakeId::row_and_column_swapped) ? square.col * side + square.row
                                                         : square.row * side + square.col;
    take(Squares().set(at));
    flip_around(at);
    ++moves_;
  }

  [[nodiscard]] std::string answer() const {
    std::string text;
    for (int at = 0; at < square_count; ++at) {
      text += symbol_at(at);
      if (at % side == side - 1) text += '\n';
    }
    return text + (black_wins() ? "Black\n" : "White\n");
  }

 private:
  [[nodiscard]] bool is(MistakeId mistake) const { return mistake_ == mistake; }
  [[nodiscard]] bool black_to_move() const { return moves_ % 2 == 0; }

  void take(Squares squares) {
    (black_to_move() ? black_ : white_) |= squares;
    (black_to_move() ? white_ : black_) &= ~squares;
  }

  void flip_around(int from) {
    Squares flipped;
    for (const int direction : parameters_.order) {
      if (overlooks(direction)) continue;
      const Squares line = line_to_flip(from, compass[direction]);
      take(line);
      flipped |= line;
      if (is(MistakeId::first_direction_only) && line.any()) return;
    }
    if (!is(MistakeId::chain_flips)) return;
    for (int at = 0; at < square_count; ++at) {
      if (flipped[at]) flip_around(at);
    }
  }

  [[nodiscard]] bool overlooks(int direction) const {
    if (is(MistakeId::no_diagonals)) return direction % 2 == 1;
    return is(MistakeId::one_diagonal_missed) && direction == parameters_.missed;
  }

  [[nodiscard]] bool in_bounds(int row, int col) const {
    const int at = row * side + col;
    if (is(MistakeId::line_wraps_round)) return at >= 0 && at < square_count;
    if (!is(MistakeId::last_row_unseen)) return row >= 0 && row < side && col >= 0 && col < side;
    return row >= parameters_.first_seen.row && row <= parameters_.last_seen.row &&
           col >= parameters_.first_seen.col && col <= parameters_.last_seen.col;
  }

  [[nodiscard]] Squares line_to_flip(int from, Heading heading) const {
    const Squares& own = black_to_move() ? black_ : white_;
    const Squares& other = black_to_move() ? white_ : black_;
    const int reach = is(MistakeId::longest_line_missed) ? parameters_.reach : square_count;
    Squares passed;
    Squares closed;
    for (int distance = 1; distance <= reach; ++distance) {
      const int row = from / side + distance * heading.rows;
      const int col = from % side + distance * heading.cols;
      if (!in_bounds(row, col)) return is(MistakeId::flips_to_edge) ? passed : closed;
      const int at = row * side + col;
      if (other[at]) {
        passed[at] = distance == 1 || !is(MistakeId::one_flip_per_direction);
      } else if (own[at]) {
        closed = passed;
        if (!is(MistakeId::flips_past_own_disc)) break;
      } else if (!is(MistakeId::flips_across_gap)) {
        break;
      }
    }
    return closed;
  }

  [[nodiscard]] char symbol_at(int at) const {
    if (black_[at]) return 'B';
    return white_[at] ? 'W' : '.';
  }

  [[nodiscard]] bool black_wins() const {
    if (is(MistakeId::last_mover_wins)) return !black_to_move();
    if (is(MistakeId::empty_counts_as_white)) return black_.count() > (~black_).count();
    // Black has placed one disc more than White exactly when it is White's turn.
    const std::size_t uncounted = is(MistakeId::placed_discs_uncounted) ? moves_ % 2 : 0;
    return black_.count() > white_.count() + uncounted;
  }

  MistakeId mistake_;
  Parameters parameters_;
  Squares black_;
  Squares white_;
  std::size_t moves_ = 0;
};

}  // namespace

std::string mistaken_answer(const Log& log, MistakeId mistake, const Parameters& parameters) {
  MistakenGame game(mistake, parameters);
  for (const Square square : log) game.move(square);
  return game.answer();
}

}  // namespace crosscheck::othello
