package curves.testing;

import java.math.BigInteger;

/** The Hilbert problem as its statement words it, sharing no code with the solver. */
public final class NaiveHilbert {
  private NaiveHilbert() {}

  /** Returns the house numbers as [y][x], built by mirroring whole grids. */
  public static int[][] grid(int order) {
    if (order == 0) {
      return new int[][] {{1}};
    }
    int[][] smaller = grid(order - 1);
    int half = smaller.length;
    int[][] grid = new int[2 * half][2 * half];
    for (int y = 0; y < half; y++) {
      for (int x = 0; x < half; x++) {
        grid[y][x] = smaller[x][y];
        grid[y][half + x] = half * half + smaller[y][x];
      }
      for (int x = 0; x < 2 * half; x++) {
        grid[2 * half - 1 - y][x] = 4 * half * half + 1 - grid[y][x];
      }
    }
    return grid;
  }

  /** Returns one entry of grid(order), for orders at which the grid is too large to build. */
  public static long house(int order, long x, long y) {
    if (order == 0) {
      return 1;
    }
    long half = 1L << (order - 1);
    if (y >= half) {
      return 4 * half * half + 1 - house(order, x, 2 * half - 1 - y);
    }
    return x < half ? house(order - 1, y, x) : half * half + house(order - 1, x - half, y);
  }

  /** Returns the distance for the row {n, a, b}. */
  public static long answer(long[] row) {
    long[] a = cell((int) row[0], row[1]);
    long[] b = cell((int) row[0], row[2]);
    return metres(a[0] - b[0], a[1] - b[1]);
  }

  /** Undoes house(). */
  private static long[] cell(int order, long house) {
    if (order == 0) {
      return new long[2];
    }
    long half = 1L << (order - 1);
    if (house > 2 * half * half) {
      long[] mirrored = cell(order, 4 * half * half + 1 - house);
      return new long[] {mirrored[0], 2 * half - 1 - mirrored[1]};
    }
    boolean left = house <= half * half;
    long[] inner = cell(order - 1, left ? house : house - half * half);
    return left ? new long[] {inner[1], inner[0]} : new long[] {half + inner[0], inner[1]};
  }

  /** Returns the largest k with k - 0.5 below the true distance, by bisection on exact integers. */
  public static long metres(long dx, long dy) {
    BigInteger squared = BigInteger.valueOf(dx).pow(2).add(BigInteger.valueOf(dy).pow(2));
    BigInteger doubledSquared = squared.multiply(BigInteger.valueOf(400));
    // A double is far closer than the 8 metres that are searched.
    long metres = Math.max(0, (long) (10 * Math.hypot(dx, dy)) - 4);
    for (long step = 4; step > 0; step /= 2) {
      if (BigInteger.valueOf(2 * (metres + step) - 1).pow(2).compareTo(doubledSquared) < 0) {
        metres += step;
      }
    }
    return metres;
  }
}
