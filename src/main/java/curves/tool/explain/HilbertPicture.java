package curves.tool.explain;

import static curves.tool.explain.Explanation.format;

import curves.hilbert.HilbertCurve;

/** One query: its curve in four tinted quadrants, both houses, and the line between them. */
final class HilbertPicture {
  /** A finer curve would blur into grey. */
  private static final int MAX_DRAWN_ORDER = 6;

  /** How many pixels a label may be from what it names. */
  private static final int NEAR = 18;

  private static final String[] TINTS = {"#fef3c7", "#dcfce7", "#dbeafe", "#fce7f3"};
  private static final String CURVE = "#7c8ba1";
  private static final String HOUSE_A = "#c2410c";
  private static final String HOUSE_B = "#1d4ed8";

  private HilbertPicture() {}

  static String of(HilbertQuery query, int cases) {
    Svg svg = Svg.withQuarters(Box.square(1L << query.order));
    for (int digit = 0; digit < 4; digit++) {
      String title = "digit " + digit + ": " + Quadrant.values()[digit].change;
      // The quadrants lie as the four houses of order 1 do.
      svg.quarter(HilbertCurve.x(1, digit + 1), HilbertCurve.y(1, digit + 1), TINTS[digit], title);
    }
    svg.caption(Svg.FAINT_INK, "The first base-4 digit of house - 1 picks the quadrant.");
    svg.caption(Svg.FAINT_INK, "Its title says what happens to the smaller curve there.");
    svg.caption(
        Svg.INK, format("Hilbert curve of order %d. Answer: %d", query.order, query.answer));
    if (cases > 1) {
      svg.caption(Svg.INK, "This is case 1 of " + cases + ".");
    }
    int drawn = Math.min(query.order, MAX_DRAWN_ORDER);
    if (drawn < query.order) {
      svg.caption(
          Svg.INK,
          format("The curve is drawn coarser, at order %d. a and b are placed exactly.", drawn));
    }
    int block = 1 << (query.order - drawn);
    double[][] centres = new double[(int) HilbertCurve.houses(drawn)][];
    for (int house = 1; house <= centres.length; house++) {
      double x = (HilbertCurve.x(drawn, house) + 0.5) * block - 0.5;
      double y = (HilbertCurve.y(drawn, house) + 0.5) * block - 0.5;
      centres[house - 1] = new double[] {x, y};
    }
    svg.line(CURVE, 2, centres);

    double[] a = {query.x(query.a), query.y(query.a)};
    double[] b = {query.x(query.b), query.y(query.b)};
    svg.line(Svg.INK, 3, a, b);
    svg.keepClear(a, b);
    // Unequal sizes keep both in sight when they share a pixel.
    svg.dot(a[0], a[1], 9, HOUSE_A);
    svg.dot(b[0], b[1], 6, HOUSE_B);
    if (query.order <= HilbertQuery.MAX_NUMBERED_ORDER) {
      for (int house = 1; house <= centres.length; house++) {
        svg.label(query.x(house), query.y(house), 11, Svg.FAINT_INK, "" + house, NEAR);
      }
    }
    name(svg, query, "a", query.a, HOUSE_A);
    name(svg, query, "b", query.b, HOUSE_B);
    if (query.order <= HilbertQuery.MAX_NUMBERED_ORDER) {
      svg.keepClear(centres);
    }
    String length = query.unrounded() + " m";
    if (!svg.plate((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, Svg.INK, length, 2 * NEAR)) {
      svg.caption(Svg.INK, "From a to b: " + length);
    }
    return svg.toString();
  }

  private static void name(Svg svg, HilbertQuery query, String name, long house, String colour) {
    int x = query.x(house);
    int y = query.y(house);
    svg.label(x, y, 18, colour, name, NEAR);
    svg.caption(colour, format("%s: house %d at (%d, %d)", name, house, x, y));
  }
}
