#include "crosscheck/problems/othello/encoding.hpp"

#include <algorithm>
#include <utility>

#include "crosscheck/reference/othello.hpp"

namespace crosscheck::othello {
namespace {

constexpr int square_count = side * side;
constexpr int discs_at_start = 4;

class Recording {
 public:
  // Plays the first legal move from the square that `byte` names, if there is any.
  bool play_from(std::uint8_t byte) {
    for (int step = 0; step < square_count; ++step) {
      const Square square = decode_square(byte % square_count + step);
      if (grid_[square.row][square.col] != Disc::none) continue;
      if (const auto next = reference::play(grid_, player_, square)) {
        grid_ = *next;
        log_.push_back(square);
        pass();
        return true;
      }
    }
    return false;
  }

  void pass() { std::swap(player_, opponent_); }

  [[nodiscard]] bool is_tied() const {
    int black = 0;
    for (const auto& row : grid_) black += std::ranges::count(row, Disc::black);
    return 2 * black == discs_at_start + log_.size;
  }

  [[nodiscard]] const Log& log() const { return log_; }

 private:
  Grid grid_ = reference::start();
  Disc player_ = Disc::black;
  Disc opponent_ = Disc::white;
  Log log_;
};

}  // namespace

Square decode_square(std::uint8_t byte) { return {byte % square_count / side, byte % side}; }

Log decode(std::span<const std::uint8_t> bytes, Rules rules) {
  Recording game;
  if (bytes.empty()) game.play_from(0);
  for (const std::uint8_t byte : bytes) {
    if (game.play_from(byte)) continue;
    game.pass();
    if (rules == Rules::judge || !game.play_from(byte)) break;
  }
  Log log = game.log();
  // A tie needs an even number of discs, so one move back is never a tie.
  if (rules == Rules::judge && game.is_tied()) --log.size;
  return log;
}

std::vector<std::uint8_t> encode(const Log& log) {
  std::vector<std::uint8_t> bytes;
  for (const Square square : log) bytes.push_back(square.row * side + square.col);
  return bytes;
}

}  // namespace crosscheck::othello
