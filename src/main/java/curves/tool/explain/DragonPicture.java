package curves.tool.explain;

import static curves.tool.explain.Explanation.format;

import curves.tool.explain.DragonCover.Walk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The curves, each in its own colour, over the squares that count. */
final class DragonPicture {
  private static final int NUMBERED_RADIUS = 9;

  /**
   * Growth is marked for this many curves, up to this generation, if a segment has these pixels.
   */
  private static final int FEW = 4;

  private static final int SHORT = 4;
  private static final int ROOMY = 30;

  private static final int NEAR = 30;
  private static final String SHADE = "#fde68a";
  private static final String[] COLOURS =
      ("#1d4ed8 #dc2626 #15803d #9333ea #c2410c #0e7490 #db2777 #4d7c0f #312e81 #78350f"
              + " #0284c7 #9f1239 #047857 #c026d3 #a16207 #334155 #6366f1 #134e4a #701a75 #78716c")
          .split(" ");

  private DragonPicture() {}

  static String of(DragonCover cover) {
    Svg svg = new Svg(cover.box);
    svg.caption(
        Svg.INK,
        format("Answer: %d, the shaded squares. A large dot starts each curve.", cover.answer));
    svg.squares(SHADE, cover.squares);
    double width = Math.max(1.6, Math.min(4, svg.unit / 8));
    svg.dots(2 * width, Svg.FAINT_INK, cover.points);

    int curves = cover.walks.size();
    double[][][] lines = new double[curves][][];
    for (int i = 0; i < curves; i++) {
      // A slight shift keeps a curve from hiding another that shares its segments.
      double shift = (i - (curves - 1) / 2.0) * Math.min(width / svg.unit, 0.15 / curves);
      lines[i] =
          Arrays.stream(cover.walks.get(i).points)
              .map(at -> new double[] {at[0] + shift, at[1] + shift})
              .toArray(double[][]::new);
      svg.line(COLOURS[i], width, lines[i]);
    }
    List<Integer> growing =
        IntStream.range(0, curves)
            .filter(
                i -> curves <= FEW && cover.walks.get(i).generation <= SHORT && svg.unit >= ROOMY)
            .boxed()
            .collect(Collectors.toList());
    for (int i = 0; i < curves; i++) {
      svg.caption(COLOURS[i], (i + 1) + ": " + cover.walks.get(i).row);
      if (cover.walks.get(i).generation <= SHORT) {
        svg.keepClear(lines[i]);
      }
    }
    growing.forEach(i -> markGrowth(svg, lines[i], COLOURS[i]));
    markStarts(svg, cover.walks);
    for (int i : growing) {
      for (int g = 0; g <= cover.walks.get(i).generation; g++) {
        svg.label(lines[i][1 << g][0], lines[i][1 << g][1], 13, COLOURS[i], "g" + g, NEAR);
      }
    }
    if (!growing.isEmpty()) {
      svg.caption(Svg.INK, "Arrows follow the walk. Generation 0 ends at g0, and so on.");
    }
    if (!cover.omission().isEmpty()) {
      svg.caption(Svg.INK, cover.omission());
    }
    return svg.toString();
  }

  private static void markGrowth(Svg svg, double[][] line, String colour) {
    for (int i = 1; i < line.length; i++) {
      svg.arrow(colour, line[i - 1], line[i]);
      if (Integer.bitCount(i) == 1) {
        svg.dot(line[i][0], line[i][1], 6, colour);
      }
    }
  }

  private static void markStarts(Svg svg, List<Walk> walks) {
    Map<List<Integer>, List<Integer>> byStart = new LinkedHashMap<>();
    for (int i = 0; i < walks.size(); i++) {
      int[] start = walks.get(i).points[0];
      byStart.computeIfAbsent(Arrays.asList(start[0], start[1]), it -> new ArrayList<>()).add(i);
    }
    // On a fine grid, a dot with room for a number would hide a short curve.
    double radius = Math.min(NUMBERED_RADIUS, 0.45 * svg.unit);
    byStart.forEach(
        (at, curves) -> {
          // Dots that share a start grow outwards, and so show as rings.
          for (int i = 0; i < curves.size(); i++) {
            svg.dot(
                at.get(0),
                at.get(1),
                radius * Math.sqrt(curves.size() - i),
                COLOURS[curves.get(i)]);
          }
        });
    byStart.forEach(
        (at, curves) -> {
          String numbers = curves.stream().map(i -> "" + (i + 1)).collect(Collectors.joining(","));
          String colour = curves.size() == 1 ? COLOURS[curves.get(0)] : Svg.INK;
          if (curves.size() == 1 && radius == NUMBERED_RADIUS) {
            svg.text(svg.x(at.get(0)), svg.y(at.get(1)), 12, "#fff", numbers);
          } else if (curves.size() > 1 || walks.size() <= FEW) {
            // Many plates would hide the curves, which their colours name as well.
            svg.plate(at.get(0), at.get(1), colour, numbers, 2 * NEAR);
          }
        });
  }
}
