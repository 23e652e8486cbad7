// The cases that the benchmarks run on. They are the same in every run.
#pragma once

#include <array>
#include <bit>
#include <string_view>
#include <vector>

#include "crosscheck/engine/marble.hpp"
#include "crosscheck/engine/othello.hpp"
#include "crosscheck/harness/random.hpp"
#include "crosscheck/problems/marble/known_cases.hpp"

namespace crosscheck::bench {

using marble::Board;
using marble::random_board;

inline Board standard_board(Random& random) { return random_board({10, 10}, 25, random); }
inline Board small_board(Random& random) { return random_board({5, 5}, 25, random); }
inline Board open_board(Random& random) { return random_board({10, 10}, 0, random); }

inline Board unsolvable_board(Random& random) {
  for (;;) {
    const Board board = standard_board(random);
    if (!marble::engine::fewest_tilts(board, marble::no_tilt_limit)) return board;
  }
}

// There are only 72 of these, so a branch predictor can learn them in part.
inline Board record_board(Random& random) {
  const int rows = random.between(8, 10);
  const Board board = marble::deepest_board({rows, random.between(8, 10)});
  return turned(board, random.below(marble::board_symmetries));
}

// Random legal moves until the game is over, with no pass and no tie.
inline othello::Log finished_game(Random& random) {
  namespace engine = othello::engine;
  for (;;) {
    othello::Log log;
    engine::Position position = engine::start();
    while (engine::Bitboard moves = engine::legal_moves(position)) {
      for (auto skip = random.below(std::popcount(moves)); skip > 0; --skip) moves &= moves - 1;
      const othello::Square square = engine::square_of(std::countr_zero(moves));
      position = *engine::play(position, square);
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

struct Shape {
  std::string_view name;
  std::vector<marble::Board> (*boards)(std::size_t count);
};

// The first is the one that the headline figures use: 10x10, with 25% of the inner cells wall.
inline constexpr std::array<Shape, 5> shapes = {{{"standard", many<standard_board>},
                                                 {"small", many<small_board>},
                                                 {"open", many<open_board>},
                                                 {"unsolvable", many<unsolvable_board>},
                                                 {"deepest", many<record_board>}}};

}  // namespace crosscheck::bench
