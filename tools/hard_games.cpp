// Searches for Othello logs that random play hardly ever finds, and writes them to FOLDER/games.in
// with their answers in games.ans. The result is the same on every run.
#include <algorithm>
#include <cstdio>
#include <functional>

#include "crosscheck/engine/othello.hpp"
#include "crosscheck/harness/files.hpp"
#include "crosscheck/problems/othello/game.hpp"
#include "crosscheck/problems/othello/generate.hpp"

namespace crosscheck::othello {
namespace {

using Score = std::function<int(const Log&)>;

Log climb(const Score& score, Random& random) {
  constexpr int runs = 6;
  constexpr int steps = 6000;
  std::vector<Log> ends;
  for (int run = 0; run < runs; ++run) {
    Log log = generate_uniform(random, Rules::judge);
    for (int step = 0, best = score(log); step < steps; ++step) {
      const Log next = mutate(log, random, Rules::judge);
      if (const int value = score(next); value >= best) {
        log = next;
        best = value;
      }
    }
    ends.push_back(log);
  }
  return *std::ranges::max_element(ends, {}, score);
}

// The loser has as few discs as possible after that many moves.
Score wipe_out(int moves) {
  return [moves](const Log& log) {
    const Disc loser = moves % 2 == 0 ? Disc::black : Disc::white;
    return -Game(Rules::judge, log, log.size).discs(loser) - 2 * std::abs(log.size - moves);
  };
}

Score last_move_flips(Disc player) {
  return [player](const Log& log) {
    const Game game(Rules::judge, log, log.size - 1);
    return game.player() == player ? game.look(log.moves[log.size - 1]).flips() : 0;
  };
}

void search(const fs::path& folder) {
  std::vector<Score> goals{last_move_flips(Disc::black), last_move_flips(Disc::white)};
  for (const int moves : {9, 10, 13, 14, 19, 20, 25, 26, 31, 32}) goals.push_back(wipe_out(moves));
  Random random(1);
  std::string logs;
  std::string answers;
  for (const Score& goal : goals) {
    const Log log = climb(goal, random);
    logs += print_log(log);
    answers += print_answer(log, engine::replay(log, Rules::judge));
  }
  write_file(folder / "games.in", logs);
  write_file(folder / "games.ans", answers);
}

}  // namespace
}  // namespace crosscheck::othello

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw std::invalid_argument("usage: hard_games FOLDER");
    crosscheck::othello::search(argv[1]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
