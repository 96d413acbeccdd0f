package curves.tool.explain;

import static curves.tool.explain.Explanation.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A drawing in SVG, with axes and captions. Its own background keeps it legible on any page. Its
 * texts are numbers and our own words, never the user's, so none needs escaping.
 */
final class Svg {
  static final String INK = "#111827";
  static final String FAINT_INK = "#4b5563";

  private static final int WIDTH = 680;
  private static final int MARGIN = 36;
  private static final int TOP = 56;
  private static final int MAX_UNIT = 120;
  private static final int FONT = 15;
  private static final int CHARACTER = 9;
  private static final int LINE = 22;

  /** The pixels from one point to the next. */
  final double unit;

  private final Labels labels;
  private final Box box;
  private final double left;
  private final double top;
  private final StringBuilder shapes = new StringBuilder();
  private double captionX = MARGIN;
  private double captionY;

  Svg(Box box) {
    this(box, MAX_UNIT, 0);
  }

  /** Returns a drawing of the full width, with room above and below for quarter() to write in. */
  static Svg withQuarters(Box box) {
    return new Svg(box, WIDTH, LINE);
  }

  private Svg(Box box, int maxUnit, int band) {
    this.box = box;
    int labelWidth = CHARACTER * Integer.toString(Math.max(box.right, box.bottom)).length();
    int room = WIDTH - 2 * MARGIN - labelWidth;
    int columns = box.right - box.left;
    unit = Math.min(maxUnit, (double) room / Math.max(columns, box.bottom - box.top));
    left = MARGIN + labelWidth + (room - columns * unit) / 2;
    top = TOP + band;
    captionY = y(box.bottom) + band + 2 * LINE;
    labels = new Labels(WIDTH, 0, captionY - FONT);

    long step = 1;
    for (int i = 0; step * unit < labelWidth + CHARACTER; i++) {
      step = i % 3 == 1 ? step / 2 * 5 : step * 2; // 1, 2, 5, 10, 20, ...
    }
    for (long x = (box.left + step - 1) / step * step; x <= box.right; x += step) {
      text(x(x), TOP - 32, 13, FAINT_INK, Long.toString(x));
    }
    for (long y = (box.top + step - 1) / step * step; y <= box.bottom; y += step) {
      text(left - 24 - labelWidth / 2.0, y(y), 13, FAINT_INK, Long.toString(y));
    }
    caption(FAINT_INK, Explanation.AXES + ".");
  }

  /** Turns the problem's x into pixels. */
  double x(double x) {
    return left + (x - box.left) * unit;
  }

  /** Turns the problem's y into pixels. */
  double y(double y) {
    return top + (y - box.top) * unit;
  }

  /** Tints a quarter of the drawing, and writes its title along the top or the bottom. */
  void quarter(int column, int row, String tint, String title) {
    double width = (x(box.right) - left) / 2 + 20;
    double height = (y(box.bottom) - top) / 2 + 2 * LINE;
    double fromX = x((box.left + box.right) / 2.0) + (column - 1) * width;
    double fromY = y((box.top + box.bottom) / 2.0) + (row - 1) * height;
    add("<rect x='%.1f' y='%.1f'", fromX, fromY);
    add(" width='%.1f' height='%.1f' fill='%s'/>\n", width, height, tint);
    text(fromX + width / 2, row == 0 ? fromY + 13 : fromY + height - 13, FONT, INK, title);
  }

  void line(String colour, double width, double[]... points) {
    add("<polyline fill='none' stroke='%s' stroke-width='%.1f' points='", colour, width);
    for (int i = 0; i < points.length; i++) {
      if (i == 0 || i == points.length - 1 || !Arrays.equals(points[i], points[i - 1])) {
        shapes.append(tenths(x(points[i][0])) + "," + tenths(y(points[i][1])) + " ");
      }
    }
    add("'/>\n");
  }

  /** Keeps labels off the line through these points. */
  void keepClear(double[]... points) {
    for (int i = 1; i < points.length; i++) {
      labels.reserveLine(
          x(points[i - 1][0]), y(points[i - 1][1]), x(points[i][0]), y(points[i][1]));
    }
  }

  /** Puts an arrowhead on the segment between two points. */
  void arrow(String colour, double[] from, double[] to) {
    double x = x(0.35 * from[0] + 0.65 * to[0]);
    double y = y(0.35 * from[1] + 0.65 * to[1]);
    double degrees = Math.toDegrees(Math.atan2(to[1] - from[1], to[0] - from[0]));
    add("<path class='arrow' d='M6 0L-6 6V-6z' fill='%s'", colour);
    add(" transform='translate(%.1f %.1f) rotate(%.0f)'/>\n", x, y, degrees);
    labels.reserve(x, y, 12, 12);
  }

  void dot(double x, double y, double radius, String colour) {
    // A square a little inside the circle, so that a label can sit close at a corner.
    labels.reserve(x(x), y(y), 1.7 * radius, 1.7 * radius);
    add("<circle cx='%.1f' cy='%.1f' r='%.1f' fill='%s'/>\n", x(x), y(y), radius, colour);
  }

  /** Marks many points as one path, which takes far fewer bytes than as many circles. */
  void dots(double width, String colour, Iterable<int[]> points) {
    add("<path stroke='%s' stroke-width='%.1f' stroke-linecap='round' d='", colour, width);
    for (int[] at : points) {
      shapes.append("M" + tenths(x(at[0])) + " " + tenths(y(at[1])) + "h0");
    }
    add("'/>\n");
  }

  /** Shades the squares with these top left corners, with gaps so that each is seen as one. */
  void squares(String colour, String border, Iterable<int[]> corners) {
    double gap = Math.max(0.8, 0.07 * unit);
    String size = format("' width='%.1f' height='%<.1f'/>\n", unit - 2 * gap);
    add(
        "<g id='squares' fill='%s' stroke='%s' stroke-width='%.1f'>\n",
        colour, border, Math.min(1.5, unit / 12));
    for (int[] at : corners) {
      shapes.append("<rect x='" + tenths(x(at[0]) + gap) + "' y='" + tenths(y(at[1]) + gap) + size);
    }
    add("</g>\n");
  }

  /** Centres text on a pixel. */
  void text(double x, double y, int size, String colour, String text) {
    labels.reserve(x, y, width(text, size), size);
    add("<text x='%.1f' y='%.1f' font-size='%d' fill='%s'", x, y + size * 0.35, size, colour);
    add(" text-anchor='middle'>%s</text>\n", text);
  }

  /** Puts text within maxGap pixels of a point, and returns false if there is no room. */
  boolean label(double x, double y, int size, String colour, String text, int maxGap) {
    double[] at = labels.place(x(x), y(y), width(text, size), size, maxGap);
    if (at != null) {
      text(at[0], at[1], size, colour, text);
    }
    return at != null;
  }

  /** Does the same on a white plate, for text that may lie over the curves. */
  boolean plate(double x, double y, String colour, String text, int maxGap) {
    double width = width(text, FONT) + 8;
    int height = FONT + 4;
    double[] at = labels.place(x(x), y(y), width, height, maxGap);
    if (at != null) {
      add("<rect x='%.1f' y='%.1f'", at[0] - width / 2, at[1] - height / 2.0);
      add(" width='%.1f' height='%d' rx='4' fill='#fff' stroke='%s'/>\n", width, height, colour);
      text(at[0], at[1], FONT, colour, text);
    }
    return at != null;
  }

  private static double width(String text, int size) {
    return (double) text.length() * size * CHARACTER / FONT;
  }

  /** Adds text under the drawing, on the current line if it fits there. */
  void caption(String colour, String text) {
    int width = CHARACTER * text.length();
    if (captionX > MARGIN && captionX + width > WIDTH - MARGIN) {
      captionX = MARGIN;
      captionY += LINE;
    }
    add("<text x='%.1f' y='%.1f' fill='%s'>%s</text>\n", captionX, captionY, colour, text);
    captionX += width + 3 * CHARACTER;
  }

  @Override
  public String toString() {
    return format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %1$d %2$d'"
            + " font-family='monospace' font-size='%3$d' stroke-linejoin='round'>\n"
            + "<rect width='100%%' height='100%%' rx='8' fill='#fff'/>\n%4$s</svg>\n",
        WIDTH, Math.round(captionY + LINE), FONT, shapes);
  }

  /** Like %.1f, which is too slow for tens of thousands of points. */
  private static double tenths(double pixels) {
    return Math.round(10 * pixels) / 10.0;
  }

  private void add(String pattern, Object... values) {
    shapes.append(format(pattern, values));
  }

  /** Finds room for a picture's labels, in pixels, so that none covers another. */
  private static final class Labels {
    /** A label may not cover these: other labels, dots, and lines that must stay in sight. */
    private final List<double[]> taken = new ArrayList<>();

    private final double right;
    private final double top;
    private final double bottom;

    Labels(double right, double top, double bottom) {
      this.right = right;
      this.top = top;
      this.bottom = bottom;
    }

    /** Keeps labels off the rectangle with this centre and size. */
    void reserve(double x, double y, double width, double height) {
      taken.add(new double[] {x, y, width, height});
    }

    /** Keeps labels off a line, as a row of small squares. */
    void reserveLine(double x, double y, double toX, double toY) {
      int steps = 1 + (int) Math.hypot(toX - x, toY - y) / 3;
      for (int i = 0; i <= steps; i++) {
        reserve(x + (toX - x) * i / steps, y + (toY - y) * i / steps, 3, 3);
      }
    }

    /**
     * Reserves the nearest free place round a point, up to a gap of maxGap, and returns its centre,
     * or null if there is none. Diagonal places come first, because curves run along the axes.
     */
    double[] place(double x, double y, double width, double height, int maxGap) {
      int[][] sides = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}};
      for (int gap = 3; gap <= maxGap; gap += 3) {
        for (int[] side : sides) {
          double centreX = x + side[0] * (gap + width / 2);
          double centreY = y + side[1] * (gap + height / 2);
          if (isFree(centreX, centreY, width, height)) {
            reserve(centreX, centreY, width, height);
            return new double[] {centreX, centreY};
          }
        }
      }
      return null;
    }

    private boolean isFree(double x, double y, double width, double height) {
      boolean inside =
          x > width / 2 && x < right - width / 2 && y > top + height / 2 && y < bottom - height / 2;
      return inside
          && taken.stream()
              .noneMatch(
                  it ->
                      2 * Math.abs(x - it[0]) < width + it[2]
                          && 2 * Math.abs(y - it[1]) < height + it[3]);
    }
  }
}
