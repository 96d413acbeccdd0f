package curves.tool.explain;

import java.util.ArrayList;
import java.util.List;

/** One use of the quadrant rule, which the solver's fast form does for all levels at once. */
final class HilbertLevel {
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
  private HilbertLevel(int order, long house, int innerX, int innerY) {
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
  static List<HilbertLevel> trace(int order, long house) {
    List<HilbertLevel> levels = new ArrayList<>();
    int x = 0;
    int y = 0;
    for (int inner = 1; inner <= order; inner++) {
      HilbertLevel level = new HilbertLevel(inner, (house - 1) % (1L << (2 * inner)) + 1, x, y);
      levels.add(level);
      x = level.x;
      y = level.y;
    }
    return levels;
  }
}
