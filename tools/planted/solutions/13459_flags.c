// Breadth first. A roll tells by a flag whether it has met the hole.
#include <stdio.h>
#include <string.h>

typedef struct {
  int red, blue, tilts;
} State;

static char grid[101], seen[100][100];
static State queue[4096];

static int roll(int at, int step, int* fell) {
  for (*fell = 0; grid[at + step] != '#' && !*fell; at += step) *fell = grid[at + step] == 'O';
  return at;
}

static int wins(State start) {
  static const int kSteps[] = {-10, 10, -1, 1};
  int head = 0, tail = 0;
  queue[tail++] = start;
  seen[start.red][start.blue] = 1;
  while (head != tail && queue[head].tilts < 10) {
    const State now = queue[head++];
    for (int d = 0; d < 4; d++) {
      const int step = kSteps[d];
      int red_fell, blue_fell;
      int red = roll(now.red, step, &red_fell), blue = roll(now.blue, step, &blue_fell);
      if (red == blue) *((now.red - now.blue) * step < 0 ? &red : &blue) -= step;
      if (blue_fell) continue;
      if (red_fell) return 1;
      if (seen[red][blue]) continue;
      seen[red][blue] = 1;
      queue[tail++] = (State){red, blue, now.tilts + 1};
    }
  }
  return 0;
}

int main(void) {
  int rows, columns;
  if (scanf("%d %d", &rows, &columns) != 2) return 1;
  memset(grid, '#', 100);
  for (int r = 0; r < rows; r++) {
    char line[11];
    if (scanf("%10s", line) != 1) return 1;
    memcpy(grid + 10 * r, line, columns);
  }
  printf("%d\n", wins((State){strchr(grid, 'R') - grid, strchr(grid, 'B') - grid, 0}));
}
