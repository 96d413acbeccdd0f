package curves.tool.narrow;

import static java.util.stream.Collectors.toList;

import curves.tool.problem.DragonWalk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows {x, y, d, g} from which DragonLadder builds its inputs. */
final class DragonRows {
  static final String[] CORNERS = {"bottom left", "bottom right", "top right", "top left"};

  private DragonRows() {}

  /** Returns sides of the square at (x, y). Side d goes in direction d, from CORNERS[d]. */
  static List<long[]> sides(int x, int y, int... directions) {
    return IntStream.of(directions)
        .map(d -> d % 4)
        .mapToObj(d -> new long[] {d == 1 || d == 2 ? x + 1 : x, d < 2 ? y + 1 : y, d, 0})
        .collect(toList());
  }

  /** Returns two opposite sides, both in direction d. */
  static List<long[]> square(int x, int y, int d) {
    // Side d + 3 starts at the corner next to the start of side d. Turn it to run beside side d.
    List<long[]> two = sides(x, y, d, d + 3);
    two.get(1)[2] = d;
    return two;
  }

  /** Returns two sides that leave out one corner. Neither starts on a point that is marked. */
  static List<long[]> threeCorners(int x, int y, int missing) {
    return sides(x, y, missing + 2, missing + 1);
  }

  static List<long[]> joined(List<long[]> first, List<long[]> second) {
    return Stream.concat(first.stream(), second.stream()).collect(toList());
  }

  static List<long[]> repeated(int times, List<long[]> rows) {
    return Stream.generate(rows::stream).limit(times).flatMap(it -> it).collect(toList());
  }

  /** Puts segments that touch nothing before and after the rows. */
  static List<long[]> padded(int before, List<long[]> rows, int after) {
    List<long[]> all = new ArrayList<>();
    for (int i = 0; i < before + after; i++) {
      all.add(new long[] {20 + 5 * i, 30 + 3 * i, 0, 0});
    }
    all.addAll(before, rows);
    return all;
  }

  /** A mirrored curve has as many squares, so a square that needs its last point comes first. */
  static List<long[]> withWitness(int d, int generation) {
    long[] curve = {0, 0, d, generation};
    int[] end = points(curve)[1 << generation];
    // The square lies on the far side of that point.
    int corner = end[1] < 0 ? (end[0] < 0 ? 1 : 0) : end[0] < 0 ? 2 : 3;
    List<long[]> rows =
        threeCorners(end[0] - (end[0] < 0 ? 1 : 0), end[1] - (end[1] < 0 ? 1 : 0), corner);
    rows.add(curve);
    // Each direction gets its own quarter of the grid, so that all four fit in one input.
    return centred(rows, 27 + d % 2 * 46, 27 + d / 2 * 46);
  }

  /** Marks the same points with curves of one generation less: each curve becomes its halves. */
  static List<long[]> halved(List<long[]> rows) {
    List<long[]> halves = new ArrayList<>();
    for (long[] row : rows) {
      halves.add(new long[] {row[0], row[1], row[2], Math.max(0, row[3] - 1)});
      if (row[3] > 0) {
        int[] end = points(row)[1 << row[3]];
        halves.add(new long[] {end[0], end[1], (row[2] + 3) % 4, row[3] - 1});
      }
    }
    return halves;
  }

  /** Moves the curves together, so that the middle of the box around them is at (x, y). */
  static List<long[]> centred(List<long[]> rows, int x, int y) {
    int[] shift = {x, y};
    for (int axis : new int[] {0, 1}) {
      IntSummaryStatistics range =
          rows.stream()
              .flatMap(it -> Arrays.stream(points(it)))
              .mapToInt(at -> at[axis])
              .summaryStatistics();
      shift[axis] -= Math.floorDiv(range.getMin() + range.getMax() + 1, 2);
    }
    return rows.stream()
        .map(it -> new long[] {it[0] + shift[0], it[1] + shift[1], it[2], it[3]})
        .collect(toList());
  }

  private static int[][] points(long[] row) {
    return DragonWalk.points(row, DragonWalk.directions(row));
  }
}
