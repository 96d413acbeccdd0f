package curves.tool.mistake;

import curves.hilbert.HilbertCurve;
import curves.tool.problem.Rounding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The quadrant rule and a square root in doubles, with a mistake in one of its numbered forms. */
final class HilbertImitation {
  private static final int FLOAT_ROOTS = 7;
  private static final int FLOAT_ROUNDINGS = 3;

  // The forms of INT_HOUSE_NUMBERS.
  private static final int CAST = 0;
  private static final int PARSE_INT = 1;
  private static final int CIN = 2;

  private final Mistake mistake;
  private final int form;
  private final Map<Long, long[]> cache = new HashMap<>();

  /** Whether C++'s cin has failed, after which it reads nothing more. */
  private boolean stuck;

  /** For the row in hand. */
  private long leeway;

  private HilbertImitation(Mistake mistake, int form) {
    this.mistake = mistake;
    this.form = form;
  }

  static List<Imitation> forms(Mistake mistake) {
    return IntStream.range(0, countForms(mistake))
        .<Imitation>mapToObj(form -> rows -> new HilbertImitation(mistake, form).run(rows))
        .collect(Collectors.toList());
  }

  private static int countForms(Mistake mistake) {
    switch (mistake) {
      case FLOAT:
        return FLOAT_ROOTS * FLOAT_ROUNDINGS;
      case INT_SHIFT:
        return 8;
      case INT_HOUSE_NUMBERS:
        return 3;
      case INT_OVERFLOW:
      case ROUNDING_BEFORE_THE_FACTOR_10:
        return 2;
      default:
        return 1;
    }
  }

  private Prediction run(List<long[]> rows) {
    long[] answers = new long[rows.size()];
    long[] leeways = new long[rows.size()];
    try {
      for (int i = 0; i < answers.length; i++) {
        long[] row = rows.get(i);
        leeway = 0;
        answers[i] = answer((int) row[0], row[1], row[2]);
        leeways[i] = leeway;
      }
    } catch (NumberFormatException tooLarge) {
      return Prediction.crash("InputMismatch|NumberFormat|stoi");
    } catch (ArithmeticException byZero) {
      return Prediction.crash("by zero|status 136");
    }
    return Prediction.of(answers, leeways);
  }

  private long answer(int order, long houseA, long houseB) {
    long[] a = locate(order, houseA);
    long[] b = locate(order, houseB);
    return metres(order, a[0] - b[0], a[1] - b[1]);
  }

  private long[] locate(int order, long house) {
    long[] cell = cell(order, index(order, house));
    return mistake == Mistake.CACHE_IGNORES_THE_ORDER
        ? cache.computeIfAbsent(house, absent -> cell)
        : cell;
  }

  private long index(int order, long house) {
    unknownIf(stuck);
    if (mistake == Mistake.HOUSES_COUNTED_FROM_ZERO) {
      unknownIf(house == HilbertCurve.houses(order));
      return house % HilbertCurve.houses(order);
    } else if (mistake != Mistake.INT_HOUSE_NUMBERS || house <= Integer.MAX_VALUE) {
      return house - 1;
    } else if (form == PARSE_INT) {
      throw new NumberFormatException();
    }
    stuck = form == CIN;
    int kept = form == CAST ? (int) house : Integer.MAX_VALUE;
    unknownIf(kept < 1);
    return kept - 1;
  }

  private long[] cell(int order, long index) {
    if (order == 0) {
      return new long[2];
    }
    long[] split = split(order, index);
    long[] inner = cell(order - 1, split[1]);
    long half = 1L << (order - 1);
    long x = inner[0];
    long y = inner[1];
    if (split[0] == 0) {
      return mistake == Mistake.FIRST_QUADRANT_NOT_MIRRORED ? inner : new long[] {y, x};
    } else if (split[0] == 1 || split[0] == 2) {
      return new long[] {half + x, (split[0] - 1) * half + y};
    }
    return mistake == Mistake.LAST_QUADRANT_NOT_FLIPPED
        ? new long[] {y, half + x}
        : new long[] {half - 1 - y, 2 * half - 1 - x};
  }

  /** Returns the quadrant, and the index within it. */
  private long[] split(int order, long index) {
    if (mistake != Mistake.INT_SHIFT) {
      return new long[] {(index >> (2 * order - 2)) & 3, index};
    }
    // Two ways to get a quadrant's size, times four ways to use it.
    int quarter = form % 2 == 0 ? 1 << (2 * order - 2) : (1 << (2 * order)) / 4;
    int use = form / 2;
    if (use < 2) {
      return new long[] {use == 0 ? index / quarter : index / quarter % 4, index % quarter};
    }
    long[] starts = {0, quarter, 2L * quarter, 3L * quarter};
    if (use == 3) {
      starts = new long[] {0, quarter, 2 * quarter, 3 * quarter};
    }
    int quadrant = index < starts[1] ? 0 : index < starts[2] ? 1 : index < starts[3] ? 2 : 3;
    return new long[] {quadrant, index - starts[quadrant]};
  }

  private long metres(int order, long dx, long dy) {
    long squared = dx * dx + dy * dy;
    double root = Math.sqrt(squared);
    if (mistake == Mistake.FLOAT) {
      return inFloats(dx, dy);
    } else if (mistake == Mistake.INT_OVERFLOW) {
      int wrapped = (int) (form == 0 ? 100 * squared : squared);
      unknownIf(wrapped < 0);
      return Math.round((form == 0 ? 1 : 10) * Math.sqrt(wrapped));
    } else if (mistake == Mistake.ROUNDING_BEFORE_THE_FACTOR_10) {
      return 10 * (form == 0 ? Math.round(root) : floor(order, root, 10));
    }
    return floor(order, 10 * root + (mistake == Mistake.TRUNCATING ? 0 : 0.5), 1);
  }

  /** Next to a whole number, another formula in doubles may fall on its other side. */
  private long floor(int order, double value, int step) {
    if (order >= Rounding.FIRST_INEXACT_ORDER
        && Math.abs(value - Math.rint(value)) < value * Rounding.RELATIVE_ERROR) {
      leeway = Math.max(leeway, step);
    }
    return (long) value;
  }

  private long inFloats(long dx, long dy) {
    double squared = dx * dx + dy * dy;
    float[] scaled = {10f * dx, 10f * dy};
    double metres =
        new double[] {
              10 * (float) Math.sqrt(squared),
              10.0 * (float) Math.sqrt(squared),
              (float) (10 * Math.sqrt(squared)),
              10 * (float) Math.sqrt((float) squared),
              10 * (float) Math.sqrt((float) dx * dx + (float) dy * dy),
              10 * Math.sqrt((float) dx * dx + (float) dy * dy),
              (float) Math.sqrt(scaled[0] * scaled[0] + scaled[1] * scaled[1])
            }
            [form % FLOAT_ROOTS];
    // Java rounds a float to an int, which ends here.
    unknownIf(metres > Integer.MAX_VALUE);
    double[] rounded = {metres + 0.5, Math.rint(metres), (float) metres + 0.5f};
    return (long) rounded[form / FLOAT_ROOTS];
  }

  private void unknownIf(boolean uncertain) {
    leeway = uncertain ? Prediction.UNKNOWN : leeway;
  }
}
