// Plays a block of logs at once, bit-sliced. For CROSSCHECK_TARGET see lanes.hpp.
//
// A Slice holds one fact, such as "Black has square 9", with one bit for each game. A move in all
// games is then a fixed circuit of ANDs and ORs, with no shift, table or branch. The circuit knows
// no passes or fouls: it notices them, and those games are played again one by one.
#pragma once

#include <algorithm>

#include "crosscheck/engine/othello/replay.hpp"

namespace crosscheck::othello::engine {
namespace {

template <std::size_t VectorBytes>
class SlicedGames {
 public:
  static constexpr std::size_t most_games = 8 * VectorBytes;

  CROSSCHECK_TARGET void play(std::span<const Log> logs) {
    const int longest = load(logs);
    for (std::size_t index = 0; index < word_bits; ++index) {
      discs_[0][index] = Slice{} - (start().player >> index & 1);
      discs_[1][index] = Slice{} - (start().opponent >> index & 1);
    }
    for (int move = 0; move < longest; ++move) {
      discs_[0][idle_index] |= play_move(move, discs_[move % 2], discs_[1 - move % 2]);
    }
    for (Matrix& matrix : discs_) transpose(matrix);
  }

  // Each of `size` moves flipped something, and added a disc, so it was on an empty square.
  [[nodiscard]] CROSSCHECK_TARGET bool was_regular(std::size_t game, int size) const {
    return (black(game) >> idle_index) == 0 && std::popcount(black(game) | white(game)) == size + 4;
  }
  [[nodiscard]] CROSSCHECK_TARGET Bitboard black(std::size_t game) const {
    return discs_[0][game / words][game % words];
  }
  [[nodiscard]] CROSSCHECK_TARGET Bitboard white(std::size_t game) const {
    return discs_[1][game / words][game % words];
  }

 private:
  using Slice = lanes::Vector<std::uint64_t, VectorBytes>;
  static constexpr std::size_t words = VectorBytes / sizeof(std::uint64_t);
  static constexpr std::size_t word_bits = 64;

  // Either a word for each game, or after `transpose` a Slice for each bit of those words.
  using Matrix = std::array<Slice, word_bits>;

  // The bit beyond Black's board that records a move that flipped nothing.
  static constexpr std::size_t idle_index = word_bits - 1;

  // A Square is two bytes of three bits each, so the later half of a log fits in the high nibbles.
  static constexpr int moves_in_word = sizeof(std::uint64_t) / sizeof(Square);
  static constexpr int half_log = max_moves / 2;

  // Read from max_moves - size, this moves every square after a log's end to row 7, off the board.
  static constexpr auto past_the_end = [] {
    std::array<Square, 2 * max_moves> squares{};
    std::fill(squares.begin() + max_moves, squares.end(), Square{7, 0});
    return squares;
  }();

  // Transposing swaps each bit of a row's number with that bit of the column's. This does three of
  // the six bits, from the one worth `Unit`, for eight rows that stay in registers.
  template <std::size_t Unit>
  CROSSCHECK_TARGET static void swap_index_bits(Slice* first) {
    std::array<Slice, 8> rows;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = first[i * Unit];
#pragma GCC unroll 3
    for (std::size_t gap = 1; gap < rows.size(); gap *= 2) {
      const std::size_t shift = gap * Unit;
      const std::uint64_t low_columns = ~std::uint64_t{0} / ((std::uint64_t{1} << shift) + 1);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < rows.size(); ++i) {
        if (i & gap) continue;
        const Slice difference = (rows[i] >> shift ^ rows[i + gap]) & low_columns;
        rows[i] ^= difference << shift;
        rows[i + gap] ^= difference;
      }
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < rows.size(); ++i) first[i * Unit] = rows[i];
  }

  CROSSCHECK_TARGET static void transpose(Matrix& matrix) {
    for (std::size_t i = 0; i < 8; ++i) swap_index_bits<1>(&matrix[8 * i]);
    for (std::size_t i = 0; i < 8; ++i) swap_index_bits<8>(&matrix[i]);
  }

  CROSSCHECK_TARGET static Slice squares_from(const Log& log, int move) {
    Slice squares;
    Slice off_board;
    std::memcpy(&squares, &log.moves[move], sizeof squares);
    std::memcpy(&off_board, &past_the_end[max_moves - log.size + move], sizeof off_board);
    return squares | off_board;
  }

  // Gives the size of the longest log. The last log also fills the places that are left over.
  CROSSCHECK_TARGET int load(std::span<const Log> logs) {
    int longest = 0;
    for (std::size_t game = 0; game < most_games; ++game) {
      const Log& log = logs[std::min(game, logs.size() - 1)];
      longest = std::max(longest, log.size);
#pragma GCC unroll 2
      for (std::size_t first = 0; first < moves_.size(); first += words) {
        const int move = first * moves_in_word;
        const Slice packed = squares_from(log, move) | squares_from(log, half_log + move) << 4;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < words; ++i)
          moves_[first + i][game / words][game % words] = packed[i];
      }
    }
    for (Matrix& matrix : moves_) transpose(matrix);
    return longest;
  }

  // For each row or column, the games whose three `bits` name it.
  CROSSCHECK_TARGET static std::array<Slice, side> decode(const Slice* bits) {
    const Slice below_two = ~(bits[2] | bits[1]);
    const Slice two_or_three = ~bits[2] & bits[1];
    const Slice four_or_five = bits[2] & ~bits[1];
    return {below_two & ~bits[0],   below_two & bits[0],     two_or_three & ~bits[0],
            two_or_three & bits[0], four_or_five & ~bits[0], four_or_five & bits[0]};
  }

  // Turns what the move brackets on one line, and gives the games in which that is something. The
  // lines through a move share no other square, so their order does not matter.
  template <int Length, int Step>
  [[gnu::always_inline]] CROSSCHECK_TARGET static Slice flip_line(int first, const Matrix& placed,
                                                                  Matrix& player,
                                                                  Matrix& opponent) {
    // The opponent's discs that an unbroken run joins to the move, going forwards or backwards.
    std::array<Slice, Length> forwards{};
    std::array<Slice, Length> backwards{};
    const auto at = [first](int i) { return first + i * Step; };
#pragma GCC unroll 4
    for (int i = 1, j = Length - 2; j > 0; ++i, --j) {
      forwards[i] = opponent[at(i)] & (placed[at(i - 1)] | forwards[i - 1]);
      backwards[j] = opponent[at(j)] & (placed[at(j + 1)] | backwards[j + 1]);
    }
    // Of those, the ones whose run ends at a disc of the player.
#pragma GCC unroll 4
    for (int i = 1, j = Length - 2; j > 0; ++i, --j) {
      forwards[j] &= player[at(j + 1)] | forwards[j + 1];
      backwards[i] &= player[at(i - 1)] | backwards[i - 1];
    }
    Slice any{};
#pragma GCC unroll 4
    for (int i = 1; i < Length - 1; ++i) {
      const Slice turned = forwards[i] | backwards[i];
      player[at(i)] |= turned;
      opponent[at(i)] ^= turned;
      any |= turned;
    }
    return any;
  }

  // The diagonals of `Length` squares or more. A shorter line than three brackets nothing.
  template <int Length = 3>
  CROSSCHECK_TARGET static Slice flip_diagonals(const Matrix& placed, Matrix& player,
                                                Matrix& opponent) {
    constexpr int rest = side - Length;
    Slice any = flip_line<Length, stride + 1>(index_of({0, rest}), placed, player, opponent);
    any |= flip_line<Length, stride - 1>(index_of({0, Length - 1}), placed, player, opponent);
    if constexpr (rest > 0) {
      any |= flip_line<Length, stride + 1>(index_of({rest, 0}), placed, player, opponent);
      any |= flip_line<Length, stride - 1>(index_of({rest, side - 1}), placed, player, opponent);
      any |= flip_diagonals<Length + 1>(placed, player, opponent);
    }
    return any;
  }

  // Gives the games that have this move, but in which it flips nothing.
  CROSSCHECK_TARGET Slice play_move(int move, Matrix& player, Matrix& opponent) {
    const Matrix& packed = moves_[move % half_log / moves_in_word];
    const Slice* square = &packed[move % moves_in_word * 16 + move / half_log * 4];
    const std::array<Slice, side> rows = decode(square);
    const std::array<Slice, side> cols = decode(square + 8);
    Matrix placed;
#pragma GCC unroll 36
    for (int i = 0; i < side * side; ++i) {
      const int index = index_of({i / side, i % side});
      placed[index] = rows[i / side] & cols[i % side];
      player[index] |= placed[index];
    }
    Slice any = flip_diagonals(placed, player, opponent);
    for (int i = 0; i < side; ++i) any |= flip_line<side, 1>(i * stride, placed, player, opponent);
    for (int i = 0; i < side; ++i) any |= flip_line<side, stride>(i, placed, player, opponent);
    const Slice ended = square[2] & square[1];
    return ~(any | ended);
  }

  std::array<Matrix, half_log / moves_in_word> moves_;
  std::array<Matrix, 2> discs_;  // Black's, then White's.
};

template <std::size_t VectorBytes, auto ReplayOne>
CROSSCHECK_TARGET void replay_sliced(std::span<const Log> logs, Rules rules, Ending* endings) {
  // A block costs the same however few games it holds: about as much as this many single ones.
  constexpr std::size_t fewest_games = 24;
  SlicedGames<VectorBytes> games;
  while (logs.size() >= fewest_games) {
    const std::span<const Log> block = logs.first(std::min(games.most_games, logs.size()));
    games.play(block);
    for (std::size_t i = 0; i < block.size(); ++i) {
      if (games.was_regular(i, block[i].size)) {
        *endings++ = conclude(games.black(i), games.white(i), block[i].size, std::nullopt, rules);
      } else {
        *endings++ = ReplayOne(block[i], rules);
      }
    }
    logs = logs.subspan(block.size());
  }
  for (const Log& log : logs) *endings++ = ReplayOne(log, rules);
}

}  // namespace
}  // namespace crosscheck::othello::engine
