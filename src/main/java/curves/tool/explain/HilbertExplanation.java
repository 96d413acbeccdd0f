package curves.tool.explain;

import curves.hilbert.HilbertCurve;
import curves.hilbert.Main;
import curves.io.TokenReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** How each house is found, and how far apart each pair is. */
final class HilbertExplanation extends Explanation {
  private static final int MAX_CASES = 10;

  private final List<HilbertQuery> queries = new ArrayList<>();
  private final int count;

  HilbertExplanation(TokenReader reader) throws IOException {
    count = Main.readCount(reader);
    for (int i = 0; i < count; i++) {
      int order = Main.readOrder(reader);
      long a = Main.readHouse(reader, "house a", order);
      long b = Main.readHouse(reader, "house b", order);
      if (i < MAX_CASES) {
        queries.add(new HilbertQuery(order, a, b));
      }
    }
  }

  @Override
  public String text() {
    if (count == 0) {
      return "The input has no cases.\n";
    }
    StringBuilder text = new StringBuilder(AXES + ", from (0, 0). Houses are 10 m apart.\n");
    text.append(
        "Read each table downwards. A line takes (x, y) from the line above, mirrors it,\n");
    text.append(
        "and moves it into its quadrant. The remainder is the house's number in that quadrant.\n");
    for (int i = 0; i < queries.size(); i++) {
      HilbertQuery query = queries.get(i);
      text.append(
          format("\nCase %d: n = %d, a = %d, b = %d\n", i + 1, query.order, query.a, query.b));
      text.append(trace("a", query.order, query.a)).append(trace("b", query.order, query.b));
      if (query.order <= HilbertQuery.MAX_NUMBERED_ORDER) {
        text.append("\nThe curve, with [a] and <b>:\n").append(sketch(query));
      }
      text.append(format("\ndx = %d, dy = %d\n", query.dx, query.dy));
      text.append("10 * sqrt(dx^2 + dy^2) = ").append(query.unrounded());
      text.append("\nAnswer: ").append(query.answer).append('\n');
    }
    if (count > MAX_CASES) {
      text.append(format("\nLeft out: all but the first %d of %d cases.\n", MAX_CASES, count));
    }
    return text.toString();
  }

  @Override
  public String svg() throws IOException {
    if (count == 0) {
      throw new IOException("nothing to draw: the input has no cases");
    }
    return HilbertPicture.of(queries.get(0), count);
  }

  private static String trace(String name, int order, long house) {
    String number = "%" + Math.max("remainder".length(), Long.toString(house).length()) + "s";
    String line = "%s  %5s  " + number + "  %-12s  " + number + "  %-13s  (%s, %s)\n";
    StringBuilder text = new StringBuilder("\n");
    text.append(
        format(line, name, "order", "house", "quadrant", "remainder", "mirroring", "x", "y"));
    for (Level at : Level.trace(order, house)) {
      text.append(
          format(
              line, " ", at.order, at.house, at.quadrant, at.remainder, at.mirroring, at.x, at.y));
    }
    return text.toString();
  }

  private static Sketch sketch(HilbertQuery query) {
    long houses = HilbertCurve.houses(query.order);
    List<int[]> cells = new ArrayList<>();
    for (long house = 1; house <= houses; house++) {
      cells.add(new int[] {query.x(house), query.y(house)});
    }
    Sketch sketch = new Sketch(cells, 6, 6);
    for (long house = 1; house < houses; house++) {
      sketch.link(query.x(house), query.y(house), query.x(house + 1), query.y(house + 1));
    }
    for (long house = 1; house <= houses; house++) {
      String mark = house == query.a ? "[%d]" : house == query.b ? "<%d>" : "%d";
      sketch.point(query.x(house), query.y(house), format(mark, house));
    }
    return sketch;
  }

  /** One use of the quadrant rule, which the solver's fast form does for all levels at once. */
  static final class Level {
    private static final String[] QUADRANTS = {
      "top left", "top right", "bottom right", "bottom left"
    };
    private static final String[] MIRRORINGS = {"main diagonal", "none", "none", "anti-diagonal"};

    final int order;
    final long house;
    final String quadrant;

    /** The house's number on the smaller curve that fills the quadrant. */
    final long remainder;

    final String mirroring;
    final int x;
    final int y;

    /** Places a house whose cell on the smaller curve is (innerX, innerY). */
    private Level(int order, long house, int innerX, int innerY) {
      int half = 1 << (order - 1);
      long quarter = (long) half * half;
      int digit = (int) ((house - 1) / quarter);
      this.order = order;
      this.house = house;
      quadrant = QUADRANTS[digit];
      remainder = house - digit * quarter;
      mirroring = MIRRORINGS[digit];
      x = new int[] {innerY, half + innerX, half + innerX, half - 1 - innerY}[digit];
      y = new int[] {innerX, innerY, half + innerY, half + (half - 1 - innerX)}[digit];
    }

    /** Returns the levels from order 1 up. The last one holds the house's own cell. */
    static List<Level> trace(int order, long house) {
      List<Level> levels = new ArrayList<>();
      int x = 0;
      int y = 0;
      for (int inner = 1; inner <= order; inner++) {
        Level level = new Level(inner, (house - 1) % (1L << (2 * inner)) + 1, x, y);
        levels.add(level);
        x = level.x;
        y = level.y;
      }
      return levels;
    }
  }
}
