// Parts that the product runs only while it compiles, or only one way on one machine.
#include <gtest/gtest.h>

#include "crosscheck/engine/cpu.hpp"
#include "crosscheck/engine/marble.hpp"
#include "crosscheck/engine/othello/lines.hpp"

#ifdef __x86_64__
// What __builtin_cpu_supports reads. Its layout and its bits are part of GCC's and Clang's ABI.
struct CpuModel {
  std::array<unsigned, 3> kind;
  volatile unsigned features;
};
extern CpuModel cpu_model asm("__cpu_model");

namespace crosscheck::cpu {
namespace {

Level level_without(unsigned missing_features) {
  const unsigned real = cpu_model.features;
  cpu_model.features = ~missing_features;
  const Level level = best_level();
  cpu_model.features = real;
  return level;
}

TEST(Levels, EachNeedsAllOfItsFeatures) {
  enum Bit { popcnt = 2, avx2_bit = 10, f = 15, bmi = 16, bmi2 = 17, vl = 20, bw = 21, vbmi = 26 };
  EXPECT_EQ(level_without(0), avx512);
  for (const Bit bit : {f, vl, bw, vbmi}) EXPECT_EQ(level_without(1U << bit), avx2) << bit;
  for (const Bit bit : {popcnt, avx2_bit, bmi, bmi2}) {
    EXPECT_EQ(level_without(1U << bit), portable) << bit;
  }
}

}  // namespace
}  // namespace crosscheck::cpu
#endif

namespace crosscheck::othello::engine {
namespace {

TEST(OthelloLines, ARunTurnsOnlyIfThePlayerClosesIt) {
  EXPECT_EQ(bracketed(0, 1, 0b001000, 0b000110), 0b000110U);
  EXPECT_EQ(bracketed(4, -1, 0b000100, 0b001010), 0b001000U);
  EXPECT_EQ(bracketed(0, 1, 0b010000, 0b000110), 0U);
  EXPECT_EQ(bracketed(2, -1, 0b100000, 0b000011), 0U);
}

// A move on an occupied square looks up even a full line.
TEST(OthelloLines, HaveAnEntryForEveryIndex) {
  EXPECT_EQ(line_flips<0>.at(occupied_bits | player_bits), 0);
}

TEST(OthelloLines, RunFromEdgeToEdge) {
  for (int col = 1; col < side - 1; ++col) {
    const Line line = line_through({1, col}, 1, 0);
    EXPECT_EQ(line.inner, bit({1, col}) | bit({2, col}) | bit({3, col}) | bit({4, col}));
    EXPECT_EQ(line.squares, line.inner | bit({0, col}) | bit({5, col}));
    EXPECT_EQ(line.flips, line_flips<1>.data());
    EXPECT_EQ(line_through({col, 1}, 0, 1).squares, Bitboard{0b111111} << index_of({col, 0}));
  }
}

// The differential tests rest on these comparisons.
TEST(MarbleEquality, SeesEveryField) {
  using marble::engine::Marbles;
  EXPECT_TRUE((Marbles{1, 2} == Marbles{1, 2}));
  for (const Marbles changed : {Marbles{4, 2}, Marbles{1, 4}}) {
    EXPECT_FALSE((changed == Marbles{1, 2}));
  }
}

TEST(OthelloEquality, SeesEveryField) {
  EXPECT_TRUE((Position{1, 2} == Position{1, 2}));
  for (const Position changed : {Position{4, 2}, Position{1, 4}}) {
    EXPECT_FALSE((changed == Position{1, 2}));
  }

  const Ending ending{1, 2, 3, Disc::black};
  EXPECT_TRUE((ending == Ending{1, 2, 3, Disc::black}));
  for (const Ending& changed :
       {Ending{4, 2, 3, Disc::black}, Ending{1, 4, 3, Disc::black}, Ending{1, 2, 4, Disc::black},
        Ending{1, 2, 3, Disc::white}, Ending{1, 2, 3, Disc::black, Foul::tie}}) {
    EXPECT_FALSE(changed == ending);
  }
}

}  // namespace
}  // namespace crosscheck::othello::engine
