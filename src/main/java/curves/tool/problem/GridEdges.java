package curves.tool.problem;

import static curves.tool.problem.DragonInputs.input;

import curves.dragon.Grid;
import curves.tool.problem.Input.Kind;
import java.util.ArrayList;
import java.util.List;

/** Dragon inputs for squares that are lost or invented at the edges. No seed changes them. */
final class GridEdges {
  /** The top left corner of the last square. */
  private static final int LAST = Grid.MAX - 1;

  private static final String[] CORNERS = {"top left", "bottom left", "bottom right", "top right"};

  private GridEdges() {}

  /** Returns one curve to an input. Column 63 is where a long ends. */
  static List<Input> lostSquares() {
    List<Input> cases = new ArrayList<>();
    for (int x : new int[] {0, 63, LAST}) {
      for (int y : new int[] {0, 63, LAST}) {
        cases.add(input("a square on each edge and in each corner", square(x, y)));
      }
    }
    return cases;
  }

  static List<Input> nearMisses() {
    List<Input> cases = new ArrayList<>();
    for (int missing = 0; missing < 4; missing++) {
      List<PlacedCurve> curves = new ArrayList<>();
      for (int along : new int[] {0, LAST}) {
        curves.add(threeCorners(along, 0, missing));
        curves.add(threeCorners(along, LAST, missing));
      }
      for (int along : new int[] {4, 31, 63, LAST - 4}) {
        for (int edge : new int[] {0, LAST}) {
          curves.add(threeCorners(along, edge, missing));
          curves.add(threeCorners(edge, along, missing));
        }
      }
      String name = "edge squares that lack the " + CORNERS[missing] + " corner";
      cases.add(input(Kind.EDGE_CASE, name, curves));
    }
    cases.add(input(Kind.EDGE_CASE, "wrapping between left and right", wrapping(false)));
    cases.add(input(Kind.EDGE_CASE, "wrapping between top and bottom", wrapping(true)));
    cases.add(
        input(
            "squares just short of each edge",
            square(1, 50),
            square(50, 1),
            square(LAST - 1, 50),
            square(50, LAST - 1)));
    // A lone point gets past some tests of a square's corners and not others.
    cases.add(input("one point on the right edge", new PlacedCurve(LAST, 50, 0, 0)));
    cases.add(input("one point on the bottom edge", new PlacedCurve(50, LAST, 3, 0)));
    cases.add(input("one point short of the right edge", new PlacedCurve(LAST - 1, 50, 0, 0)));
    cases.add(input("one point short of the bottom edge", new PlacedCurve(50, LAST - 1, 3, 0)));
    return cases;
  }

  /** Generation 2 is the shortest curve with a square. It has one point outside of it. */
  private static PlacedCurve square(int x, int y) {
    return y < 2 ? new PlacedCurve(x + 1, y, 2, 2) : new PlacedCurve(x, y + 1, 0, 2);
  }

  /** Generation 1 covers three corners of the square at (x, y), and its direction says which. */
  private static PlacedCurve threeCorners(int x, int y, int missing) {
    return new PlacedCurve(
        x + new int[] {0, 1, 1, 0}[missing], y + new int[] {1, 1, 0, 0}[missing], missing, 1);
  }

  /**
   * Pairs of points that make a square only if an index wraps. Each pair faces four points on the
   * opposite edge, because a wrap may also move to the next row or to the one before.
   */
  private static List<PlacedCurve> wrapping(boolean transposed) {
    int[] columns = {0, 1, LAST, Grid.MAX};
    List<PlacedCurve> curves = new ArrayList<>();
    for (int i = 0; i < columns.length; i++) {
      int row = 10 + 20 * i;
      int opposite = columns[i] < LAST ? Grid.MAX : 0;
      for (int[] at : new int[][] {{columns[i], row}, {opposite, row - 1}, {opposite, row + 1}}) {
        curves.add(
            transposed ? new PlacedCurve(at[1], at[0], 0, 0) : new PlacedCurve(at[0], at[1], 3, 0));
      }
    }
    return curves;
  }
}
