package curves.tool.explain;

import java.util.ArrayList;
import java.util.List;

/** Finds room for a picture's labels, in pixels, so that none covers another. */
final class Labels {
  /** A label may not cover these: other labels, dots, and lines that must stay in sight. */
  private final List<double[]> taken = new ArrayList<>();

  private final double right;
  private final double top;
  private final double bottom;

  Labels(double right, double top, double bottom) {
    this.right = right;
    this.top = top;
    this.bottom = bottom;
  }

  /** Keeps labels off the rectangle with this centre and size. */
  void reserve(double x, double y, double width, double height) {
    taken.add(new double[] {x, y, width, height});
  }

  /** Keeps labels off a line, as a row of small squares. */
  void reserveLine(double x, double y, double toX, double toY) {
    int steps = 1 + (int) Math.hypot(toX - x, toY - y) / 3;
    for (int i = 0; i <= steps; i++) {
      reserve(x + (toX - x) * i / steps, y + (toY - y) * i / steps, 3, 3);
    }
  }

  /**
   * Reserves the nearest free place round a point, up to a gap of maxGap, and returns its centre,
   * or null if there is none. Diagonal places come first, because curves run along the axes.
   */
  double[] place(double x, double y, double width, double height, int maxGap) {
    int[][] sides = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    for (int gap = 3; gap <= maxGap; gap += 3) {
      for (int[] side : sides) {
        double centreX = x + side[0] * (gap + width / 2);
        double centreY = y + side[1] * (gap + height / 2);
        if (isFree(centreX, centreY, width, height)) {
          reserve(centreX, centreY, width, height);
          return new double[] {centreX, centreY};
        }
      }
    }
    return null;
  }

  private boolean isFree(double x, double y, double width, double height) {
    boolean inside =
        x > width / 2 && x < right - width / 2 && y > top + height / 2 && y < bottom - height / 2;
    return inside
        && taken.stream()
            .noneMatch(
                it ->
                    2 * Math.abs(x - it[0]) < width + it[2]
                        && 2 * Math.abs(y - it[1]) < height + it[3]);
  }
}
