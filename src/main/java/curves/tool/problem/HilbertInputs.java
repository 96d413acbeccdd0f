package curves.tool.problem;

import static curves.hilbert.HilbertCurve.houses;
import static curves.tool.problem.Input.Kind.EDGE_CASE;

import curves.hilbert.HilbertCurve;
import curves.tool.problem.Input.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;

/** Rows of {n, a, b}, many to an input, because a process costs far more than a query. */
final class HilbertInputs extends Inputs {
  /** Enough for one order, and it saves time with a solution that reads and prints slowly. */
  private static final int FEW_ROWS = 100;

  HilbertInputs(Problem problem, long seed) {
    super(problem, seed);
  }

  @Override
  public List<Input> edgeCases() throws IOException {
    List<Input> cases = samples();
    List<Input> allPairs = new ArrayList<>();
    for (int order = 1; order <= 3; order++) {
      long[] all = LongStream.rangeClosed(1, houses(order)).toArray();
      allPairs.addAll(split(EDGE_CASE, "all pairs at order " + order, pairs(order, all)));
    }
    cases.addAll(Input.family(allPairs));
    // Alone, so that a solution that walks the whole curve times out on an input of one row.
    long[] firstToLast = {maxLevel, 1, houses(maxLevel)};
    cases.addAll(split(EDGE_CASE, "the longest walk", Collections.singletonList(firstToLast)));

    List<long[]> equal = new ArrayList<>();
    List<long[]> ends = new ArrayList<>();
    List<long[]> seams = new ArrayList<>();
    for (int order = 1; order <= maxLevel; order++) {
      long q = houses(order) / 4;
      equal.addAll(pairs(order, randomHouse(order)));
      ends.addAll(pairs(order, corners(order)));
      seams.addAll(pairs(order, 1, q, q + 1, 2 * q, 2 * q + 1, 3 * q, 3 * q + 1, 4 * q));
    }
    cases.addAll(split(EDGE_CASE, "equal houses", equal));
    cases.addAll(split(EDGE_CASE, "first house, last house and corners", ends));
    cases.addAll(split(EDGE_CASE, "quadrant seams", seams));
    cases.addAll(
        split(EDGE_CASE, "stale state across orders", repeat(maxRows, this::lowHousesAtAnyOrder)));
    if (maxLevel < Rounding.FIRST_INEXACT_ORDER) {
      cases.addAll(besideAHalf(EDGE_CASE));
    }
    cases.add(heaviest());
    cases.add(extremes("the most cases, corners at the highest order first", maxLevel, 1));
    cases.add(extremes("the most cases, corners at the lowest order first", 1, maxLevel));
    if (maxLevel >= Rounding.FIRST_INEXACT_ORDER) {
      cases.addAll(besideAHalf(Kind.FINALE));
    }
    return cases;
  }

  /** It draws no random number, because that would change the inputs after it in a set. */
  private Input extremes(String name, int... orders) {
    List<long[]> rows = new ArrayList<>();
    for (int i = 0; rows.size() < maxRows; i++) {
      rows.addAll(pairs(orders[i % 2], corners(orders[i % 2])));
    }
    return new Input(Kind.EXTREMES, name, rows.subList(0, maxRows));
  }

  /** The curve starts and ends in the two left corners. The right ones must be looked up. */
  private static long[] corners(int order) {
    int edge = (1 << order) - 1;
    return new long[] {1, houses(order), houseAt(order, edge, 0), houseAt(order, edge, edge)};
  }

  @Override
  public Input heaviest() {
    String name = "heaviest: " + maxRows + " queries at order " + maxLevel;
    return new Input(Kind.HEAVIEST, name, repeat(maxRows, () -> randomRow(maxLevel)));
  }

  @Override
  public Input randomCase() {
    if (random.nextBoolean()) {
      return new Input(
          Kind.RANDOM, "random houses at mixed orders", repeat(maxRows, this::randomRow));
    }
    int order = randomOrder();
    List<long[]> rows = repeat(Math.min(maxRows, FEW_ROWS), () -> randomRow(order));
    return new Input(Kind.RANDOM, "random houses at one order", rows);
  }

  @Override
  long[] randomRow() {
    return randomRow(randomOrder());
  }

  @Override
  public List<Input> smaller(Input input) {
    return withOneRowChanged(input, HilbertInputs::smallerRows);
  }

  private static List<long[]> smallerRows(long[] row) {
    long order = row[0];
    long a = row[1];
    long b = row[2];
    List<long[]> rows = new ArrayList<>();
    // An order can only fall if both houses do: drop their last base-4 digits, or their first.
    for (int drop = (int) order / 2; drop > 0; drop /= 2) {
      long block = houses(drop);
      long kept = houses((int) order - drop);
      rows.add(new long[] {order - drop, (a - 1) / block + 1, (b - 1) / block + 1});
      rows.add(new long[] {order - drop, (a - 1) % kept + 1, (b - 1) % kept + 1});
    }
    for (long house : lower(a)) {
      rows.add(new long[] {order, house, b});
    }
    for (long house : lower(b)) {
      rows.add(new long[] {order, a, house});
    }
    return rows;
  }

  /** Counting down by ones would spend the whole budget on a large house. */
  private static long[] lower(long house) {
    return LongStream.of(1, house / 2, house - 1 - house / 8)
        .filter(it -> it >= 1 && it < house)
        .toArray();
  }

  private List<Input> split(Kind kind, String name, List<long[]> rows) {
    List<Input> parts = new ArrayList<>();
    for (int from = 0; from < rows.size(); from += maxRows) {
      parts.add(new Input(kind, name, rows.subList(from, Math.min(rows.size(), from + maxRows))));
    }
    return Input.family(parts);
  }

  private static List<long[]> pairs(int order, long... houses) {
    List<long[]> rows = new ArrayList<>();
    for (long a : houses) {
      for (long b : houses) {
        rows.add(new long[] {order, a, b});
      }
    }
    return rows;
  }

  /** The same few house numbers come back at other orders, where they stand elsewhere. */
  private long[] lowHousesAtAnyOrder() {
    int order = randomOrder();
    return new long[] {order, randomHouse(Math.min(order, 3)), randomHouse(Math.min(order, 3))};
  }

  /** With dx = 10 dy^2 the distance is a hair under k + 0.5, and with one less a hair over. */
  private List<Input> besideAHalf(Kind kind) {
    List<long[]> rows = new ArrayList<>();
    for (int dy = 1; 10L * dy * dy < (1L << maxLevel); dy += 1 + dy / 64) {
      for (int dx : new int[] {10 * dy * dy, 10 * dy * dy - 1}) {
        int order = Integer.SIZE - Integer.numberOfLeadingZeros(dx);
        rows.add(new long[] {order, 1, houseAt(order, dx, dy)});
      }
    }
    return split(kind, "distances beside a half", rows);
  }

  /** Finds a house a level at a time: of the four that refine it, one is in the right block. */
  private static long houseAt(int order, int x, int y) {
    long house = 1;
    for (int level = 1; level <= order; level++) {
      house = 4 * house - 3;
      while (HilbertCurve.x(level, house) != (x >> (order - level))
          || HilbertCurve.y(level, house) != (y >> (order - level))) {
        house++;
      }
    }
    return house;
  }

  private long[] randomRow(int order) {
    return new long[] {order, randomHouse(order), randomHouse(order)};
  }

  private int randomOrder() {
    return 1 + random.nextInt(maxLevel);
  }

  private long randomHouse(int order) {
    return 1 + (random.nextLong() >>> (Long.SIZE - 2 * order));
  }
}
