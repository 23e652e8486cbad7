#include <bit>

#include "crosscheck/engine/cpu.hpp"
#include "crosscheck/engine/othello.hpp"

namespace crosscheck::othello::engine {
namespace {

Ending replay_one(const Log& log, Rules rules) {
  Position position = start();
  bool black_to_move = true;
  Ending ending{};
  for (const Square square : log) {
    if (legal_moves(position) == 0) {
      if (legal_moves(pass(position)) == 0)
        ending.foul = Foul::game_over;
      else if (rules == Rules::judge)
        ending.foul = Foul::pass;
      if (ending.foul) break;
      position = pass(position);
      black_to_move = !black_to_move;
    }
    const std::optional<Position> next = play(position, square);
    if (!next) {
      ending.foul = (position.player | position.opponent) & bit(square) ? Foul::occupied
                                                                        : Foul::flips_nothing;
      break;
    }
    position = *next;
    black_to_move = !black_to_move;
    ++ending.moves_played;
  }
  if (!black_to_move) position = pass(position);
  ending.black = position.player;
  ending.white = position.opponent;
  const int lead = std::popcount(ending.black) - std::popcount(ending.white);
  ending.leader = lead > 0 ? Disc::black : Disc::white;
  if (lead == 0) ending.leader = Disc::none;
  if (lead == 0 && !ending.foul && rules == Rules::judge) ending.foul = Foul::tie;
  return ending;
}

void replay_many(std::span<const Log> logs, Rules rules, Ending* endings) {
  for (const Log& log : logs) *endings++ = replay_one(log, rules);
}

std::size_t read_tidy(std::string_view text, Log& log) try {
  Scanner in(text);
  log = read_log(in);
  return in.offset();
} catch (const InputError&) {
  return 0;
}

constexpr std::array<Kernel, 1> all_kernels = {
    {{"portable", read_tidy, flips, replay_one, replay_many}}};

}  // namespace

std::span<const Kernel> kernels() { return {all_kernels.data(), cpu::best_level() + 1}; }

const Kernel& selected_kernel() {
  static const Kernel& kernel = all_kernels[cpu::selected_level()];
  return kernel;
}

Result replay(const Log& log, Rules rules) {
  return to_result(selected_kernel().replay(log, rules));
}

}  // namespace crosscheck::othello::engine
