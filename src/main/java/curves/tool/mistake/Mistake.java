package curves.tool.mistake;

import curves.tool.problem.Problem;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;

/** Internal. The usual mistakes. Check names them, and the tests hold the docs' tables to them. */
public enum Mistake {
  FIRST_QUADRANT_NOT_MIRRORED(
      "hilbert", "the first quadrant is not mirrored. There, x and y must change places."),
  LAST_QUADRANT_NOT_FLIPPED(
      "hilbert",
      "the last quadrant is swapped but not flipped. With h half the side, (x, y) must become"
          + " (h - 1 - y, 2h - 1 - x)."),
  HOUSES_COUNTED_FROM_ZERO(
      "hilbert", "houses are counted from 0. The input counts from 1, so subtract 1 first."),
  TRUNCATING("hilbert", "the distance is truncated. Round it to the nearest metre."),
  ROUNDING_BEFORE_THE_FACTOR_10(
      "hilbert", "the square root is made whole before it is multiplied by 10. Round last."),
  CACHE_IGNORES_THE_ORDER(
      "hilbert",
      "a house's position is kept from an earlier case with another order. Make n part of the cache's key."),
  FLOAT("hilbert", "the distance passes through a float, which is too coarse. Use a double."),
  INT_OVERFLOW("hilbert", "the squared distance overflows an int. Square dx and dy in 64 bits."),
  INT_SHIFT(
      "hilbert",
      "a quadrant's size is an int shift, which overflows at orders from 16 on."
          + " Write 1L << k, or 1LL << k in C++."),
  INT_HOUSE_NUMBERS(
      "hilbert", "house numbers are held in an int. They reach 4^31, so read them into 64 bits."),
  DOUBLE_AT_HIGH_ORDERS(
      "hilbert",
      "floating point lands on the wrong side of k + 0.5, from order 22. With k the whole metres,"
          + " add 1 if 100 (dx^2 + dy^2) - k^2 > k."),

  ARRAY_OF_100(
      "dragon", "an array of 100 is too short. The points run 0..100, so it needs 101 each way."),
  LOOP_READS_INDEX_101(
      "dragon",
      "the counting loop reads index 101. A square's top left corner runs only 0..99, so check"
          + " the loop's bound."),
  GRID_100_WIDE(
      "dragon",
      "the last row and the last column of squares (99) are never counted. The points run 0..100,"
          + " so check the grid's size, its bounds test and the counting loop."),
  FIRST_ROW_SKIPPED("dragon", neverCounted("first row", "y = 0")),
  FIRST_COLUMN_SKIPPED("dragon", neverCounted("first column", "x = 0")),
  LAST_ROW_SKIPPED("dragon", neverCounted("last row", "y = 99")),
  LAST_COLUMN_SKIPPED("dragon", neverCounted("last column", "x = 99")),
  STRAY_POINT(
      "dragon",
      "the point (0, 0) is marked though no curve visits it. Look for an unfilled array slot."),
  START_NOT_MARKED("dragon", "a curve's start is not marked. Mark it before the first step."),
  VISITS_COMPARED_WITH_1(
      "dragon",
      "a point that is visited more than once does not count. If you count visits, test > 0,"
          + " not == 1."),
  DIRECTIONS_NOT_REVERSED(
      "dragon", "the directions are copied in order. Each generation must copy them last first."),
  DIRECTIONS_KEPT(
      "dragon", "the list of directions is kept from one curve to the next. Clear it for each."),
  WRONG_TURN("dragon", "the copy turns the wrong way. Add 1 to each reversed direction, mod 4."),
  X_AND_Y_SWAPPED(
      "dragon",
      "x and y are swapped, in the start or in the steps. Here the column x comes first;"
          + " Codetree's copy of the problem gives the row first."),
  Y_GROWS_UPWARDS("dragon", "y grows upwards. Direction 1 must be y - 1, and direction 3 y + 1.");

  public final String solver;
  private final String hint;

  Mistake(String solver, String hint) {
    this.solver = solver;
    this.hint = hint;
  }

  private static String neverCounted(String part, String place) {
    return ("the " + part + " of squares (" + place + ") is never counted.")
        + " The points run 0..100, so check the counting loop's bound.";
  }

  public static List<Mistake> of(Problem problem) {
    return Arrays.stream(values())
        .filter(it -> it.solver.equals(problem.solver))
        .collect(Collectors.toList());
  }

  /** Returns what to look for if it is one of these, or null if they share nothing. */
  public static String hint(Collection<Mistake> mistakes) {
    if (mistakes.size() == 2
        && mistakes.containsAll(EnumSet.of(ARRAY_OF_100, LOOP_READS_INDEX_101))) {
      return "an index runs past the array where a curve touches x = 100 or y = 100. An array of"
          + " 100 is too short, and a counting loop that goes past 99 reads index 101.";
    }
    return mistakes.size() == 1 ? mistakes.iterator().next().hint : null;
  }

  /** Returns the ways in which programs make this mistake, the most typical first. */
  public List<Imitation> forms() {
    if (solver.equals("hilbert")) {
      return HilbertImitation.forms(this);
    }
    return this == ARRAY_OF_100 || this == LOOP_READS_INDEX_101
        ? ArrayImitation.forms(this)
        : Arrays.asList(new DragonImitation(this));
  }
}
