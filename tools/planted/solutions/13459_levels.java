// One set of positions for each number of tilts, with a branch for each direction's collision.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashSet;
import java.util.Set;

class Main {
  static final int[] DY = {-1, 1, 0, 0};
  static final int[] DX = {0, 0, -1, 1};
  static char[][] grid;

  static int[] roll(int cell, int d) {
    int y = cell / 10;
    int x = cell % 10;
    while (grid[y][x] != 'O' && grid[y + DY[d]][x + DX[d]] != '#') {
      y += DY[d];
      x += DX[d];
    }
    return new int[] {y, x};
  }

  static boolean wins(int start) {
    Set<Integer> level = Set.of(start);
    for (int tilts = 1; tilts <= 10; tilts++) {
      Set<Integer> next = new HashSet<>();
      for (int position : level) {
        int red = position / 100;
        int blue = position % 100;
        for (int d = 0; d < 4; d++) {
          int[] r = roll(red, d);
          int[] b = roll(blue, d);
          if (grid[b[0]][b[1]] == 'O') continue;
          if (grid[r[0]][r[1]] == 'O') return true;
          if (r[0] == b[0] && r[1] == b[1]) {
            if (d == 0) (red > blue ? r : b)[0]++;
            if (d == 1) (red < blue ? r : b)[0]--;
            if (d == 2) (red > blue ? r : b)[1]++;
            if (d == 3) (red < blue ? r : b)[1]--;
          }
          next.add(r[0] * 1000 + r[1] * 100 + b[0] * 10 + b[1]);
        }
      }
      level = next;
    }
    return false;
  }

  public static void main(String[] arguments) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    grid = new char[Integer.parseInt(in.readLine().split(" ")[0])][];
    int start = 0;
    for (int y = 0; y < grid.length; y++) {
      grid[y] = in.readLine().toCharArray();
      for (int x = 0; x < grid[y].length; x++) {
        if (grid[y][x] == 'R') start += y * 1000 + x * 100;
        if (grid[y][x] == 'B') start += y * 10 + x;
      }
    }
    System.out.println(wins(start) ? 1 : 0);
  }
}
