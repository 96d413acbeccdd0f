package curves.tool.explain;

import static curves.tool.explain.Explanation.format;

import curves.tool.explain.DragonCover.Walk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
  private static final String BORDER = "#d97706";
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
    svg.squares(SHADE, BORDER, cover.squares);
    double width = Math.max(1.6, Math.min(4, svg.unit / 8));
    svg.dots(2 * width, Svg.FAINT_INK, cover.points);

    List<Walk> walks = cover.walks;
    Map<List<Integer>, List<Integer>> users = usersOfEdges(walks);
    // On a fine grid a shift could not be seen, and would double the size of the lines.
    double lane = svg.unit < 10 ? 0 : width / svg.unit;
    List<Integer> growing = new ArrayList<>();
    for (int i = 0; i < walks.size(); i++) {
      double[][] ends = segmentEnds(walks.get(i), i, users, lane);
      svg.line(COLOURS[i], width, ends);
      svg.caption(COLOURS[i], "curve " + (i + 1) + ": " + walks.get(i).row);
      if (walks.get(i).generation <= SHORT) {
        svg.keepClear(ends);
        if (walks.size() <= FEW && svg.unit >= ROOMY) {
          growing.add(i);
          markGrowth(svg, walks.get(i), ends, COLOURS[i]);
        }
      }
    }
    markStarts(svg, walks);
    for (int i : growing) {
      for (int g = 0; g <= walks.get(i).generation; g++) {
        int[] at = walks.get(i).points[1 << g];
        svg.label(at[0], at[1], 13, COLOURS[i], "g" + g, NEAR);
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

  /** Returns the curves that go along each edge of the grid. */
  private static Map<List<Integer>, List<Integer>> usersOfEdges(List<Walk> walks) {
    Map<List<Integer>, List<Integer>> users = new HashMap<>();
    for (int curve = 0; curve < walks.size(); curve++) {
      for (int i = 0; i < walks.get(curve).directions.length; i++) {
        users.computeIfAbsent(edge(walks.get(curve), i), it -> new ArrayList<>()).add(curve);
      }
    }
    return users;
  }

  /** The sum of a segment's ends is the same whichever way it is walked. */
  private static List<Integer> edge(Walk walk, int segment) {
    int[][] at = walk.points;
    return Arrays.asList(at[segment][0] + at[segment + 1][0], at[segment][1] + at[segment + 1][1]);
  }

  /**
   * Returns both ends of each segment. Only segments that share an edge move, to lie side by side.
   */
  private static double[][] segmentEnds(
      Walk walk, int curve, Map<List<Integer>, List<Integer>> users, double lane) {
    double[][] ends = new double[2 * walk.directions.length][];
    for (int i = 0; i < ends.length; i++) {
      List<Integer> sharing = users.get(edge(walk, i / 2));
      double shift =
          (sharing.indexOf(curve) - (sharing.size() - 1) / 2.0)
              * Math.min(lane, 0.4 / sharing.size());
      int vertical = walk.directions[i / 2] % 2;
      int[] at = walk.points[(i + 1) / 2];
      ends[i] = new double[] {at[0] + shift * vertical, at[1] + shift * (1 - vertical)};
    }
    return ends;
  }

  private static void markGrowth(Svg svg, Walk walk, double[][] ends, String colour) {
    for (int i = 1; i < walk.points.length; i++) {
      svg.arrow(colour, ends[2 * i - 2], ends[2 * i - 1]);
      if (Integer.bitCount(i) == 1) {
        svg.dot(walk.points[i][0], walk.points[i][1], 6, colour);
      }
    }
  }

  private static void markStarts(Svg svg, List<Walk> walks) {
    // On a fine grid, a dot with room for a number would hide a short curve.
    double radius = Math.min(NUMBERED_RADIUS, 0.45 * svg.unit);
    for (int i = 0; i < walks.size(); i++) {
      int[] at = walks.get(i).points[0];
      // Dots that share a start get smaller, and so show as rings.
      svg.dot(
          at[0],
          at[1],
          radius * Math.sqrt(startingAt(at, walks.subList(i, walks.size()))),
          COLOURS[i]);
    }
    for (int i = 0; i < walks.size(); i++) {
      int[] at = walks.get(i).points[0];
      if (radius == NUMBERED_RADIUS && startingAt(at, walks) == 1) {
        svg.text(svg.x(at[0]), svg.y(at[1]), 12, "#fff", "" + (i + 1));
      } else if (walks.size() <= FEW || radius == NUMBERED_RADIUS) {
        // One plate each, because "2,3" reads as a point. On a fine grid many would hide squares.
        svg.plate(
            at[0], at[1], COLOURS[i], (svg.unit >= 3 * ROOMY ? "curve " : "") + (i + 1), 2 * NEAR);
      }
    }
  }

  private static long startingAt(int[] point, List<Walk> walks) {
    return walks.stream().filter(it -> Arrays.equals(it.points[0], point)).count();
  }
}
