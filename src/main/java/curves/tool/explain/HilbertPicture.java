package curves.tool.explain;

import static curves.tool.explain.Explanation.format;

import curves.hilbert.HilbertCurve;

/** One query: its curve, both houses, and the line between them. */
final class HilbertPicture {
  /** A finer curve would blur into grey. */
  private static final int MAX_DRAWN_ORDER = 6;

  private static final String CURVE = "#94a3b8";
  private static final String HOUSE_A = "#c2410c";
  private static final String HOUSE_B = "#1d4ed8";

  private HilbertPicture() {}

  static String of(Query query) {
    Svg svg = new Svg(Box.square(1L << query.order));
    svg.caption(
        Svg.INK, format("Hilbert curve of order %d. Answer: %d", query.order, query.answer));
    int drawn = Math.min(query.order, MAX_DRAWN_ORDER);
    if (drawn < query.order) {
      svg.caption(
          Svg.INK,
          format("Drawn coarser, at order %d. The houses are in their true places.", drawn));
    }
    int block = 1 << query.order - drawn;
    double[][] centres = new double[(int) HilbertCurve.houses(drawn)][];
    for (int house = 1; house <= centres.length; house++) {
      double x = (HilbertCurve.x(drawn, house) + 0.5) * block - 0.5;
      double y = (HilbertCurve.y(drawn, house) + 0.5) * block - 0.5;
      centres[house - 1] = new double[] {x, y};
      if (query.order <= Query.MAX_NUMBERED_ORDER) {
        svg.text(svg.x(x) + 14, svg.y(y) - 11, 11, Svg.FAINT_INK, Integer.toString(house));
      }
    }
    svg.line(CURVE, 2, centres);

    double[] a = {query.x(query.a), query.y(query.a)};
    double[] b = {query.x(query.b), query.y(query.b)};
    svg.line(Svg.INK, 3, a, b);
    // Unequal sizes, and names on opposite sides, keep both in sight when they share a pixel.
    house(svg, query, "a", query.a, HOUSE_A, 9, -16);
    house(svg, query, "b", query.b, HOUSE_B, 6, 16);
    svg.labelBeside(a, b, query.unrounded() + " m");
    return svg.toString();
  }

  private static void house(
      Svg svg, Query query, String name, long house, String colour, int radius, int side) {
    int x = query.x(house);
    int y = query.y(house);
    svg.dot(x, y, radius, colour);
    svg.text(svg.x(x) + side, svg.y(y) + 13, 18, colour, name);
    svg.caption(colour, format("%s: house %d at (%d, %d)", name, house, x, y));
  }
}
