package curves.tool.explain;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A drawing in ASCII, with x along its top and y down its side. Empty stretches are folded. */
final class Sketch {
  private static final int MARGIN = 7;

  /** More empty rows or columns than this in a row are folded. */
  private static final int MAX_EMPTY = 5;

  /** Beyond this many columns, a roomy sketch would be wider than a terminal. */
  private static final int MAX_ROOMY_COLUMNS = 26;

  /** The place of each x and y that is shown, counted in points. */
  private final NavigableMap<Integer, Integer> columns;

  private final NavigableMap<Integer, Integer> rows;
  private final int step;
  private final char[][] lines;

  /** Makes room for these points. Neighbours stand two lines or one of the two steps apart. */
  Sketch(List<int[]> points, int roomyStep, int tightStep) {
    columns = places(points, 0, 3);
    rows = places(points, 1, 1);
    step = columns.lastEntry().getValue() < MAX_ROOMY_COLUMNS ? roomyStep : tightStep;
    lines = new char[line(rows.lastKey()) + 1][column(columns.lastKey()) + MARGIN];
    for (char[] line : lines) {
      Arrays.fill(line, ' ');
    }
    put(0, 0, "y\\x");
    for (int x : columns.keySet()) {
      boolean afterFold = x > columns.firstKey() && !columns.containsKey(x - 1);
      if (afterFold) {
        centre(column(x) - 2 * step, 0, "...");
      }
      if (step > 3 || afterFold || x % 5 == 0 && lines[0][column(x) - 2] == ' ') {
        centre(column(x), 0, Integer.toString(x));
      }
    }
    for (int y : rows.keySet()) {
      if (y > rows.firstKey() && !rows.containsKey(y - 1)) {
        put(0, line(y) - 2, "...");
      }
      put(0, line(y), Explanation.format("%3d", y));
    }
  }

  private static NavigableMap<Integer, Integer> places(
      List<int[]> points, int axis, int foldWidth) {
    int[] used = points.stream().mapToInt(it -> it[axis]).distinct().sorted().toArray();
    NavigableMap<Integer, Integer> places = new TreeMap<>();
    int place = 0;
    for (int i = 0; i < used.length; i++) {
      boolean fold = i > 0 && used[i] - used[i - 1] > MAX_EMPTY + 1;
      place += fold ? foldWidth : 0;
      for (int at = i == 0 || fold ? used[i] : used[i - 1] + 1; at <= used[i]; at++) {
        places.put(at, place++);
      }
    }
    return places;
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
    return MARGIN + columns.get(x) * step;
  }

  private int line(int y) {
    return 1 + rows.get(y) * 2;
  }
}
