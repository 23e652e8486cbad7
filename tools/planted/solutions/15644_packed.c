// Breadth first on a flat grid, with a position in one integer and a path in two bits a tilt.
#include <stdio.h>

static const int kStep[] = {1, 16, -1, -16};
static char grid[160], depth[1 << 16];
static unsigned path[1 << 16];
static int queue[4096];

static int roll(int at, int step, int other) {
  while (grid[at] != 'O' && grid[at + step] != '#' && at + step != other) at += step;
  return grid[at] == 'O' ? 0 : at;
}

static void print(int tilts, unsigned word) {
  printf("%d\n", tilts);
  for (int i = tilts - 1; i >= 0; i--) putchar("RDLU"[word >> 2 * i & 3]);
  putchar('\n');
}

static int search(int start) {
  int tail = 0;
  queue[tail++] = start;
  depth[start] = 1;
  for (int head = 0; head < tail && depth[queue[head]] <= 10; head++) {
    int now = queue[head];
    for (int d = 0; d < 4; d++) {
      int red = roll(now >> 8, kStep[d], now & 255);
      int blue = roll(now & 255, kStep[d], red);
      if (red) red = roll(red, kStep[d], blue);
      if (!blue) continue;
      unsigned word = path[now] << 2 | d;
      if (!red) return print(depth[now], word), 1;
      int next = red << 8 | blue;
      if (depth[next]) continue;
      depth[next] = depth[now] + 1;
      path[next] = word;
      queue[tail++] = next;
    }
  }
  return 0;
}

int main(void) {
  int rows, columns, start = 0;
  if (scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int r = 0; r < rows; r++) {
    if (scanf("%s", grid + 16 * r) != 1) return 1;
  }
  for (int at = 0; at < 16 * rows; at++) {
    if (grid[at] == 'R') start |= at << 8;
    if (grid[at] == 'B') start |= at;
  }
  if (!search(start)) puts("-1");
}
