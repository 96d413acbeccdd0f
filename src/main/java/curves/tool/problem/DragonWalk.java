package curves.tool.problem;

import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A dragon curve as one draws it by hand. The solver keeps only its points. */
public final class DragonWalk {
  /** Direction 0 is right, 1 up, 2 left and 3 down, and y grows downwards. */
  private static final int[] DX = {1, 0, -1, 0};

  private static final int[] DY = {0, -1, 0, 1};

  private DragonWalk() {}

  public static int[] reverse(int[] list) {
    return IntStream.range(0, list.length).map(i -> list[list.length - 1 - i]).toArray();
  }

  /** A clockwise turn subtracts 1, and walking the copy from its end adds 2. */
  public static int turn(int direction) {
    return (direction + 1) % 4;
  }

  public static int[] join(int[] first, int[] second) {
    return IntStream.concat(IntStream.of(first), IntStream.of(second)).toArray();
  }

  /** Each generation appends the list so far, reversed and turned. A mistake may alter either. */
  public static int[] grow(
      int[] list, long generations, UnaryOperator<int[]> reverse, IntUnaryOperator turn) {
    for (int g = 0; g < generations; g++) {
      list = join(list, IntStream.of(reverse.apply(list)).map(turn).toArray());
    }
    return list;
  }

  /** Returns the directions of the row {x, y, d, g}. */
  public static int[] directions(long[] row) {
    return grow(new int[] {(int) row[2]}, row[3], DragonWalk::reverse, DragonWalk::turn);
  }

  /** Returns each {x, y} in walking order, from the start of that row. */
  public static int[][] points(long[] row, int[] directions) {
    int[][] points = new int[directions.length + 1][];
    points[0] = new int[] {(int) row[0], (int) row[1]};
    for (int i = 0; i < directions.length; i++) {
      points[i + 1] =
          new int[] {points[i][0] + DX[directions[i]], points[i][1] + DY[directions[i]]};
    }
    return points;
  }
}
