package curves.tool.problem;

import curves.dragon.DragonCurve;
import curves.dragon.Grid;
import java.util.List;

/** One row "x y d g" of a dragon input. Immutable. */
final class PlacedCurve {
  private static final int MIDDLE = Grid.MAX / 2;

  final int x;
  final int y;
  final int direction;
  final int generation;

  PlacedCurve(int x, int y, int direction, int generation) {
    this.x = x;
    this.y = y;
    this.direction = direction;
    this.generation = generation;
  }

  PlacedCurve(long[] row) {
    this((int) row[0], (int) row[1], (int) row[2], (int) row[3]);
  }

  static int squares(List<PlacedCurve> curves) {
    Grid grid = new Grid();
    curves.forEach(it -> grid.add(it.x, it.y, it.shape()));
    return grid.countSquares();
  }

  long[] row() {
    return new long[] {x, y, direction, generation};
  }

  PlacedCurve at(int newX, int newY) {
    return new PlacedCurve(newX, newY, direction, generation);
  }

  boolean fits() {
    return Grid.fits(x, y, shape());
  }

  /** Moves it inwards until it just fits, so that many curves touch an edge. */
  PlacedCurve nudged() {
    int newX = x;
    int newY = y;
    while (!at(newX, MIDDLE).fits()) {
      newX += newX < MIDDLE ? 1 : -1;
    }
    while (!at(newX, newY).fits()) {
      newY += newY < MIDDLE ? 1 : -1;
    }
    return at(newX, newY);
  }

  private DragonCurve shape() {
    return DragonCurve.of(direction, generation);
  }
}
