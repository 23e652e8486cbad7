// 13460: recursion that is cut off by the best answer and by each position's best depth.
import java.util.Arrays;
import java.util.Scanner;

class Main {
  static final int[] STEPS = {-16, 16, -1, 1};
  static char[] grid;
  static int[][] reached;
  static int best;

  static int roll(int at, int step) {
    while (grid[at] != 'O' && grid[at + step] != '#') at += step;
    return at;
  }

  static void search(int red, int blue, int tilt) {
    if (tilt >= best || reached[red][blue] <= tilt) return;
    reached[red][blue] = tilt;
    for (int step : STEPS) {
      int r = roll(red, step);
      int b = roll(blue, step);
      if (grid[b] == 'O') continue;
      if (grid[r] == 'O') {
        best = tilt;
        return;
      }
      if (r == b) {
        if ((red - blue) * step < 0) r -= step;
        else b -= step;
      }
      search(r, b, tilt + 1);
    }
  }

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    int rows = in.nextInt();
    int columns = in.nextInt();
    grid = new char[16 * rows];
    for (int y = 0; y < rows; y++) in.next().getChars(0, columns, grid, 16 * y);
    reached = new int[grid.length][grid.length];
    for (int[] row : reached) Arrays.fill(row, Integer.MAX_VALUE);
    best = 11;
    String cells = new String(grid);
    search(cells.indexOf('R'), cells.indexOf('B'), 1);
    System.out.println(best > 10 ? -1 : best);
  }
}
