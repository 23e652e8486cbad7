#include <algorithm>

#include "crosscheck/problems/othello/description.hpp"
#include "crosscheck/problems/othello/playthrough.hpp"

namespace crosscheck::othello {
namespace {

// Every game of up to this many moves is tried: there are 316.
constexpr int opening_moves = 4;

bool simpler(const Log& a, const Log& b) {
  if (a.size != b.size) return a.size < b.size;
  return std::ranges::lexicographical_compare(a, b, {}, number_of, number_of);
}

// The shortest first.
std::vector<Playthrough> openings(const Playthrough& start) {
  std::vector<Playthrough> games{start};
  for (std::size_t next = 0; games[next].log().size < opening_moves; ++next) {
    for (const Playthrough& longer : games[next].one_move_on()) games.push_back(longer);
  }
  return games;
}

// Plays the log's squares from number `first` on, each as soon as it is legal.
Playthrough replayed(Playthrough game, const Log& log, int first) {
  const auto play = [&game](Square square) { return game.play(square); };
  while (std::any_of(log.begin() + std::min(first, log.size), log.end(), play)) {
  }
  return game;
}

}  // namespace

std::vector<Log> shrink_steps(const Log& log, Rules rules) {
  std::vector<Log> steps;
  const auto offer = [&](const Playthrough& game) {
    const Log step = game.valid_log();
    if (step.size > 0 && simpler(step, log)) steps.push_back(step);
  };

  std::vector<Playthrough> prefixes;
  prefixes.reserve(log.size);
  for (int moves = 0; moves < log.size; ++moves) prefixes.emplace_back(rules, log, moves);

  std::ranges::for_each(prefixes, offer);
  for (int cut = 0; cut < log.size; ++cut) {
    for (const int dropped : {4, 2, 1}) offer(replayed(prefixes[cut], log, cut + dropped));
  }
  for (const Playthrough& prefix : prefixes) std::ranges::for_each(prefix.one_move_on(), offer);
  for (int symmetry = 1; symmetry < log_symmetries; ++symmetry) {
    offer(Playthrough(rules, turned(log, symmetry), log.size));
  }
  for (const Playthrough& opening : openings(Playthrough(rules))) {
    offer(opening);
    // The last move is often the one that matters, so try to get there sooner.
    if (log.size > 0) offer(replayed(opening, log, log.size - 1));
  }
  // Another move in place of three, and then the rest.
  for (int cut = 0; cut + 3 < log.size; ++cut) {
    for (const Playthrough& game : prefixes[cut].one_move_on()) offer(replayed(game, log, cut + 3));
  }
  return steps;
}

}  // namespace crosscheck::othello
