package curves.tool.explain;

import static curves.tool.explain.Explanation.format;

import java.util.Arrays;

/** The curves, each in its own colour, over the squares that count. */
final class DragonPicture {
  private static final int NUMBERED_RADIUS = 9;
  private static final String SHADE = "#fde68a";
  private static final String[] COLOURS =
      ("#1d4ed8 #dc2626 #15803d #9333ea #c2410c #0e7490 #db2777 #4d7c0f #312e81 #78350f"
              + " #0284c7 #9f1239 #047857 #c026d3 #a16207 #334155 #6366f1 #134e4a #701a75 #78716c")
          .split(" ");

  private DragonPicture() {}

  static String of(Cover cover) {
    Svg svg = new Svg(cover.box);
    svg.caption(
        Svg.INK,
        format("Answer: %d, the shaded squares. A large dot starts each curve.", cover.answer));
    svg.squares(SHADE, cover.squares);
    double width = Math.max(1.6, Math.min(4, svg.unit / 8));
    svg.dots(2 * width, Svg.FAINT_INK, cover.points);

    int curves = cover.walks.size();
    for (int i = 0; i < curves; i++) {
      // A slight shift keeps a curve from hiding another that shares its segments.
      double shift = (i - (curves - 1) / 2.0) * Math.min(width / svg.unit, 0.15 / curves);
      double[][] points =
          Arrays.stream(cover.walks.get(i).points)
              .map(at -> new double[] {at[0] + shift, at[1] + shift})
              .toArray(double[][]::new);
      svg.line(COLOURS[i], width, points);
    }
    // On a fine grid, a dot with room for a number would hide a short curve.
    double radius = Math.min(NUMBERED_RADIUS, 0.6 * svg.unit);
    for (int i = 0; i < curves; i++) {
      int[] start = cover.walks.get(i).points[0];
      // Dots that share a start grow outwards, and so show as rings.
      long above =
          cover.walks.stream().skip(i + 1).filter(it -> Arrays.equals(it.points[0], start)).count();
      svg.dot(start[0], start[1], radius * Math.sqrt(1 + above), COLOURS[i]);
      if (radius == NUMBERED_RADIUS) {
        svg.text(svg.x(start[0]), svg.y(start[1]), 12, "#fff", Integer.toString(i + 1));
      }
      svg.caption(COLOURS[i], (i + 1) + ": " + cover.walks.get(i).row);
    }
    if (!cover.omission().isEmpty()) {
      svg.caption(Svg.INK, cover.omission());
    }
    return svg.toString();
  }
}
