// A game in progress that tells what each move meets in each direction, which neither solver does.
#pragma once

#include <array>
#include <vector>

#include "crosscheck/judge/othello.hpp"

namespace crosscheck::othello {

inline constexpr int direction_count = 8;
inline constexpr int longest_flip = side - 2;
// Only the four centre squares, which are never empty, have room to flip in more.
inline constexpr int most_directions = 5;
inline constexpr int log_symmetries = 4;

constexpr bool on_board(Square square) {
  return square.row >= 0 && square.row < side && square.col >= 0 && square.col < side;
}

// In reading order.
constexpr int number_of(Square square) { return square.row * side + square.col; }
inline constexpr auto all_squares = [] {
  std::array<Square, std::size_t{side} * side> squares;
  for (int i = 0; i < side * side; ++i) squares[i] = {i / side, i % side};
  return squares;
}();

// Directions go clockwise from up.
inline constexpr std::array<Square, direction_count> offsets = {
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

// The result may be off the board.
constexpr Square away(Square square, int direction, int distance) {
  return {square.row + distance * offsets[direction].row,
          square.col + distance * offsets[direction].col};
}

constexpr Disc rival(Disc player) { return player == Disc::black ? Disc::white : Disc::black; }

// The unbroken run of the other colour next to a square, and what comes after it.
struct Line {
  enum class End : std::uint8_t { own_disc, gap, edge };

  [[nodiscard]] int flips() const { return end == End::own_disc ? length : 0; }

  std::int8_t length = 0;
  End end = End::edge;
};

struct Placement {
  [[nodiscard]] int flips() const;
  [[nodiscard]] int directions() const;

  Square square;
  std::array<Line, direction_count> lines;
};

class Playthrough {
 public:
  explicit Playthrough(Rules rules);
  // Plays the first `moves` squares of the log, but for those that are illegal when their turn
  // comes.
  Playthrough(Rules rules, const Log& log, int moves);

  [[nodiscard]] const Log& log() const { return log_; }
  [[nodiscard]] Disc at(Square square) const { return grid_[square.row][square.col]; }
  [[nodiscard]] Disc player() const { return player_; }
  [[nodiscard]] int passes() const { return passes_; }
  [[nodiscard]] int discs(Disc colour) const;
  [[nodiscard]] int black_lead() const { return discs(Disc::black) - discs(Disc::white); }
  // Whether neither player could move, even with a pass.
  [[nodiscard]] bool over() const { return !can_move(player_) && !can_move(rival(player_)); }

  // What the player would meet from there.
  [[nodiscard]] Placement look(Square square) const;
  // In reading order. Under the judge's rules there is none where the player would have to pass.
  [[nodiscard]] std::vector<Placement> legal_moves() const;
  [[nodiscard]] std::vector<Playthrough> one_move_on() const;
  // False, with nothing changed, if the move is illegal.
  bool play(Square square);

  // The log so far, less the last moves if the rules forbid the tie that they leave.
  [[nodiscard]] Log valid_log() const;

 private:
  [[nodiscard]] Line line(Disc player, Square square, int direction) const;
  [[nodiscard]] bool is_legal(Disc player, Square square) const;
  [[nodiscard]] bool can_move(Disc player) const;

  Rules rules_;
  Grid grid_;
  Log log_;
  Disc player_ = Disc::black;
  int passes_ = 0;
  int last_untied_ = 0;
};

// One of the symmetries of the start position; 0 changes nothing.
Square turned(Square square, int symmetry);
Log turned(Log log, int symmetry);

}  // namespace crosscheck::othello
