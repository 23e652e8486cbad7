// Recursion on copies of the grid, which is swept from the low side. The axes alternate.
#include <stdio.h>

typedef struct {
  char at[10][11];
} Grid;
enum { kRedDropped = 1, kBlueDropped = 2 };

static int rows, columns;

static int slide(Grid* g, int r, int c, int down, int right) {
  char marble = g->at[r][c];
  if (marble != 'R' && marble != 'B') return 0;
  g->at[r][c] = '.';
  while (g->at[r + down][c + right] == '.') r += down, c += right;
  if (g->at[r + down][c + right] == 'O') return marble == 'R' ? kRedDropped : kBlueDropped;
  g->at[r][c] = marble;
  return 0;
}

static int tilt(Grid* g, int d) {
  int drops = 0;
  for (int i = 1; i < rows - 1; i++) {
    for (int j = 1; j < columns - 1; j++) {
      if (d == 0) drops |= slide(g, i, j, -1, 0);
      if (d == 1) drops |= slide(g, i, j, 0, -1);
      if (d == 2) drops |= slide(g, rows - 1 - i, j, 1, 0);
      if (d == 3) drops |= slide(g, i, columns - 1 - j, 0, 1);
    }
  }
  return drops;
}

static int wins(const Grid* g, int tilts, int last) {
  if (tilts == 10) return 0;
  for (int d = 0; d < 4; d++) {
    if (last >= 0 && d % 2 == last % 2) continue;
    Grid next = *g;
    int drops = tilt(&next, d);
    if (drops == kRedDropped) return 1;
    if (drops == 0 && wins(&next, tilts + 1, d)) return 1;
  }
  return 0;
}

int main(void) {
  Grid g = {0};
  if (scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int r = 0; r < rows; r++) {
    if (scanf("%s", g.at[r]) != 1) return 1;
  }
  printf("%d\n", wins(&g, 0, -1));
}
