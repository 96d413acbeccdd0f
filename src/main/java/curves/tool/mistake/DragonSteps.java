package curves.tool.mistake;

import curves.dragon.DragonCurve;
import curves.dragon.Grid;
import curves.tool.problem.DragonWalk;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The usual dragon solution, and a right one. Each step is a field that a mistake can replace. */
final class DragonSteps {
  /** One way to make a mistake. */
  interface Form extends Imitation {
    void change(DragonSteps steps);

    @Override
    default Prediction run(List<long[]> rows) {
      DragonSteps steps = new DragonSteps();
      change(steps);
      return steps.run(rows);
    }
  }

  /** A list that is never cleared doubles for ever. At this length it has long left the grid. */
  private int maxDirections = 1 << 14;

  /** How often each point was visited, as [y][x]. */
  int[][] visits = newGrid();

  /** Those of the last curve. */
  int[] directions = {};

  Runnable beforeEachCurve = () -> {};
  UnaryOperator<long[]> read = row -> row;
  Supplier<int[]> emptyList = () -> new int[0];
  UnaryOperator<int[]> reverse = DragonWalk::reverse;
  IntUnaryOperator turn = DragonWalk::turn;
  IntUnaryOperator heading = direction -> direction;
  Consumer<int[][]> afterEachWalk = points -> {};
  int firstPointMarked = 0;
  IntPredicate isMarked = times -> times > 0;
  BiPredicate<Integer, Integer> isTested = (x, y) -> true;
  Supplier<Prediction> count = this::countSquares;

  static Form[] dragon(Form... forms) {
    return forms;
  }

  static int[][] newGrid() {
    return new int[Grid.MAX + 1][Grid.MAX + 1];
  }

  /** One shared list, for a program whose grid is [x][y]. */
  void shareColumns() {
    Arrays.fill(visits, visits[0]);
    read = row -> new long[] {row[1], row[0], row[2], row[3]};
    heading = d -> 3 - d; // With x and y exchanged, right is down and up is left.
  }

  /**
   * Such a curve may leave the grid, or outgrow an array that fits generation 10. One program then
   * crashes and another skips the points, so nothing is foretold there, and both fit.
   */
  void growOnceMore() {
    read = row -> new long[] {row[0], row[1], row[2], row[3] + 1};
    maxDirections = 1 << DragonCurve.MAX_GENERATION;
  }

  /** A segment is kept as the sum of its ends, which is the same whichever way it is walked. */
  void demandEdges() {
    boolean[][] drawn = new boolean[2 * Grid.MAX + 1][2 * Grid.MAX + 1];
    afterEachWalk =
        points -> {
          for (int i = 1; i < points.length; i++) {
            drawn[points[i - 1][0] + points[i][0]][points[i - 1][1] + points[i][1]] = true;
          }
        };
    isTested =
        (x, y) ->
            drawn[2 * x + 1][2 * y]
                && drawn[2 * x + 1][2 * y + 2]
                && drawn[2 * x][2 * y + 1]
                && drawn[2 * x + 2][2 * y + 1];
  }

  private Prediction run(List<long[]> rows) {
    for (long[] given : rows) {
      beforeEachCurve.run();
      long[] row = read.apply(given);
      directions = DragonWalk.join(emptyList.get(), new int[] {(int) row[2]});
      if (((long) directions.length << row[3]) > maxDirections) {
        return Prediction.of(0, Prediction.UNKNOWN);
      }
      directions = DragonWalk.grow(directions, row[3], reverse, turn);
      int[][] points = DragonWalk.points(row, IntStream.of(directions).map(heading).toArray());
      for (int[] at : Arrays.asList(points).subList(firstPointMarked, points.length)) {
        if (Math.min(at[0], at[1]) < 0 || Math.max(at[0], at[1]) > Grid.MAX) {
          return Prediction.of(0, Prediction.UNKNOWN);
        }
        visits[at[1]][at[0]]++;
      }
      afterEachWalk.accept(points);
    }
    return count.get();
  }

  private Prediction countSquares() {
    int squares = 0;
    for (int y = 0; y < Grid.MAX; y++) {
      for (int x = 0; x < Grid.MAX; x++) {
        boolean top = has(x, y) && has(x + 1, y);
        squares += top && has(x, y + 1) && has(x + 1, y + 1) && isTested.test(x, y) ? 1 : 0;
      }
    }
    return Prediction.of(squares, 0);
  }

  private boolean has(int x, int y) {
    return isMarked.test(visits[y][x]);
  }
}
