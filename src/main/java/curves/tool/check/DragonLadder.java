package curves.tool.check;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import curves.dragon.Grid;
import curves.tool.problem.DragonWalk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Climbs a ladder of inputs, on which each rung adds one thing. The first rung that fails points to
 * what it added. A rung with the same points as one that passed shows that the counting is right.
 */
final class DragonLadder extends Narrowing {
  /** Far from the edges, and off the diagonal, where x and y could be mixed up unseen. */
  private static final int X = 40;

  private static final int Y = 57;
  private static final int LAST = Grid.MAX - 1;
  private static final List<Integer> DIRECTIONS = Arrays.asList(0, 1, 2, 3);
  private static final String[] CORNERS = {"bottom left", "bottom right", "top right", "top left"};
  private static final String LOOK_AT_EDGES =
      " Look at the grid's size, at the bounds of the counting loops, and at any bounds test.";

  private interface Rung {
    /** Returns null if it holds. */
    String finding() throws IOException, Inconclusive;
  }

  DragonLadder(Trials trials, Trial shown) {
    super(trials, shown);
  }

  @Override
  String find() throws IOException, Inconclusive {
    Rung[] ladder = {
      this::loneSegment,
      this::oneSquare,
      this::moreSquares,
      this::threeCorners,
      this::edges,
      this::oppositeEdges,
      this::generations,
      this::theFailingInput
    };
    for (Rung rung : ladder) {
      String finding = rung.finding();
      if (finding != null) {
        return finding;
      }
    }
    return null;
  }

  private String loneSegment() throws IOException, Inconclusive {
    return isRight(sides(X, Y, 0))
        ? null
        : "even one segment of generation 0 is wrong, though it covers no square. Look at the counting, at what the grid holds at first, and at how long generation 0 is.";
  }

  private String oneSquare() throws IOException, Inconclusive {
    List<Integer> wrong = wrongAmong(DIRECTIONS, d -> square(X, Y, d));
    if (wrong.isEmpty()) {
      return isRight(sides(X, Y, 0, 2)) && isRight(sides(X, Y, 1, 3))
          ? null
          : "a square is right from two segments that go the same way, but not from two that go opposite ways. Look at which way the first step goes, at how x, y and d are read, and at how the start is marked.";
    }
    List<long[]> apart = Arrays.asList(new long[] {20, 30, 0, 3}, new long[] {70, 60, 1, 4});
    boolean rightAlone = isRight(apart.subList(0, 1)) && isRight(apart.subList(1, 2));
    String square = "one square, made of two segments of generation 0, is ";
    if (rightAlone && !(isRight(apart) && isRight(Arrays.asList(apart.get(1), apart.get(0))))) {
      return "two curves far apart are each right alone, but not together. Look at the loop over the curves, and at what it keeps or clears.";
    } else if (wrong.size() < 4) {
      return square
          + "wrong only "
          + inDirections(wrong)
          + ". Look at the step for each direction, and wherever d is used.";
    } else if (isRight(repeated(2, square(X, Y, 0)))) {
      return square
          + "right only if each is given twice. Look at the loop over the curves, and at how a point is marked and tested.";
    } else if (isRight(sides(X, Y, 0, 1, 2, 3))) {
      return square
          + "wrong, but right if each corner starts a segment. Look at which points a curve marks, from its start to its last step, and at any bounds test.";
    }
    return square
        + "wrong already. Look at the loop over the curves, and at how they are read, how their points are marked, and how squares are counted.";
  }

  private String moreSquares() throws IOException, Inconclusive {
    List<long[]> block = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      block.addAll(sides(X + i % 2 * 2, Y + i / 2, 0));
    }
    if (!isRight(block)) {
      return "one square is right, but not six side by side. Look at the counting, and at the loop over the curves.";
    }
    // More than four visits, so that a program that adds up the corners cannot be right by luck.
    return isRight(repeated(6, square(X, Y, 0)))
        ? null
        : "a square is right, but not if its points are visited many times. Look at how a point is marked and tested.";
  }

  private String threeCorners() throws IOException, Inconclusive {
    List<Integer> wrong = wrongInOneOrEach(DIRECTIONS, c -> sides(X + 5 * c, Y, c + 1, c + 2));
    String three = "four corners of a square are right, but three are wrong";
    String look = ". Look at the test of a square's corners";
    if (wrong.size() == 4) {
      return three + look + ", and at whether a curve marks a point too many.";
    }
    String which = wrong.stream().map(c -> CORNERS[c]).collect(joining(" or "));
    return wrong.isEmpty() ? null : three + " if the " + which + " corner is missing" + look + ".";
  }

  private String edges() throws IOException, Inconclusive {
    int[][] places = {
      {0, Y}, {LAST, Y}, {X, 0}, {X, LAST}, {0, 0}, {LAST, 0}, {0, LAST}, {LAST, LAST}
    };
    List<int[]> wrong = wrongInOneOrEach(Arrays.asList(places), at -> square(at[0], at[1], 0));
    String where =
        wrong.stream().map(at -> "(" + at[0] + ", " + at[1] + ")").collect(joining(" or "));
    String middle = "a square is right in the middle, but not with its top left corner at ";
    return wrong.isEmpty() ? null : middle + where + "." + LOOK_AT_EDGES;
  }

  private String oppositeEdges() throws IOException, Inconclusive {
    long[][] facing = {{0, Y, 3, 0}, {Grid.MAX, Y, 3, 0}, {X, 0, 0, 0}, {X, Grid.MAX, 0, 0}};
    return isRight(Arrays.asList(facing))
        ? null
        : "a square is right at each edge, but segments on opposite edges are wrong, as if an index wrapped round."
            + LOOK_AT_EDGES;
  }

  private String generations() throws IOException, Inconclusive {
    for (int next = 1; next <= trials.problem.maxLevel; next++) {
      int g = next;
      List<Integer> wrong = wrongInOneOrEach(DIRECTIONS, d -> withWitness(d, g));
      if (!wrong.isEmpty()) {
        String right = g == 1 ? " 0 is" : g == 2 ? "s 0 and 1 are" : "s 0 to " + (g - 1) + " are";
        return ("generation" + right + " right and " + g + " is wrong, " + inDirections(wrong))
            + (". Look at how a curve grows" + (g == 1 ? ", and at the walk along it." : "."));
      }
    }
    return null;
  }

  private String theFailingInput() throws IOException, Inconclusive {
    List<long[]> rows = shown.input.rows;
    if (isRight(centred(rows, Grid.MAX / 2, Grid.MAX / 2))) {
      return "the input below is right if its curves are moved to the middle." + LOOK_AT_EDGES;
    }
    int count = rows.size();
    return count > 1 && isRight(rows.subList(1, count)) && isRight(rows.subList(0, count - 1))
        ? "the input below is right without its first curve, and without its last. Look at the loop over the curves, at the arrays that they share, and at indexes near the edges."
        : null;
  }

  /** Saves runs: it tries the choices one by one only if they fail together. */
  private <T> List<T> wrongInOneOrEach(List<T> choices, Function<T, List<long[]>> input)
      throws IOException, Inconclusive {
    if (isRight(choices.stream().flatMap(it -> input.apply(it).stream()).collect(toList()))) {
      return new ArrayList<>();
    }
    return wrongAmong(choices, input);
  }

  private static String inDirections(List<Integer> some) {
    String list =
        some.stream().map(d -> "" + d).collect(joining(", ")).replaceFirst(",(?= .$)", " and");
    return some.size() == 4
        ? "in every direction"
        : (some.size() == 1 ? "in direction " : "in directions ") + list;
  }

  /** Returns sides of the square at (x, y). Side d goes in direction d, from CORNERS[d]. */
  private static List<long[]> sides(int x, int y, int... directions) {
    return IntStream.of(directions)
        .map(d -> d % 4)
        .mapToObj(d -> new long[] {d == 1 || d == 2 ? x + 1 : x, d < 2 ? y + 1 : y, d, 0})
        .collect(toList());
  }

  /** Returns two opposite sides, both in direction d. */
  private static List<long[]> square(int x, int y, int d) {
    // Side d + 3 starts at the corner next to the start of side d. Turn it to run beside side d.
    List<long[]> two = sides(x, y, d, d + 3);
    two.get(1)[2] = d;
    return two;
  }

  private static List<long[]> repeated(int times, List<long[]> rows) {
    return Stream.generate(rows::stream).limit(times).flatMap(it -> it).collect(toList());
  }

  /** A mirrored curve has as many squares, so add a square that needs its last point. */
  private static List<long[]> withWitness(int d, int generation) {
    long[] curve = {0, 0, d, generation};
    int[] end = DragonWalk.points(curve, DragonWalk.directions(curve))[1 << generation];
    // The square lies on the far side of that point. Two of its sides mark its other three corners.
    int corner = end[1] < 0 ? (end[0] < 0 ? 1 : 0) : end[0] < 0 ? 2 : 3;
    List<long[]> rows =
        sides(end[0] - (end[0] < 0 ? 1 : 0), end[1] - (end[1] < 0 ? 1 : 0), corner + 1, corner + 2);
    rows.add(0, curve);
    // Each direction gets its own quarter of the grid, so that all four fit in one input.
    return centred(rows, 27 + d % 2 * 46, 27 + d / 2 * 46);
  }

  /** Moves the curves together, so that the middle of the box around them is at (x, y). */
  private static List<long[]> centred(List<long[]> rows, int x, int y) {
    int[] shift = {x, y};
    for (int axis : new int[] {0, 1}) {
      IntSummaryStatistics range =
          rows.stream()
              .flatMap(it -> Stream.of(DragonWalk.points(it, DragonWalk.directions(it))))
              .mapToInt(at -> at[axis])
              .summaryStatistics();
      shift[axis] -= Math.floorDiv(range.getMin() + range.getMax() + 1, 2);
    }
    return rows.stream()
        .map(it -> new long[] {it[0] + shift[0], it[1] + shift[1], it[2], it[3]})
        .collect(toList());
  }
}
