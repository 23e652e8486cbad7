#include "workloads.hpp"

#include <bit>

#include "crosscheck/engine/marble.hpp"
#include "crosscheck/engine/othello.hpp"
#include "crosscheck/harness/random.hpp"
#include "crosscheck/problems/marble/known_cases.hpp"

namespace crosscheck::bench {
namespace {

using marble::Board;
using marble::Cell;

Board random_board(Random& random, int side, int wall_percent) {
  Board board{.rows = side, .cols = side};
  std::vector<Cell> open;
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      const bool on_border = row % (side - 1) == 0 || col % (side - 1) == 0;
      if (on_border || random.percent(wall_percent)) {
        board.add_wall({row, col});
      } else {
        open.emplace_back(row, col);
      }
    }
  }
  if (open.size() < 3) return random_board(random, side, wall_percent);
  random.shuffle(open);
  board.hole = open[0];
  board.red = open[1];
  board.blue = open[2];
  return board;
}

Board standard_board(Random& random) { return random_board(random, 10, 25); }
Board small_board(Random& random) { return random_board(random, 5, 25); }
Board open_board(Random& random) { return random_board(random, 10, 0); }

Board unsolvable_board(Random& random) {
  for (;;) {
    const Board board = standard_board(random);
    if (!marble::engine::fewest_tilts(board, marble::no_tilt_limit)) return board;
  }
}

// There are only nine of these, so a branch predictor can learn them in part.
Board record_board(Random& random) {
  const int rows = random.between(8, 10);
  return marble::deepest_board({rows, random.between(8, 10)});
}

othello::Log finished_game(Random& random) {
  namespace engine = othello::engine;
  for (;;) {
    othello::Log log;
    engine::Position position = engine::start();
    while (engine::Bitboard moves = engine::legal_moves(position)) {
      for (auto skip = random.below(std::popcount(moves)); skip > 0; --skip) moves &= moves - 1;
      const othello::Square square = engine::square_of(std::countr_zero(moves));
      position = engine::play(position, square).value();
      log.push_back(square);
    }
    const bool is_tie = std::popcount(position.player) == std::popcount(position.opponent);
    if (engine::legal_moves(engine::pass(position)) == 0 && !is_tie) return log;
  }
}

template <auto Make>
auto many(std::size_t count) {
  Random random(1);
  std::vector<decltype(Make(random))> cases(count);
  for (auto& each : cases) each = Make(random);
  return cases;
}

}  // namespace

const std::array<Shape, 5> shapes = {{{"standard", many<standard_board>},
                                      {"small", many<small_board>},
                                      {"open", many<open_board>},
                                      {"unsolvable", many<unsolvable_board>},
                                      {"deepest", many<record_board>}}};

std::vector<othello::Log> finished_games(std::size_t count) { return many<finished_game>(count); }

}  // namespace crosscheck::bench
