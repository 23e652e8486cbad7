#include "crosscheck/problems/othello/lockstep.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "crosscheck/reference/othello.hpp"

namespace crosscheck::othello {
namespace {

using engine::Bitboard;

// The sweeps spend much of their time here, so a row goes at once. Precondition of the trick: each
// byte is below 0x80, so adding 0x7F carries into its top bit, and no further, unless it is zero.
// The product then gathers those top bits.
Bitboard discs_of(const Grid& grid, Disc colour) {
  constexpr std::uint64_t ones = 0x0101'0101'0101;
  constexpr std::uint64_t gather = 0x0002'0408'1020'4081;
  Bitboard discs = 0;
  for (int row = 0; row < side; ++row) {
    std::uint64_t bytes = 0;
    for (int col = 0; col < side; ++col) {
      bytes |= std::uint64_t{static_cast<std::uint8_t>(grid[row][col])} << 8 * col;
    }
    const std::uint64_t unlike = bytes ^ ones * static_cast<std::uint8_t>(colour);
    const std::uint64_t alike = ~(unlike + ones * 0x7F) & ones * 0x80;
    discs |= (alike * gather >> 56) << engine::index_of({row, 0});
  }
  return discs;
}

std::string as_text(Bitboard squares) {
  std::string text;
  for (int index = 0; index < 64; ++index) {
    if ((squares >> index & 1) != 0) text += " " + print_square(engine::square_of(index));
  }
  return text.empty() ? " none" : text;
}

std::string as_text(const std::optional<engine::Position>& position) {
  if (!position) return " illegal";
  return fmt::format(" the mover has{}, the other has{}", as_text(position->opponent),
                     as_text(position->player));
}

std::string as_text(const engine::Ending& ending) {
  constexpr std::array fouls = {"game over", "pass", "occupied", "flips nothing", "tie"};
  return fmt::format("{} moves played, foul: {}, leader: {}, B has{}, W has{}", ending.moves_played,
                     ending.foul ? fouls.at(static_cast<std::size_t>(*ending.foul)) : "none",
                     static_cast<char>(ending.leader), as_text(ending.black),
                     as_text(ending.white));
}

template <class Value>
std::string difference_at(const PairedPosition& paired, const std::string& what,
                          const Value& expected, std::string_view solver, const Value& got) {
  return fmt::format("{}, with {} to move on\n{}reference:{}\n{}:{}", what,
                     static_cast<char>(paired.player), print_grid(paired.grid), as_text(expected),
                     solver, as_text(got));
}

// `after` is what the reference makes of the move.
Difference compare_flips(const PairedPosition& paired, Square square,
                         const std::optional<Grid>& after, Kernels kernels) {
  const Bitboard expected =
      after ? discs_of(*after, paired.player) ^ paired.position.player ^ engine::bit(square) : 0;
  for (const engine::Kernel& kernel : kernels) {
    const Bitboard got = kernel.flips(paired.position, square);
    if (got == expected) continue;
    return difference_at(paired, "the discs that " + print_square(square) + " flips", expected,
                         kernel.name, got);
  }
  return std::nullopt;
}

Difference compare_move(const PairedPosition& paired, Square square,
                        const std::optional<Grid>& after, Kernels kernels) {
  std::optional<engine::Position> expected;
  if (after) expected = PairedPosition(*after, rival(paired.player)).position;
  if (const auto got = engine::play(paired.position, square); got != expected) {
    return difference_at(paired, "the move " + print_square(square), expected, "engine", got);
  }
  if (paired.grid[square.row][square.col] != Disc::none) return std::nullopt;
  return compare_flips(paired, square, after, kernels);
}

// Passes are made under either rules, since the answers show who refuses them.
Difference compare_moves(const Log& log, Kernels kernels) {
  PairedPosition paired(reference::start(), Disc::black);
  for (const Square square : log) {
    std::optional<Grid> after = reference::play(paired.grid, paired.player, square);
    if (!after && !reference::can_move(paired.grid, paired.player)) {
      if (auto difference = compare_all_moves(paired, kernels)) return difference;
      paired = paired.after_pass();
      after = reference::play(paired.grid, paired.player, square);
    }
    if (!after) break;
    if (auto difference = compare_move(paired, square, after, kernels)) return difference;
    paired = PairedPosition(*after, rival(paired.player));
  }
  if (auto difference = compare_all_moves(paired, kernels)) return difference;
  return compare_all_moves(paired.after_pass(), kernels);
}

engine::Ending ending_of(const Result& result) {
  return {discs_of(result.grid, Disc::black), discs_of(result.grid, Disc::white),
          result.moves_played, result.leader, result.foul};
}

Difference compare_readers(const Log& log, Kernels kernels) {
  // The judge's format has no log without a move.
  if (log.size == 0) return std::nullopt;
  const std::string text = print_log(log);
  for (const engine::Kernel& kernel : kernels) {
    Log got;
    const std::size_t length = kernel.read_tidy(text, got);
    if (length == text.size() && std::ranges::equal(got, log)) continue;
    return fmt::format("the log read\nreference: {} bytes\n{}{}: {} bytes\n{}", text.size(), text,
                       kernel.name, length, length == 0 ? "" : print_log(got));
  }
  return std::nullopt;
}

}  // namespace

PairedPosition::PairedPosition(const Grid& discs, Disc to_move)
    : grid(discs),
      player(to_move),
      position{discs_of(discs, to_move), discs_of(discs, rival(to_move))} {}

PairedPosition PairedPosition::after_pass() const { return {grid, rival(player)}; }

void PairedPosition::put(Square square, Disc disc) {
  const Bitboard bit = engine::bit(square);
  grid[square.row][square.col] = disc;
  position.player = (position.player & ~bit) | (disc == player ? bit : 0);
  position.opponent = (position.opponent & ~bit) | (disc == rival(player) ? bit : 0);
}

Difference compare_flips(const PairedPosition& paired, Square square, Kernels kernels) {
  return compare_flips(paired, square, reference::play(paired.grid, paired.player, square),
                       kernels);
}

Difference compare_all_moves(const PairedPosition& paired, Kernels kernels) {
  Bitboard legal = 0;
  for (const Square square : all_squares) {
    const std::optional<Grid> after = reference::play(paired.grid, paired.player, square);
    if (auto difference = compare_move(paired, square, after, kernels)) return difference;
    if (after) legal |= engine::bit(square);
  }
  const Bitboard got = engine::legal_moves(paired.position);
  if (got == legal) return std::nullopt;
  return difference_at(paired, "the legal moves", legal, "engine", got);
}

std::optional<Mismatch> compare_answers(std::span<const Log> logs, Rules rules, Kernels kernels) {
  std::vector<engine::Ending> expected;
  expected.reserve(logs.size());
  for (const Log& log : logs) expected.push_back(ending_of(reference::replay(log, rules)));

  std::vector<engine::Ending> together;
  for (const engine::Kernel& kernel : kernels) {
    together.assign(logs.size(), {});
    kernel.replay_many(logs, rules, together.data());
    for (std::size_t i = 0; i < logs.size(); ++i) {
      const engine::Ending alone = kernel.replay(logs[i], rules);
      if (alone == expected[i] && together[i] == expected[i]) continue;
      return Mismatch{
          i,
          fmt::format("the game under the {0} rules\nreference: {1}\n{2}, one game: {3}\n{2}, many "
                      "games: {4}",
                      rules == Rules::judge ? "judge's" : "full", as_text(expected[i]), kernel.name,
                      as_text(alone), as_text(together[i]))};
    }
  }
  return std::nullopt;
}

Difference compare_steps(const Log& log, Rules rules, Kernels kernels) {
  if (auto difference = compare_moves(log, kernels)) return difference;
  if (auto mismatch = compare_answers({&log, 1}, rules, kernels)) return mismatch->difference;
  return compare_readers(log, kernels);
}

}  // namespace crosscheck::othello
