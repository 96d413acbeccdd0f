package curves.tool.mistake;

import static curves.tool.mistake.HilbertSteps.root;
import static java.lang.Integer.MAX_VALUE;

import curves.tool.mistake.HilbertSteps.Form;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.ToDoubleBiFunction;

/** The many forms that a float or an int takes in a Hilbert solution. */
final class NarrowTypes {
  private NarrowTypes() {}

  /** Each place for the float, with each way to round. */
  static Form[] floats() {
    List<ToDoubleBiFunction<Long, Long>> distances =
        Arrays.asList(
            (dx, dy) -> 10 * (float) root(dx, dy),
            (dx, dy) -> 10.0 * (float) root(dx, dy),
            (dx, dy) -> (float) (10 * root(dx, dy)),
            (dx, dy) -> 10 * (float) Math.sqrt((float) (double) (dx * dx + dy * dy)),
            (dx, dy) -> 10 * (float) rootOfFloats(dx, dy),
            (dx, dy) -> 10 * rootOfFloats(dx, dy),
            (dx, dy) -> (float) rootOfFloats(10f * dx, 10f * dy));
    List<Form> forms = new ArrayList<>();
    for (DoubleUnaryOperator round :
        new DoubleUnaryOperator[] {m -> m + 0.5, Math::rint, m -> (float) m + 0.5f}) {
      for (ToDoubleBiFunction<Long, Long> distance : distances) {
        LongBinaryOperator rounded =
            (dx, dy) -> (long) round.applyAsDouble(distance.applyAsDouble(dx, dy));
        // Java rounds a float to an int.
        forms.add(
            it -> it.metres = (dx, dy) -> it.within(rounded.applyAsLong(dx, dy), 0, MAX_VALUE));
      }
    }
    return forms.toArray(new Form[0]);
  }

  private static double rootOfFloats(float dx, float dy) {
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** Each way to use a quadrant's size, with each way to get it from an int shift. */
  static Form[] shifts() {
    HilbertSteps.Split[] uses = {
      (size, at) -> new long[] {at / size, at % size},
      (size, at) -> new long[] {at / size % 4, at % size},
      (size, at) -> byComparing(at, 0, size, 2L * size, 3L * size),
      (size, at) -> byComparing(at, 0, size, 2 * size, 3 * size)
    };
    List<Form> forms = new ArrayList<>();
    for (HilbertSteps.Split use : uses) {
      forms.add(it -> it.split = (order, at) -> use.of(1 << (2 * order - 2), at));
      forms.add(it -> it.split = (order, at) -> use.of((1 << (2 * order)) / 4, at));
    }
    return forms.toArray(new Form[0]);
  }

  private static long[] byComparing(long at, long... starts) {
    int quadrant = at < starts[1] ? 0 : at < starts[2] ? 1 : at < starts[3] ? 2 : 3;
    return new long[] {quadrant, at - starts[quadrant]};
  }

  /** C++'s cin gives the largest int for a larger number, and reads nothing after that. */
  static void readWithCin(HilbertSteps it) {
    long[] largestBefore = {0};
    it.index =
        house -> {
          it.within(largestBefore[0], 0, MAX_VALUE);
          largestBefore[0] = Math.max(largestBefore[0], house);
          return Math.min(house, MAX_VALUE) - 1;
        };
  }
}
