package curves.tool.narrow;

import static curves.tool.narrow.DragonRows.CORNERS;
import static curves.tool.narrow.DragonRows.centred;
import static curves.tool.narrow.DragonRows.halved;
import static curves.tool.narrow.DragonRows.joined;
import static curves.tool.narrow.DragonRows.padded;
import static curves.tool.narrow.DragonRows.repeated;
import static curves.tool.narrow.DragonRows.sides;
import static curves.tool.narrow.DragonRows.square;
import static curves.tool.narrow.DragonRows.threeCorners;
import static curves.tool.narrow.DragonRows.withWitness;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import curves.dragon.Grid;
import curves.tool.text.Printable;
import curves.tool.trial.Trial;
import curves.tool.trial.Trials;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Climbs a ladder of inputs, on which each rung adds one thing, until a rung fails. */
final class DragonLadder extends Narrowing {
  /** Far from the edges, and off the diagonal, where x and y could be mixed up unseen. */
  private static final int X = 40;

  private static final int Y = 57;
  private static final int LAST = Grid.MAX - 1;
  private static final List<Integer> DIRECTIONS = Arrays.asList(0, 1, 2, 3);
  private static final Part[] EDGES = {Part.GRID, Part.COUNT, Part.BOUNDS};
  private static final String SQUARE = "a square made of two segments ";

  private interface Rung {
    /** Returns null if it has nothing to say. */
    Finding finding() throws IOException, Inconclusive;
  }

  DragonLadder(Trials trials, Trial shown) {
    super(trials, shown);
  }

  @Override
  Finding find() throws IOException, Inconclusive {
    Rung[] ladder = {
      this::loneSegment,
      this::oneSquare,
      this::oppositeWays,
      this::moreSquares,
      this::manyVisits,
      this::missingCorner,
      this::edges,
      this::oppositeEdges,
      this::generations,
      this::theFailingInput
    };
    for (Rung rung : ladder) {
      Finding finding = rung.finding();
      if (finding != null) {
        return finding;
      }
    }
    return null;
  }

  private Finding loneSegment() throws IOException, Inconclusive {
    List<long[]> segment = sides(X, Y, 0);
    return isRight(segment) ? null : new Finding("even one segment is wrong: " + example(segment));
  }

  private Finding oneSquare() throws IOException, Inconclusive {
    List<Integer> wrong = wrongAmong(DIRECTIONS, d -> square(X, Y, d));
    if (wrong.size() == 4) {
      return whatMendsTheSquare();
    }
    return wrong.isEmpty()
        ? null
        : new Finding(SQUARE + "is wrong only " + inDirections(wrong), Part.STEP, Part.DIRECTION);
  }

  /** No square has passed yet, so look for one change that makes one pass. */
  private Finding whatMendsTheSquare() throws IOException, Inconclusive {
    List<long[]> square = square(X, Y, 0);
    if (takesTheRowFirst(0) && takesTheRowFirst(1)) {
      return new Finding(
          SQUARE + "is wrong, but counted if x and y change places in the input",
          Part.READ,
          Part.STEP);
    } else if (isRight(padded(1, square, 1))) {
      return new Finding(
          SQUARE + "is wrong alone, but right with another curve before it and after it",
          Part.LOOP);
    } else if (failsOnlyWithTwoCurves()) {
      return new Finding(
          "two curves far apart are each right alone, but not together", Part.LOOP, Part.SHARED);
    } else if (isRight(repeated(2, square))) {
      return new Finding(
          SQUARE + "is wrong, but right if each is given twice", Part.MARK, Part.COUNT);
    } else if (isRight(joined(square, square(X, Y, 2)))) {
      return new Finding(
          SQUARE + "is wrong, but right if each is also given from its other end",
          Part.STEP,
          Part.MARK);
    }
    return new Finding("even " + SQUARE + "is wrong: " + example(square));
  }

  private boolean failsOnlyWithTwoCurves() throws IOException, Inconclusive {
    List<long[]> first = Collections.singletonList(new long[] {20, 30, 0, 3});
    List<long[]> second = Collections.singletonList(new long[] {70, 60, 1, 4});
    boolean rightAlone = isRight(first) && isRight(second);
    return rightAlone && !(isRight(joined(first, second)) && isRight(joined(second, first)));
  }

  private boolean takesTheRowFirst(int direction) throws IOException, Inconclusive {
    List<long[]> exchanged = square(X, Y, direction);
    exchanged.replaceAll(it -> new long[] {it[1], it[0], it[2], it[3]});
    return countsOneSquare(exchanged);
  }

  private Finding oppositeWays() throws IOException, Inconclusive {
    return isRight(sides(X, Y, 0, 2)) && isRight(sides(X, Y, 1, 3))
        ? null
        : new Finding(
            SQUARE + "is right if they go the same way, but not if they go opposite ways",
            Part.STEP,
            Part.MARK);
  }

  private Finding moreSquares() throws IOException, Inconclusive {
    List<long[]> block = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      block.addAll(sides(X + i % 2 * 2, Y + i / 2, 0));
    }
    if (isRight(block)) {
      return null;
    }
    // The block has more squares, but also more curves.
    return isRight(padded(0, square(X, Y, 0), 4)) && isRight(padded(4, square(X, Y, 0), 0))
        ? new Finding(
            "six segments are right if they make one square, but not if they make six", Part.COUNT)
        : new Finding(
            SQUARE + "is right alone, but not with four more segments far away",
            Part.LOOP,
            Part.SHARED);
  }

  /** More than four, so that a program that adds up the corners cannot be right by luck. */
  private Finding manyVisits() throws IOException, Inconclusive {
    if (isRight(repeated(5, square(X, Y, 0))) || !isRight(padded(4, square(X, Y, 0), 4))) {
      return null;
    }
    return new Finding(
        "a square is right, but not if its points are visited many times", Part.MARK, Part.COUNT);
  }

  private Finding missingCorner() throws IOException, Inconclusive {
    if (isRight(together(DIRECTIONS, c -> threeCorners(X + 5 * c, Y, c)))) {
      return null;
    }
    List<String> spare = new ArrayList<>();
    for (int corner : DIRECTIONS) {
      if (countsOneSquare(threeCorners(X, Y, corner))) {
        spare.add(CORNERS[corner]);
      }
    }
    String counted =
        "a square is counted even without its " + String.join(" or ", spare) + " corner";
    if (spare.size() == 4) {
      return new Finding(
          "two segments that touch three corners of a square give 1, whichever corner is missing."
              + " So either the count misses a corner, or a curve marks a point too many");
    }
    return spare.isEmpty() ? null : new Finding(counted, Part.COUNT);
  }

  private Finding edges() throws IOException, Inconclusive {
    int[][] places = {
      {0, Y}, {LAST, Y}, {X, 0}, {X, LAST}, {0, 0}, {LAST, 0}, {0, LAST}, {LAST, LAST}
    };
    Function<int[], List<long[]>> squareAt = at -> square(at[0], at[1], 0);
    if (isRight(together(Arrays.asList(places), squareAt))) {
      return null;
    }
    String where =
        wrongAmong(Arrays.asList(places), squareAt).stream()
            .map(at -> "(" + at[0] + ", " + at[1] + ")")
            .collect(joining(" or "));
    String middle =
        "a square is right in the middle of the grid, but not when its top left corner is at ";
    return where.isEmpty() ? null : new Finding(middle + where, EDGES);
  }

  private Finding oppositeEdges() throws IOException, Inconclusive {
    if (isRight(facing(0)) || !isRight(facing(3))) {
      return null;
    }
    return new Finding(
        "segments on opposite edges of the grid are wrong, but right when they are moved inwards",
        EDGES);
  }

  private static List<long[]> facing(int margin) {
    int far = Grid.MAX - margin;
    return Arrays.asList(
        new long[][] {{margin, Y, 3, 0}, {far, Y, 3, 0}, {X, margin, 0, 0}, {X, far, 0, 0}});
  }

  private Finding generations() throws IOException, Inconclusive {
    for (int next = 1; next <= trials.problem.maxLevel; next++) {
      int g = next;
      List<long[]> curves = together(DIRECTIONS, d -> withWitness(d, g));
      if (!isRight(curves)) {
        // If the same points fail with shorter curves too, the generation is not to blame.
        return isRight(halved(curves)) ? wrongGeneration(g) : null;
      }
    }
    return null;
  }

  private Finding wrongGeneration(int g) throws IOException, Inconclusive {
    List<Integer> wrong = wrongAmong(DIRECTIONS, d -> withWitness(d, g));
    if (wrong.isEmpty()) {
      return null;
    }
    String right = g == 1 ? " 0 is" : g == 2 ? "s 0 and 1 are" : "s 0 to " + (g - 1) + " are";
    String seen = "generation" + right + " right and " + g + " is wrong, " + inDirections(wrong);
    // Generation 1 is also the first whose walk has a second step.
    return g == 1 ? new Finding(seen, Part.GROW, Part.STEP) : new Finding(seen, Part.GROW);
  }

  /** Every rung held, so what mends this input is a fact about it, and points to no part. */
  private Finding theFailingInput() throws IOException, Inconclusive {
    if (isRight(centred(shown.input.rows, Grid.MAX / 2, Grid.MAX / 2))) {
      return new Finding("the input below is right if its curves are moved to the middle");
    }
    List<long[]> backwards = new ArrayList<>(shown.input.rows);
    Collections.reverse(backwards);
    return isRight(backwards)
        ? new Finding("the input below is right if its curves come in the opposite order")
        : null;
  }

  private boolean countsOneSquare(List<long[]> rows) throws IOException, Inconclusive {
    return run(rows).given.equals(Arrays.asList("1"));
  }

  private String example(List<long[]> rows) throws IOException, Inconclusive {
    Trial trial = run(rows);
    if (!trial.hasAnswerForEach()) {
      throw new Inconclusive();
    }
    String given = Printable.excerpt(trial.given.get(0), 1, 0).trim();
    return "\""
        + trial.input.text().trim().replace("\n", " / ")
        + "\" gives "
        + given
        + ", not "
        + trial.right.get(0);
  }

  /** Saves runs: the choices are tried one by one only if they fail in one input. */
  private static <T> List<long[]> together(List<T> choices, Function<T, List<long[]>> input) {
    return choices.stream().flatMap(it -> input.apply(it).stream()).collect(toList());
  }

  private static String inDirections(List<Integer> some) {
    String list =
        some.stream().map(d -> "" + d).collect(joining(", ")).replaceFirst(",(?= .$)", " and");
    return some.size() == 4
        ? "in every direction"
        : (some.size() == 1 ? "in direction " : "in directions ") + list;
  }
}
