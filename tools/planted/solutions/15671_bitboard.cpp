// Two bitboards with eight bits to a row.
#include <cstdint>
#include <cstdio>
#include <initializer_list>

using Bits = std::uint64_t;

Bits square(int row, int column) { return Bits{1} << (8 * (row - 1) + column - 1); }
Bits shift(Bits bits, int by) { return by > 0 ? bits << by : bits >> -by; }
int count(Bits bits) { return __builtin_popcountll(bits); }

void play(Bits move, Bits& own, Bits& other) {
  Bits flips = 0;
  for (const int by : {1, -1, 8, -8, 7, -7, 9, -9}) {
    Bits line = shift(move, by) & other;
    for (int i = 0; i < 3; ++i) line |= shift(line, by) & other;
    if (shift(line, by) & own) flips |= line;
  }
  own |= move | flips;
  other ^= flips;
}

int main() {
  Bits discs[] = {square(3, 4) | square(4, 3), square(3, 3) | square(4, 4)};
  int moves = 0;
  if (std::scanf("%d", &moves) != 1) return 1;
  for (int i = 0; i < moves; ++i) {
    int row = 0;
    int column = 0;
    if (std::scanf("%d %d", &row, &column) != 2) return 1;
    play(square(row, column), discs[i % 2], discs[1 - i % 2]);
  }
  for (int r = 1; r <= 6; ++r) {
    for (int c = 1; c <= 6; ++c) {
      const bool black = discs[0] & square(r, c);
      const bool white = discs[1] & square(r, c);
      std::putchar(".BW"[black + 2 * white]);
    }
    std::putchar('\n');
  }
  std::puts(count(discs[0]) > count(discs[1]) ? "Black" : "White");
}
