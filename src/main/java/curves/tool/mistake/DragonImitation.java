package curves.tool.mistake;

import curves.dragon.Grid;
import java.util.ArrayList;
import java.util.List;

/** The list of directions, the walk and the count, with a mistake in one of them. */
final class DragonImitation implements Imitation {
  private static final int[] DX = {1, 0, -1, 0};
  private static final int[] DY = {0, -1, 0, 1};

  /** A list that is never cleared doubles for ever. At this length it has long left the grid. */
  private static final int MAX_DIRECTIONS = 1 << 14;

  private final Mistake mistake;

  DragonImitation(Mistake mistake) {
    this.mistake = mistake;
  }

  @Override
  public Prediction run(List<long[]> rows) {
    int[][] visits = walk(rows);
    if (visits == null) {
      return Prediction.of(0, Prediction.UNKNOWN);
    }
    visits[0][0] += mistake == Mistake.STRAY_POINT ? 1 : 0;
    int squares = 0;
    for (int y = 0; y < Grid.MAX; y++) {
      for (int x = 0; x < Grid.MAX; x++) {
        boolean top = isMarked(visits[y][x]) && isMarked(visits[y][x + 1]);
        if (top && isMarked(visits[y + 1][x]) && isMarked(visits[y + 1][x + 1]) && !skips(x, y)) {
          squares++;
        }
      }
    }
    return Prediction.of(squares, 0);
  }

  /** Returns the visits to each [y][x], or null if the mistake leads a curve off the grid. */
  int[][] walk(List<long[]> rows) {
    int[][] visits = new int[Grid.MAX + 1][Grid.MAX + 1];
    List<Integer> directions = new ArrayList<>();
    for (long[] row : rows) {
      boolean swapped = mistake == Mistake.X_AND_Y_SWAPPED;
      int x = (int) row[swapped ? 1 : 0];
      int y = (int) row[swapped ? 0 : 1];
      visits[y][x] += mistake == Mistake.START_NOT_MARKED ? 0 : 1;
      if (mistake != Mistake.DIRECTIONS_KEPT) {
        directions.clear();
      }
      grow(directions, (int) row[2], (int) row[3]);
      for (int direction : directions) {
        x += DX[direction];
        y += mistake == Mistake.Y_GROWS_UPWARDS ? -DY[direction] : DY[direction];
        if (Math.min(x, y) < 0 || Math.max(x, y) > Grid.MAX || directions.size() > MAX_DIRECTIONS) {
          return null;
        }
        visits[y][x]++;
      }
    }
    return visits;
  }

  private void grow(List<Integer> directions, int first, int generations) {
    directions.add(first);
    for (int g = 0; g < generations && directions.size() <= MAX_DIRECTIONS; g++) {
      int size = directions.size();
      for (int i = 0; i < size; i++) {
        int copied = directions.get(mistake == Mistake.DIRECTIONS_NOT_REVERSED ? i : size - 1 - i);
        directions.add((copied + (mistake == Mistake.WRONG_TURN ? 3 : 1)) % 4);
      }
    }
  }

  private boolean isMarked(int visits) {
    return mistake == Mistake.VISITS_COMPARED_WITH_1 ? visits == 1 : visits > 0;
  }

  private boolean skips(int x, int y) {
    int last = Grid.MAX - 1;
    return mistake == Mistake.FIRST_ROW_SKIPPED && y == 0
        || mistake == Mistake.FIRST_COLUMN_SKIPPED && x == 0
        || mistake == Mistake.LAST_ROW_SKIPPED && y == last
        || mistake == Mistake.LAST_COLUMN_SKIPPED && x == last
        || mistake == Mistake.GRID_100_WIDE && Math.max(x, y) == last;
  }
}
