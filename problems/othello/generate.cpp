#include "crosscheck/problems/othello/generate.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "crosscheck/harness/choices/climb.hpp"
#include "crosscheck/problems/embedded.hpp"
#include "crosscheck/problems/othello/playthrough.hpp"

namespace crosscheck::othello {
namespace {

// False if the player has no move. The first legal square of a shuffle is as likely as any other.
bool play_at_random(Playthrough& game, Random& random) {
  std::array<Square, side * side> empty;
  std::size_t count = 0;
  for (const Square square : all_squares) {
    if (game.at(square) == Disc::none) empty[count++] = square;
  }
  for (; count > 0; --count) {
    std::swap(empty[random.below(count)], empty[count - 1]);
    if (game.play(empty[count - 1])) return true;
  }
  return false;
}

Playthrough played_on(Playthrough game, int length, Random& random) {
  while (game.log().size < length && play_at_random(game, random)) {
  }
  return game;
}

Playthrough taken_back(const Playthrough& game, int moves, Rules rules) {
  return {rules, game.log(), std::max(0, game.log().size - moves)};
}

// Plays the last few moves anew until an ending scores 0.
template <class Score>
Log best_ending(int length, Random& random, Rules rules, Score score) {
  const auto ended_anew = [&](const Playthrough& game) {
    return played_on(taken_back(game, random.between(2, 12), rules), length, random);
  };
  const Playthrough start = played_on(Playthrough(rules), length, random);
  return climb(start, 40, ended_anew, score, 0).valid_log();
}

struct ScoredGame {
  Playthrough game;
  int score = -1;  // Of its last move.
};

// Looks through a few games for the legal move that scores most. The log ends with that move or
// soon after it, so that its flips show in the answer.
template <class Score>
Log best_move(int enough, Random& random, Rules rules, Score score) {
  const auto best_of_another_game = [&](ScoredGame best) {
    Playthrough game = taken_back(best.game, random.between(3, 16), rules);
    do {
      for (const Placement& move : game.legal_moves()) {
        if (score(move) <= best.score) continue;
        best = {game, score(move)};
        best.game.play(move.square);
      }
    } while (play_at_random(game, random));
    return best;
  };
  const Playthrough best = climb(ScoredGame{Playthrough(rules)}, 8, best_of_another_game,
                                 std::mem_fn(&ScoredGame::score), enough)
                               .game;
  const int length = best.log().size + (random.percent(50) ? 0 : random.between(1, 8));
  return played_on(best, length, random).valid_log();
}

Log aim_short(Random& random, Rules rules) {
  const int length = random.between(1, 6);
  return played_on(Playthrough(rules), length, random).valid_log();
}

Log aim_full(Random& random, Rules rules) {
  return best_ending(max_moves, random, rules,
                     [](const Playthrough& game) { return game.log().size - max_moves; });
}

// A full board has an even number of discs, so its closest result is a lead of two or a draw.
Log aim_close(Random& random, Rules rules) {
  const int length = random.percent(25) ? max_moves : random.between(3, max_moves);
  int margin = 1;
  if (length % 2 == 0) margin = rules == Rules::full && random.percent(60) ? 0 : 2;
  const int lead = random.percent(50) ? margin : -margin;
  return best_ending(length, random, rules, [lead](const Playthrough& game) {
    return -std::abs(game.black_lead() - lead);
  });
}

// The judge's logs stop where a player must pass, and the others go on.
Log aim_pass(Random& random, Rules rules) {
  const Log stuck = best_ending(max_moves, random, Rules::judge,
                                [](const Playthrough& game) { return game.over() ? -1 : 0; });
  const int length = random.between(stuck.size, max_moves);
  return played_on(Playthrough(rules, stuck, stuck.size), length, random).valid_log();
}

Log aim_long_flip(Random& random, Rules rules) {
  const int direction = random.between(0, direction_count - 1);
  return best_move(longest_flip, random, rules,
                   [direction](const Placement& move) { return move.lines[direction].flips(); });
}

Log aim_long_unclosed_line(Random& random, Rules rules) {
  const int direction = random.between(0, direction_count - 1);
  const Line::End end = random.percent(50) ? Line::End::gap : Line::End::edge;
  return best_move(longest_flip + (end == Line::End::edge), random, rules,
                   [=](const Placement& move) {
                     return move.lines[direction].end == end ? move.lines[direction].length : 0;
                   });
}

Log aim_many_directions(Random& random, Rules rules) {
  return best_move(most_directions, random, rules,
                   [](const Placement& move) { return move.directions(); });
}

Log aim_many_flips(Random& random, Rules rules) {
  return best_move(max_moves, random, rules, [](const Placement& move) { return move.flips(); });
}

Log aim_near_record(Random& random, Rules rules) {
  const Log record = random.pick(hard_cases());
  const Log log = turned(record, random.between(0, log_symmetries - 1));
  return random.percent(65) ? log : mutate(log, random, rules);
}

// An aim that is listed twice is taken twice as often.
constexpr std::array aims = {
    generate_uniform,    aim_short,      aim_full,      aim_full,        aim_close,
    aim_close,           aim_close,      aim_close,     aim_near_record, aim_pass,
    aim_long_flip,       aim_long_flip,  aim_long_flip, aim_many_flips,  aim_long_unclosed_line,
    aim_many_directions, aim_near_record};

}  // namespace

const std::vector<Log>& hard_cases() {
  static const std::vector<Log> logs = read_stored(embedded_file("corpus/hard/games.in"), read_log);
  return logs;
}

Log generate(Random& random, Rules rules) { return random.pick(aims)(random, rules); }

Log generate_uniform(Random& random, Rules rules) {
  const int length = random.between(1, max_moves);
  return played_on(Playthrough(rules), length, random).valid_log();
}

Log mutate(const Log& log, Random& random, Rules rules) {
  const int choice = random.between(0, 4);
  const Log source = choice == 0 ? turned(log, random.between(1, log_symmetries - 1)) : log;
  const int kept = choice < 2 ? log.size : random.between(0, log.size);
  Playthrough game(rules, source, kept);
  if (choice == 1 || choice == 2) {
    const int length = random.between(kept, max_moves) + 1;
    game = played_on(game, length, random);
  } else if (choice == 3) {
    // One other move, then as much of the old game as is still legal.
    play_at_random(game, random);
    for (const Square square : source) game.play(square);
  }
  return played_on(game, 1, random).valid_log();
}

}  // namespace crosscheck::othello
