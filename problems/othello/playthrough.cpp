#include "crosscheck/problems/othello/playthrough.hpp"

#include <algorithm>

#include "crosscheck/reference/othello.hpp"

namespace crosscheck::othello {

int Placement::flips() const {
  int total = 0;
  for (const Line line : lines) total += line.flips();
  return total;
}

int Placement::directions() const {
  return std::ranges::count_if(lines, [](Line line) { return line.flips() > 0; });
}

Playthrough::Playthrough(Rules rules) : rules_(rules), grid_(reference::start()) {}

Playthrough::Playthrough(Rules rules, const Log& log, int moves) : Playthrough(rules) {
  for (int i = 0; i < moves; ++i) play(log.moves[i]);
}

int Playthrough::discs(Disc colour) const {
  int total = 0;
  for (const auto& row : grid_) total += std::ranges::count(row, colour);
  return total;
}

Line Playthrough::line(Disc player, Square square, int direction) const {
  for (std::int8_t length = 0;; ++length) {
    square = away(square, direction, 1);
    if (!on_board(square)) return {length, Line::End::edge};
    if (at(square) == Disc::none) return {length, Line::End::gap};
    if (at(square) == player) return {length, Line::End::own_disc};
  }
}

bool Playthrough::is_legal(Disc player, Square square) const {
  if (at(square) != Disc::none) return false;
  for (int direction = 0; direction < direction_count; ++direction) {
    if (line(player, square, direction).flips() > 0) return true;
  }
  return false;
}

bool Playthrough::can_move(Disc player) const {
  return std::ranges::any_of(all_squares, [&](Square square) { return is_legal(player, square); });
}

Placement Playthrough::look(Square square) const {
  Placement move{square};
  for (int direction = 0; direction < direction_count; ++direction) {
    move.lines[direction] = line(player_, square, direction);
  }
  return move;
}

std::vector<Placement> Playthrough::legal_moves() const {
  std::vector<Placement> moves;
  moves.reserve(max_moves / 2);
  for (const Square square : all_squares) {
    if (at(square) != Disc::none) continue;
    if (const Placement move = look(square); move.flips() > 0) moves.push_back(move);
  }
  return moves;
}

std::vector<Playthrough> Playthrough::one_move_on() const {
  std::vector<Playthrough> games;
  for (const Placement& move : legal_moves()) games.emplace_back(*this).play(move.square);
  return games;
}

bool Playthrough::play(Square square) {
  if (!is_legal(player_, square)) return false;
  const Placement move = look(square);
  for (int direction = 0; direction < direction_count; ++direction) {
    for (int distance = 0; distance <= move.lines[direction].flips(); ++distance) {
      const Square taken = away(square, direction, distance);
      grid_[taken.row][taken.col] = player_;
    }
  }
  log_.push_back(square);
  if (black_lead() != 0) last_untied_ = log_.size;
  if (rules_ == Rules::full && !can_move(rival(player_)) && can_move(player_)) {
    ++passes_;
  } else {
    player_ = rival(player_);
  }
  return true;
}

Log Playthrough::valid_log() const {
  Log log = log_;
  if (rules_ == Rules::judge) log.size = last_untied_;
  return log;
}

Square turned(Square square, int symmetry) {
  if ((symmetry & 1) != 0) std::swap(square.row, square.col);
  return (symmetry & 2) != 0 ? Square(side - 1 - square.row, side - 1 - square.col) : square;
}

Log turned(Log log, int symmetry) {
  for (Square& square : log.moves) square = turned(square, symmetry);
  return log;
}

}  // namespace crosscheck::othello
