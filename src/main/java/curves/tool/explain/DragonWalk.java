package curves.tool.explain;

/**
 * A dragon curve a segment at a time, as one draws it by hand. The solver keeps only its points.
 */
final class DragonWalk {
  private static final int[] DX = {1, 0, -1, 0};
  private static final int[] DY = {0, -1, 0, 1};

  /** The input's "x y d g". */
  final String row;

  final int generation;
  final int[] directions;

  /** Each is {x, y}, in walking order. */
  final int[][] points;

  DragonWalk(int x, int y, int direction, int generation) {
    row = x + " " + y + " " + direction + " " + generation;
    this.generation = generation;
    directions = new int[1 << generation];
    directions[0] = direction;
    for (int size = 1; size < directions.length; size *= 2) {
      for (int i = 0; i < size; i++) {
        directions[size + i] = (directions[size - 1 - i] + 1) % 4;
      }
    }
    points = new int[directions.length + 1][];
    points[0] = new int[] {x, y};
    for (int i = 0; i < directions.length; i++) {
      points[i + 1] =
          new int[] {points[i][0] + DX[directions[i]], points[i][1] + DY[directions[i]]};
    }
  }
}
