package curves.tool.mistake;

import curves.tool.problem.Rounding;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;

/** The usual Hilbert solution, and a right one. Each step is a field that a mistake can replace. */
final class HilbertSteps {
  /** One way to make a mistake. */
  interface Form extends Imitation {
    void change(HilbertSteps steps);

    @Override
    default Prediction run(List<long[]> rows) {
      HilbertSteps steps = new HilbertSteps();
      change(steps);
      return steps.run(rows);
    }
  }

  /** Moves a cell of the smaller curve into a quadrant whose side is half. */
  interface Placement {
    long[] of(long x, long y, long half);
  }

  /** Returns the quadrant at an order, and the index within it. */
  interface Split {
    long[] of(int order, long index);
  }

  /** Returns the cell of an index on the curve of an order. */
  interface Recursion {
    long[] of(int order, long index);
  }

  /** The order of the case in hand. */
  int order;

  Runnable beforeEachCase = () -> {};
  LongUnaryOperator index = house -> house - 1;
  Split split = (level, at) -> new long[] {(at >> (2 * level - 2)) & 3, at};
  Placement firstQuadrant = (x, y, half) -> new long[] {y, x};
  Placement lastQuadrant = (x, y, half) -> new long[] {half - 1 - y, 2 * half - 1 - x};
  Recursion recursion = this::place;
  LongFunction<long[]> position = this::locate;
  LongBinaryOperator metres = this::exactMetres;

  /** How far from our answer to the case in hand another program with the mistake may be. */
  private long leeway;

  static Form[] hilbert(Form... forms) {
    return forms;
  }

  private Prediction run(List<long[]> rows) {
    long[] answers = new long[rows.size()];
    long[] leeways = new long[rows.size()];
    try {
      for (int i = 0; i < answers.length; i++) {
        order = (int) rows.get(i)[0];
        leeway = 0;
        beforeEachCase.run();
        long[] a = position.apply(rows.get(i)[1]);
        long[] b = position.apply(rows.get(i)[2]);
        answers[i] = metres.applyAsLong(a[0] - b[0], a[1] - b[1]);
        leeways[i] = leeway;
      }
    } catch (NumberFormatException tooLarge) {
      return Prediction.crash("InputMismatch|NumberFormat|stoi");
    } catch (ArithmeticException byZero) {
      return Prediction.crash("by zero|status 136");
    }
    return Prediction.of(answers, leeways);
  }

  long[] locate(long house) {
    return cell(order, index.applyAsLong(house));
  }

  private long[] cell(int level, long at) {
    return level == 0 ? new long[2] : recursion.of(level, at);
  }

  long[] place(int level, long at) {
    long[] parts = split.of(level, at);
    long[] inner = cell(level - 1, parts[1]);
    long half = 1L << (level - 1);
    if (parts[0] == 1 || parts[0] == 2) {
      return new long[] {half + inner[0], (parts[0] - 1) * half + inner[1]};
    }
    return (parts[0] == 0 ? firstQuadrant : lastQuadrant).of(inner[0], inner[1], half);
  }

  /** Most programs round in doubles, and that must not speak against their other mistakes. */
  private long exactMetres(long dx, long dy) {
    double distance = 10 * root(dx, dy);
    floor(distance + 0.5, 1); // only for the leeway that it sets
    long k = (long) distance; // HilbertCurve.distance explains the choice of k or k + 1.
    return 100 * (dx * dx + dy * dy) - k * k > k ? k + 1 : k;
  }

  static double root(long dx, long dy) {
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** Next to a whole number, another formula in doubles may fall on its other side. */
  long floor(double value, int metresPerUnit) {
    if (order >= Rounding.FIRST_INEXACT_ORDER
        && Math.abs(value - Math.rint(value)) < value * Rounding.RELATIVE_ERROR) {
      leeway = Math.max(leeway, metresPerUnit);
    }
    return (long) value;
  }

  /** Returns the value. If it is outside min..max, what happens depends on the program. */
  long within(long value, long min, long max) {
    leeway = value < min || value > max ? Prediction.UNKNOWN : leeway;
    return value;
  }

  double intRoot(long squared) {
    return Math.sqrt(within((int) squared, 0, Integer.MAX_VALUE));
  }
}
