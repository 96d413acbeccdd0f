package curves.dragon;

/**
 * A dragon curve of a given direction and generation, wherever it starts. Immutable.
 *
 * <p>x grows rightwards and y downwards. Direction 0 is right, 1 up, 2 left and 3 down. Generation
 * 0 is one unit segment. Generation g is generation g - 1, followed by a copy of it turned
 * clockwise about its last point.
 */
public final class DragonCurve {
  /** The highest generation. Its curves are at most 48 points wide, so a row fits a long. */
  public static final int MAX_GENERATION = 10;

  private static final DragonCurve[][] CURVES = growAll();

  /** The top left corner of the box around the curve, measured from the first point. */
  final int left;

  final int top;

  /** The bottom right corner of that box. */
  final int right;

  final int bottom;

  /** Bit i of rows[j] is set if the curve visits the point (left + i, top + j). */
  final long[] rows;

  private final int endX;
  private final int endY;

  /**
   * Returns a curve, in constant time.
   *
   * @throws IllegalArgumentException unless direction is 0..3 and generation is 0..10
   */
  public static DragonCurve of(int direction, int generation) {
    if (direction < 0 || direction > 3 || generation < 0 || generation > MAX_GENERATION) {
      throw new IllegalArgumentException(
          "direction must be 0..3 and generation 0..10, found " + direction + " and " + generation);
    }
    return CURVES[generation][direction];
  }

  /**
   * A curve turned clockwise is the curve of the direction before. So with all four directions of
   * one generation at hand, the next needs no turning, only shifted copies of whole rows.
   */
  private static DragonCurve[][] growAll() {
    DragonCurve[][] curves = new DragonCurve[MAX_GENERATION + 1][4];
    curves[0][0] = new DragonCurve(1, 0);
    curves[0][1] = new DragonCurve(0, -1);
    curves[0][2] = new DragonCurve(-1, 0);
    curves[0][3] = new DragonCurve(0, 1);
    for (int g = 1; g <= MAX_GENERATION; g++) {
      for (int d = 0; d < 4; d++) {
        curves[g][d] = new DragonCurve(curves[g - 1][d], curves[g - 1][(d + 3) % 4]);
      }
    }
    return curves;
  }

  /** One segment, from (0, 0) to (dx, dy). */
  private DragonCurve(int dx, int dy) {
    endX = dx;
    endY = dy;
    left = Math.min(0, dx);
    top = Math.min(0, dy);
    right = Math.max(0, dx);
    bottom = Math.max(0, dy);
    rows = dy == 0 ? new long[] {0b11} : new long[] {1, 1};
  }

  /** A curve and its turned copy, moved so that their last points meet. */
  private DragonCurve(DragonCurve first, DragonCurve turned) {
    // The copy is walked backwards, so the new curve ends where the copy starts.
    endX = first.endX - turned.endX;
    endY = first.endY - turned.endY;
    left = Math.min(first.left, endX + turned.left);
    top = Math.min(first.top, endY + turned.top);
    right = Math.max(first.right, endX + turned.right);
    bottom = Math.max(first.bottom, endY + turned.bottom);
    rows = new long[bottom - top + 1];
    paste(first.rows, first.left - left, first.top - top);
    paste(turned.rows, endX + turned.left - left, endY + turned.top - top);
  }

  private void paste(long[] part, int column, int row) {
    for (long points : part) {
      rows[row++] |= points << column;
    }
  }
}
