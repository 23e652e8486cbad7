// Breadth first on arrays. Each marble rolls alone, and the one that came farther is set back.
#include <stdio.h>

typedef struct {
  int row, column, steps;
} Marble;
typedef struct {
  Marble red, blue;
  int tilts;
} State;

static const int kDown[] = {-1, 1, 0, 0}, kRight[] = {0, 0, -1, 1};
static int rows, columns;
static char grid[10][11], seen[100][100];
static State queue[4096];

static int cell(Marble m) { return m.row * columns + m.column; }
static int dropped(Marble m) { return grid[m.row][m.column] == 'O'; }
static char ahead(Marble m, int d) { return grid[m.row + kDown[d]][m.column + kRight[d]]; }

static Marble roll(Marble m, int d) {
  for (m.steps = 0; !dropped(m) && ahead(m, d) != '#'; m.steps++) {
    m.row += kDown[d];
    m.column += kRight[d];
  }
  return m;
}

static int search(State start) {
  int head = 0, tail = 0;
  queue[tail++] = start;
  while (head != tail) {
    State now = queue[head++];
    if (now.tilts == 10) break;
    for (int d = 0; d < 4; d++) {
      Marble red = roll(now.red, d), blue = roll(now.blue, d);
      if (dropped(blue)) continue;
      if (dropped(red)) return now.tilts + 1;
      if (cell(red) == cell(blue)) {
        Marble* behind = red.steps > blue.steps ? &red : &blue;
        behind->row -= kDown[d];
        behind->column -= kRight[d];
      }
      if (seen[cell(red)][cell(blue)]) continue;
      seen[cell(red)][cell(blue)] = 1;
      queue[tail++] = (State){red, blue, now.tilts + 1};
    }
  }
  return -1;
}

int main(void) {
  State start = {0};
  if (scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int r = 0; r < rows; r++) {
    if (scanf("%s", grid[r]) != 1) return 1;
    for (int c = 0; c < columns; c++) {
      if (grid[r][c] == 'R') start.red = (Marble){r, c, 0};
      if (grid[r][c] == 'B') start.blue = (Marble){r, c, 0};
    }
  }
  printf("%d\n", search(start));
}
