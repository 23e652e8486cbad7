// A flat array, a running score, and for each direction the number of squares up to the edge.
#include <stdio.h>

static char board[] = "..............WB....BW..............";
static int score[] = {2, 2};

static int least(int a, int b) { return a < b ? a : b; }

static void flip(int at, int step, int room, int side) {
  int length = 1;
  while (length <= room && board[at + length * step] == "WB"[side]) length++;
  if (length > room || board[at + length * step] != "BW"[side]) return;
  for (int i = 1; i < length; i++) board[at + i * step] = "BW"[side];
  score[side] += length - 1;
  score[!side] -= length - 1;
}

static void play(int up, int left, int side) {
  int at = up * 6 + left, down = 5 - up, right = 5 - left;
  board[at] = "BW"[side];
  score[side]++;
  flip(at, -6, up, side);
  flip(at, 6, down, side);
  flip(at, -1, left, side);
  flip(at, 1, right, side);
  flip(at, -7, least(up, left), side);
  flip(at, -5, least(up, right), side);
  flip(at, 5, least(down, left), side);
  flip(at, 7, least(down, right), side);
}

int main(void) {
  int moves, row, column;
  if (scanf("%d", &moves) != 1) return 1;
  for (int i = 0; i < moves; i++) {
    if (scanf("%d %d", &row, &column) != 2) return 1;
    play(row - 1, column - 1, i % 2);
  }
  for (int r = 0; r < 6; r++) printf("%.6s\n", board + 6 * r);
  puts(score[0] > score[1] ? "Black" : "White");
}
