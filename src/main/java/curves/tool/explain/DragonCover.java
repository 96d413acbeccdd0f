package curves.tool.explain;

import curves.dragon.Grid;
import curves.dragon.Main;
import curves.io.CaseReader;
import curves.tool.problem.DragonWalk;
import curves.tool.problem.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What the dragon curves of one input cover. Points and squares come from all of them. */
final class DragonCover {
  /** As many as the judge allows. */
  private static final int MAX_WALKS = Problem.BOJ_15685.maxRows;

  /** One curve, a segment at a time. */
  static final class Walk {
    final String row;
    final int generation;
    final int[] directions;
    final int[][] points;

    Walk(long[] row) {
      this.row = row[0] + " " + row[1] + " " + row[2] + " " + row[3];
      generation = (int) row[3];
      directions = DragonWalk.directions(row);
      points = DragonWalk.points(row, directions);
    }
  }

  final int count;
  final List<Walk> walks = new ArrayList<>();
  final List<int[]> points = new ArrayList<>();

  /** The top left corner of each counted square. */
  final List<int[]> squares = new ArrayList<>();

  final Box box;
  final int answer;

  DragonCover(CaseReader reader) throws IOException {
    Grid grid = new Grid();
    count = Main.readCount(reader);
    for (int i = 0; i < count; i++) {
      long[] row = Main.readCurve(reader, grid);
      if (i < MAX_WALKS) {
        walks.add(new Walk(row));
      }
    }
    answer = grid.countSquares();

    Box around = count == 0 ? Box.square(2) : Box.of(walks.get(0).points[0]);
    for (int y = 0; y <= Grid.MAX; y++) {
      for (int x = 0; x <= Grid.MAX; x++) {
        if (grid.contains(x, y)) {
          points.add(new int[] {x, y});
          around = around.with(x, y);
          if (x > 0
              && y > 0
              && grid.contains(x - 1, y)
              && grid.contains(x, y - 1)
              && grid.contains(x - 1, y - 1)) {
            squares.add(new int[] {x - 1, y - 1});
          }
        }
      }
    }
    box = around;
  }

  /** Says what is not drawn, or is empty. */
  String omission() {
    return count > MAX_WALKS
        ? "Left out: the segments of all but the first " + MAX_WALKS + " of " + count + " curves."
        : "";
  }
}
