package curves.tool.explain;

import curves.hilbert.HilbertCurve;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Two houses on a Hilbert curve, and how far apart they are. */
final class Query {
  /** Above this order, the houses are too many to be shown with their numbers. */
  static final int MAX_NUMBERED_ORDER = 4;

  final int order;
  final long a;
  final long b;
  final long dx;
  final long dy;
  final long answer;

  Query(int order, long a, long b) {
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
    for (int decimals = 4; ; decimals += 4) {
      BigInteger unit = BigInteger.TEN.pow(decimals);
      BigInteger square =
          BigInteger.valueOf(dx * dx + dy * dy).multiply(BigInteger.TEN.multiply(unit).pow(2));
      // Newton's method, from above.
      BigInteger root = BigInteger.valueOf(answer + 1).multiply(unit);
      while (root.pow(2).compareTo(square) > 0) {
        root = root.add(square.divide(root)).shiftRight(1);
      }
      String digits = new BigDecimal(root, decimals).toPlainString();
      if (root.pow(2).equals(square)) {
        return Long.toString(answer);
      } else if (!digits.matches(".*\\.(50*|49*)")) {
        return digits + "...";
      }
    }
  }
}
