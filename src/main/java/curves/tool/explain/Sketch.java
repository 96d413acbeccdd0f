package curves.tool.explain;

import java.util.Arrays;

/** A drawing in ASCII, with x along its top and y down its side. */
final class Sketch {
  private static final int MARGIN = 7;

  private final Box box;
  private final int step;
  private final char[][] lines;

  /** Neighbouring points stand step columns or two lines apart. */
  Sketch(Box box, int step) {
    this.box = box;
    this.step = step;
    lines = new char[line(box.bottom) + 1][column(box.right) + MARGIN];
    for (char[] line : lines) {
      Arrays.fill(line, ' ');
    }
    put(0, 0, "y\\x");
    for (int x = box.left; x <= box.right; x++) {
      if (step > 3 || x % 5 == 0) {
        centre(column(x), 0, Integer.toString(x));
      }
    }
    for (int y = box.top; y <= box.bottom; y++) {
      put(0, line(y), Explanation.format("%3d", y));
    }
  }

  void point(int x, int y, String mark) {
    centre(column(x), line(y), mark);
  }

  /** Joins two neighbouring points. */
  void link(int x, int y, int toX, int toY) {
    if (y == toY) {
      fillGap(Math.min(x, toX), line(y), '-');
    } else {
      put(column(x), line(Math.min(y, toY)) + 1, "|");
    }
  }

  /** Fills the square whose top left corner is (x, y). */
  void square(int x, int y) {
    fillGap(x, line(y) + 1, '#');
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (char[] line : lines) {
      text.append(new String(line).replaceFirst(" +$", "")).append('\n');
    }
    return text.toString();
  }

  private void fillGap(int x, int line, char filling) {
    Arrays.fill(lines[line], column(x) + 1, column(x + 1), filling);
  }

  private void centre(int column, int line, String text) {
    put(column - text.length() / 2, line, text);
  }

  private void put(int column, int line, String text) {
    text.getChars(0, text.length(), lines[line], column);
  }

  private int column(int x) {
    return MARGIN + (x - box.left) * step;
  }

  private int line(int y) {
    return 1 + (y - box.top) * 2;
  }
}
