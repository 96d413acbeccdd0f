package curves.tool.explain;

import curves.hilbert.HilbertCurve;
import curves.hilbert.Main;
import curves.io.CaseReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** How each house is found, and how far apart each pair is. */
final class HilbertExplanation extends Explanation {
  private static final int MAX_CASES = 10;

  private final List<HilbertQuery> queries = new ArrayList<>();
  private final int count;

  HilbertExplanation(CaseReader reader) throws IOException {
    count = Main.readCount(reader);
    for (int i = 0; i < count; i++) {
      long[] row = Main.readCase(reader);
      if (i < MAX_CASES) {
        queries.add(new HilbertQuery((int) row[0], row[1], row[2]));
      }
    }
  }

  @Override
  public String text() {
    if (count == 0) {
      return "The input has no cases.\n";
    }
    StringBuilder text = new StringBuilder(AXES + ", from (0, 0). Houses are 10 m apart.\n");
    text.append("Start at (0, 0), and take the base-4 digits of house - 1, last digit first.\n");
    text.append("Each digit puts the smaller curve, whose side is h, into a quadrant.\n");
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

  /** A row for each digit. The digits so far are a house of their own, on a smaller curve. */
  private static String trace(String name, int order, long house) {
    long index = house - 1;
    String digits = format("%" + order + "s", Long.toString(index, 4)).replace(' ', '0');
    StringBuilder text = new StringBuilder();
    text.append(format("\n%s: house - 1 = %d, which is %s in base 4\n", name, index, digits));
    int width = Long.toString(1L << (order - 1)).length();
    String row = "  %5s  %" + width + "s  %-12s  %-20s  %s\n";
    text.append(format(row, "digit", "h", "quadrant", "the smaller curve is", "the house is at"));
    for (int level = 1; level <= order; level++) {
      int digit = digits.charAt(order - level) - '0';
      Quadrant quadrant = Quadrant.values()[digit];
      long inner = index % HilbertCurve.houses(level) + 1;
      String at = format("(%d, %d)", HilbertCurve.x(level, inner), HilbertCurve.y(level, inner));
      text.append(format(row, digit, 1L << (level - 1), quadrant.place, quadrant.change, at));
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
}
