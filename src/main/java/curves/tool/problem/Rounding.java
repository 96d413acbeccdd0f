package curves.tool.problem;

import curves.hilbert.HilbertCurve;

/** Where a double is too coarse to round a Hilbert distance. */
public final class Rounding {
  public static final int FIRST_INEXACT_ORDER = 22;

  /** A few roundings of a double, each good to about 1 in 10^16. */
  public static final double RELATIVE_ERROR = 1e-15;

  private Rounding() {}

  /** Returns whether some formula in doubles could give this answer for the row {n, a, b}. */
  public static boolean doublesMayGive(long[] row, long answer) {
    int order = (int) row[0];
    double dx = HilbertCurve.x(order, row[1]) - HilbertCurve.x(order, row[2]);
    double dy = HilbertCurve.y(order, row[1]) - HilbertCurve.y(order, row[2]);
    double metres = 10 * Math.hypot(dx, dy);
    return order < FIRST_INEXACT_ORDER
        ? answer == HilbertCurve.distance(order, row[1], row[2])
        : Math.abs(answer - metres) <= 0.5 + metres * RELATIVE_ERROR;
  }
}
