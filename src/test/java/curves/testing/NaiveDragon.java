package curves.testing;

import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The dragon problem as its statement words it, sharing no code with the solver. */
public final class NaiveDragon {
  private NaiveDragon() {}

  /** Returns a curve's points in walking order, by turning them about the last point. */
  public static List<Point> points(int x, int y, int direction, int generation) {
    List<Point> points = new ArrayList<>();
    points.add(new Point(x, y));
    points.add(
        new Point(x + new int[] {1, 0, -1, 0}[direction], y + new int[] {0, -1, 0, 1}[direction]));
    for (int g = 0; g < generation; g++) {
      Point last = points.get(points.size() - 1);
      for (int i = points.size() - 2; i >= 0; i--) {
        Point p = points.get(i);
        // With y downwards, clockwise takes (right, down) to (-down, right).
        points.add(new Point(last.x - (p.y - last.y), last.y + (p.x - last.x)));
      }
    }
    return points;
  }

  public static boolean onGrid(List<Point> points) {
    return points.stream().allMatch(p -> p.x >= 0 && p.x <= 100 && p.y >= 0 && p.y <= 100);
  }

  public static boolean isSquare(Set<Point> points, Point topLeft) {
    return points.contains(topLeft)
        && points.contains(new Point(topLeft.x + 1, topLeft.y))
        && points.contains(new Point(topLeft.x, topLeft.y + 1))
        && points.contains(new Point(topLeft.x + 1, topLeft.y + 1));
  }

  public static long squares(Set<Point> points) {
    return points.stream().filter(p -> isSquare(points, p)).count();
  }
}
