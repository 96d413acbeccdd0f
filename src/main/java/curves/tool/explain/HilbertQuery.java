package curves.tool.explain;

import curves.hilbert.HilbertCurve;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Two houses on a Hilbert curve, and how far apart they are. */
final class HilbertQuery {
  /** Above this order, the houses are too many to be shown with their numbers. */
  static final int MAX_NUMBERED_ORDER = 4;

  final int order;
  final long a;
  final long b;
  final long dx;
  final long dy;
  final long answer;

  HilbertQuery(int order, long a, long b) {
    this.order = order;
    this.a = a;
    this.b = b;
    dx = Math.abs(x(a) - x(b));
    dy = Math.abs(y(a) - y(b));
    answer = HilbertCurve.distance(order, a, b);
  }

  int x(long house) {
    return HilbertCurve.x(order, house);
  }

  int y(long house) {
    return HilbertCurve.y(order, house);
  }

  /** Returns the metres in true digits, which a double lacks, and enough to tell them from .5. */
  String unrounded() {
    // The gap to the answer, (100 D - k^2) / (10 sqrt(D) + k), is small, so a double holds it well.
    long squared = dx * dx + dy * dy;
    long residual = 100 * squared - answer * answer;
    if (residual == 0) {
      return Long.toString(answer);
    }
    BigDecimal metres =
        BigDecimal.valueOf(answer)
            .add(BigDecimal.valueOf(residual / (10 * Math.sqrt(squared) + answer)));
    for (int decimals = 4; ; decimals += 4) {
      String digits = metres.setScale(decimals, RoundingMode.DOWN).toPlainString();
      if (!digits.matches(".*\\.(50*|49*)")) {
        return digits + "...";
      }
    }
  }
}
