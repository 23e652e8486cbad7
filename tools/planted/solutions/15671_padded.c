// A board with an empty rim. The discs to flip are collected, and then turned together.
#include <stdio.h>

static char board[8][8];

static void play(int row, int column, char own, char other) {
  char* flips[20];
  int count = 0;
  for (int down = -1; down <= 1; down++) {
    for (int right = -1; right <= 1; right++) {
      int r = row + down, c = column + right, before = count;
      while (board[r][c] == other) {
        flips[count++] = &board[r][c];
        r += down, c += right;
      }
      if (board[r][c] != own) count = before;
    }
  }
  board[row][column] = own;
  for (int i = 0; i < count; i++) *flips[i] = own;
}

int main(void) {
  int moves, row, column, black = 0, white = 0;
  board[3][3] = board[4][4] = 'W';
  board[3][4] = board[4][3] = 'B';
  if (scanf("%d", &moves) != 1) return 1;
  for (int i = 0; i < moves; i++) {
    if (scanf("%d %d", &row, &column) != 2) return 1;
    play(row, column, "BW"[i % 2], "WB"[i % 2]);
  }
  for (int r = 1; r <= 6; r++) {
    for (int c = 1; c <= 6; c++) {
      putchar(board[r][c] ? board[r][c] : '.');
      black += board[r][c] == 'B';
      white += board[r][c] == 'W';
    }
    putchar('\n');
  }
  puts(black > white ? "Black" : "White");
}
