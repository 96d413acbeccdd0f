package curves.tool.mistake;

import static curves.hilbert.HilbertCurve.houses;
import static curves.tool.mistake.DragonSteps.dragon;
import static curves.tool.mistake.HilbertSteps.hilbert;
import static curves.tool.mistake.HilbertSteps.root;

import curves.tool.problem.Curve;
import curves.tool.problem.Problem;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;

/** The usual mistakes. Each has a hint, and forms that replace one step of a solution. */
public enum Mistake {
  FIRST_QUADRANT_NOT_MIRRORED(
      "the first quadrant is not mirrored. There, x and y must change places.",
      hilbert(it -> it.firstQuadrant = (x, y, half) -> new long[] {x, y})),
  LAST_QUADRANT_NOT_FLIPPED(
      "the last quadrant is swapped but not flipped. With h half the side, swap x and y, turn each"
          + " value v into h - 1 - v, and only then move the cell into its quadrant.",
      hilbert(it -> it.lastQuadrant = (x, y, half) -> new long[] {y, half + x})),
  HOUSES_COUNTED_FROM_ZERO(
      "each house is taken for the next one. The input counts from 1. If your code counts from 0,"
          + " subtract 1 first. If it counts from 1, check the comparisons that choose the quadrant.",
      hilbert(it -> it.index = house -> it.within(house, 0, houses(it.order) - 1))),
  TRUNCATING(
      "the distance is always rounded down. Round it to the nearest metre.",
      hilbert(it -> it.metres = (dx, dy) -> it.floor(10 * root(dx, dy), 1))),
  ROUNDING_BEFORE_THE_FACTOR_10(
      "the square root becomes an integer before it is multiplied by 10. Multiply first, then round.",
      hilbert(
          it -> it.metres = (dx, dy) -> 10 * Math.round(root(dx, dy)),
          it -> it.metres = (dx, dy) -> 10 * it.floor(root(dx, dy), 10))),
  CACHE_IGNORES_THE_ORDER(
      "a position is cached under the house's number alone, and comes back at another order."
          + " Make the order part of the cache's key.",
      Caches.withoutTheOrder()),
  FLOAT(
      "the distance passes through a float, which has too few digits. Use a double.",
      NarrowTypes.floats()),
  INT_OVERFLOW(
      "the squared distance overflows an int. Square dx and dy in 64 bits.",
      hilbert(
          it -> it.metres = (dx, dy) -> Math.round(it.intRoot(100 * (dx * dx + dy * dy))),
          it -> it.metres = (dx, dy) -> Math.round(10 * it.intRoot(dx * dx + dy * dy)))),
  INT_SHIFT(
      "a quadrant's size overflows 32 bits at high orders. Use 64 bits for the shift and for its"
          + " result: 1L << k in Java, 1LL << k in C++, 1n << k in JavaScript.",
      NarrowTypes.shifts()),
  INT_HOUSE_NUMBERS(
      "house numbers pass through an int. They reach 4^31, so use 64 bits where you read them,"
          + " and in each variable and parameter that holds one.",
      hilbert(
          it -> it.index = house -> it.within((int) house, 1, Integer.MAX_VALUE) - 1,
          it -> it.index = house -> Integer.parseInt(Long.toString(house)) - 1,
          NarrowTypes::readWithCin)),
  DOUBLE_AT_HIGH_ORDERS(
      "from order 22, a double has too few digits to round every distance. To be exact, round down to k,"
          + " and add 1 if 100 (dx^2 + dy^2) - k^2 > k in 64-bit integers.",
      hilbert(it -> it.metres = (dx, dy) -> it.floor(10 * root(dx, dy) + 0.5, 1))),

  ARRAY_OF_100(
      "an array of 100 is too short. The points run 0..100, so it needs 101 each way.",
      // With the far corner tested second, it could not be told from an array of 99.
      ShortArray.forms(100, 4, true)),
  LOOP_READS_INDEX_101(
      "the counting loop reads index 101. A square's top left corner runs only 0..99, so check"
          + " the loop's bound.",
      ShortArray.forms(101, 6, false)),
  GRID_100_WIDE(
      "the last row and the last column of squares (99) are never counted. The points run 0..100,"
          + " so check the grid's size, its bounds test and the counting loop.",
      dragon(it -> it.isTested = (x, y) -> x < 99 && y < 99)),
  FIRST_ROW_SKIPPED(
      neverCounted("first row", "y = 0"), dragon(it -> it.isTested = (x, y) -> y > 0)),
  FIRST_COLUMN_SKIPPED(
      neverCounted("first column", "x = 0"), dragon(it -> it.isTested = (x, y) -> x > 0)),
  LAST_ROW_SKIPPED(
      neverCounted("last row", "y = 99"), dragon(it -> it.isTested = (x, y) -> y < 99)),
  LAST_COLUMN_SKIPPED(
      neverCounted("last column", "x = 99"), dragon(it -> it.isTested = (x, y) -> x < 99)),
  STRAY_POINT(
      "the point (0, 0) is marked though no curve visits it. Look for an unfilled slot in a list"
          + " of points, or for a mark that is made before x and y are read.",
      dragon(it -> it.visits[0][0] = 1)),
  START_NOT_MARKED(
      "a curve's start is not marked. Mark it before the first step.",
      dragon(it -> it.firstPointMarked = 1)),
  VISITS_COMPARED_WITH_1(
      "a point that is visited more than once does not count. Check how a point is marked and"
          + " tested. If you count visits, test > 0, not == 1.",
      dragon(it -> it.isMarked = times -> times == 1)),
  DIRECTIONS_NOT_REVERSED(
      "the directions are copied in order. Each generation must copy them last first.",
      dragon(it -> it.reverse = list -> list)),
  DIRECTIONS_KEPT(
      "the list of directions is kept from one curve to the next. Clear it for each.",
      dragon(it -> it.emptyList = () -> it.directions)),
  WRONG_TURN(
      "the copy turns the wrong way. It must turn clockwise when y grows downwards. With the"
          + " statement's numbers for directions, add 1 to each reversed direction, mod 4.",
      dragon(it -> it.turn = d -> (d + 3) % 4)),
  X_AND_Y_SWAPPED(
      "x and y are swapped, in the start or in the steps. Here the column x comes first;"
          + " Codetree's copy of the problem gives the row first.",
      dragon(it -> it.read = row -> new long[] {row[1], row[0], row[2], row[3]})),
  Y_GROWS_UPWARDS(
      "the curves are upside down, as if y grew upwards. Direction 1 must subtract 1 from y, the"
          + " second number of a curve, and direction 3 must add 1.",
      dragon(it -> it.heading = d -> d % 2 == 1 ? 4 - d : d)),
  ROWS_SHARE_ONE_LIST(
      "all rows of the grid are one and the same list, as in [[0] * 101] * 101. Make a new list for each row.",
      dragon(it -> Arrays.fill(it.visits, it.visits[0]), DragonSteps::shareColumns)),
  GRID_CLEARED_FOR_EACH_CURVE(
      "only the last curve counts. Either the grid is cleared for each curve, or the walk stands"
          + " after the loop over the curves.",
      dragon(it -> it.beforeEachCurve = () -> it.visits = DragonSteps.newGrid())),
  SQUARES_NEED_FOUR_EDGES(
      "a square counts only if its four edges are drawn. It needs only its four corners, so mark"
          + " and test points, not segments.",
      dragon(DragonSteps::demandEdges)),
  ONE_GENERATION_TOO_MANY(
      "each curve grows one generation too many. Generation 0 is the first segment alone, so the"
          + " curve must double g times, not g + 1.",
      dragon(DragonSteps::growOnceMore));

  public final Curve curve;
  private final String hint;
  private final Imitation[] forms;

  Mistake(String hint, HilbertSteps.Form[] forms) {
    this(Curve.HILBERT, hint, forms);
  }

  Mistake(String hint, DragonSteps.Form[] forms) {
    this(Curve.DRAGON, hint, forms);
  }

  Mistake(Curve curve, String hint, Imitation[] forms) {
    this.curve = curve;
    this.hint = hint;
    this.forms = forms;
  }

  private static String neverCounted(String part, String place) {
    return ("the " + part + " of squares (" + place + ") is never counted.")
        + " The points run 0..100. Check the counting loops, and any bounds test in the walk.";
  }

  public static List<Mistake> of(Problem problem) {
    return Arrays.stream(values())
        .filter(it -> it.curve == problem.curve)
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
    return Arrays.asList(forms);
  }
}
