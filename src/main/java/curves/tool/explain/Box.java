package curves.tool.explain;

/** The points that a drawing shows, edges included. */
final class Box {
  final int left;
  final int top;
  final int right;
  final int bottom;

  Box(int left, int top, int right, int bottom) {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  static Box square(long side) {
    return new Box(0, 0, (int) (side - 1), (int) (side - 1));
  }

  static Box of(int[] point) {
    return new Box(point[0], point[1], point[0], point[1]);
  }

  Box with(int x, int y) {
    return new Box(Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y));
  }
}
