package curves.testing;

import curves.io.TokenReader;
import java.awt.Point;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The usual solutions to both problems, with one mistake in them, or with none if it is null. */
public final class Learner {
  private final Mistake mistake;
  private final TokenReader in;
  private final Map<Long, long[]> cache = new HashMap<>();

  private Learner(Mistake mistake, byte[] input) {
    this.mistake = mistake;
    in = new TokenReader(new ByteArrayInputStream(input));
  }

  /** Returns the bare answers, one a line. */
  public static String solve(String solver, Mistake mistake, byte[] input) {
    Learner learner = new Learner(mistake, input);
    try {
      return solver.equals("dragon") ? learner.dragon() : learner.hilbert();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String hilbert() throws IOException {
    StringBuilder out = new StringBuilder();
    for (long left = in.next(); left > 0; left--) {
      int order = (int) in.next();
      long[] a = locate(order, in.next());
      long[] b = locate(order, in.next());
      out.append(metres(a[0] - b[0], a[1] - b[1])).append('\n');
    }
    return out.toString();
  }

  private long[] locate(int order, long house) {
    if (mistake == Mistake.CACHE_IGNORES_THE_ORDER) {
      return cache.computeIfAbsent(house, key -> cell(order, house - 1));
    } else if (mistake == Mistake.INT_HOUSE_NUMBERS) {
      return cell(order, (int) house - 1);
    }
    return cell(order, mistake == Mistake.HOUSES_COUNTED_FROM_ZERO ? house : house - 1);
  }

  private long[] cell(int order, long index) {
    if (order == 0) {
      return new long[2];
    }
    long half = 1L << order - 1;
    long[] inner = cell(order - 1, index);
    long x = inner[0];
    long y = inner[1];
    switch ((int) (index >> 2 * order - 2) & 3) {
      case 0:
        return mistake == Mistake.FIRST_QUADRANT_NOT_MIRRORED ? inner : new long[] {y, x};
      case 1:
        return new long[] {half + x, y};
      case 2:
        return new long[] {half + x, half + y};
      default:
        return mistake == Mistake.LAST_QUADRANT_NOT_FLIPPED
            ? new long[] {y, half + x}
            : new long[] {half - 1 - y, 2 * half - 1 - x};
    }
  }

  private long metres(long dx, long dy) {
    long squared = dx * dx + dy * dy;
    if (mistake == Mistake.TRUNCATING) {
      return (long) (10 * Math.sqrt(squared));
    } else if (mistake == Mistake.ROUNDING_BEFORE_THE_FACTOR_10) {
      return 10 * Math.round(Math.sqrt(squared));
    } else if (mistake == Mistake.INT_OVERFLOW) {
      return Math.round(Math.sqrt((int) (100 * squared)));
    } else if (mistake == Mistake.FLOAT) {
      return Math.round(10 * (float) Math.sqrt(squared));
    } else if (mistake == Mistake.DOUBLE_AT_HIGH_ORDERS) {
      return Math.round(10 * Math.sqrt(squared));
    }
    return NaiveHilbert.metres(dx, dy);
  }

  private String dragon() throws IOException {
    Set<Point> points = new HashSet<>();
    for (long left = in.next(); left > 0; left--) {
      int x = (int) in.next();
      int y = (int) in.next();
      Point at = mistake == Mistake.X_AND_Y_SWAPPED ? new Point(y, x) : new Point(x, y);
      if (mistake != Mistake.START_NOT_MARKED) {
        points.add(at);
      }
      int down = mistake == Mistake.Y_GROWS_UPWARDS ? -1 : 1;
      for (int d : directions((int) in.next(), in.next())) {
        at = new Point(at.x + (1 - d) % 2, at.y + down * ((d - 2) % 2));
        points.add(at);
      }
    }
    if (mistake == Mistake.GRID_100_WIDE) {
      points.removeIf(p -> p.x == 100 || p.y == 100);
    }
    return points.stream().filter(p -> NaiveDragon.isSquare(points, p) && !skips(p)).count() + "\n";
  }

  private List<Integer> directions(int first, long generation) {
    List<Integer> directions = new ArrayList<>();
    directions.add(first);
    for (int g = 0; g < generation; g++) {
      int size = directions.size();
      for (int i = 0; i < size; i++) {
        int copied = directions.get(mistake == Mistake.DIRECTIONS_NOT_REVERSED ? i : size - 1 - i);
        directions.add((copied + (mistake == Mistake.WRONG_TURN ? 3 : 1)) % 4);
      }
    }
    return directions;
  }

  private boolean skips(Point square) {
    return mistake == Mistake.FIRST_ROW_SKIPPED && square.y == 0
        || mistake == Mistake.LAST_ROW_SKIPPED && square.y == 99
        || mistake == Mistake.FIRST_COLUMN_SKIPPED && square.x == 0
        || mistake == Mistake.LAST_COLUMN_SKIPPED && square.x == 99;
  }
}
