package curves.tool.problem;

import curves.dragon.DragonCurve;
import curves.dragon.Grid;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Rows of {x, y, d, g} whose curves stay on the grid. */
final class DragonInputs extends Inputs {
  private static final int MIDDLE = Grid.MAX / 2;

  DragonInputs(Problem problem, long seed) {
    super(problem, seed);
  }

  @Override
  public List<Input> edgeCases() throws IOException {
    List<Input> cases = new ArrayList<>();
    for (int number = 1; number <= 4; number++) {
      cases.add(sample("official sample " + number, "dragon/sample-" + number, 4));
    }
    // Generation 2 is the shortest curve with a square. Column 63 is where a long ends.
    for (int x : new int[] {0, 63, Grid.MAX - 1}) {
      for (int y : new int[] {0, 63, Grid.MAX - 1}) {
        long[] row = y == 0 ? new long[] {x + 1, y, 2, 2} : new long[] {x, y + 1, 0, 2};
        cases.add(new Input("a square on each edge and in each corner", Arrays.asList(row)));
      }
    }
    for (int d = 0; d < 4; d++) {
      long[] row = nudged(d / 2 * Grid.MAX, d % 2 * Grid.MAX, d, maxLevel);
      cases.add(new Input("the longest curve against the edges", Arrays.asList(row)));
    }
    for (int g = 0; g <= maxLevel; g++) {
      List<long[]> rows = new ArrayList<>();
      for (int d = 0; d < 4; d++) {
        rows.addAll(withWitness(d, g));
      }
      cases.add(new Input("every direction at generation " + g, rows));
    }
    for (int copies : new int[] {2, maxRows}) {
      cases.add(new Input("coinciding curves", Collections.nCopies(copies, anywhere(3))));
    }
    cases.add(everyCurveMatters());
    cases.add(heaviest());
    return cases;
  }

  @Override
  public Input heaviest() {
    String name = "heaviest: " + maxRows + " curves of generation " + maxLevel;
    return new Input(name, repeat(maxRows, () -> anywhere(maxLevel)));
  }

  @Override
  public Input randomCase() {
    switch (random.nextInt(3)) {
      case 0:
        return everyCurveMatters();
      case 1:
        return new Input(
            "dense cover", repeat(maxRows, () -> anywhere(maxLevel - random.nextInt(3))));
      default:
        long[] centre = anywhere(0);
        int count = 1 + random.nextInt(maxRows);
        return new Input(
            "crowded short curves", repeat(count, () -> near(centre, random.nextInt(5))));
    }
  }

  @Override
  long[] randomRow() {
    return anywhere(random.nextInt(maxLevel + 1));
  }

  @Override
  public List<Input> smaller(Input input) {
    List<Input> steps = new ArrayList<>();
    for (int i = 0; i < input.rows.size(); i++) {
      long[] row = input.rows.get(i);
      for (long drop = row[3]; drop > 0; drop /= 2) {
        steps.add(replace(input, i, row[0], row[1], row[2], row[3] - drop));
      }
      steps.add(replace(input, i, row[0], row[1], 0, row[3]));
      steps.add(replace(input, i, row[0] / 2, row[1], row[2], row[3]));
      steps.add(replace(input, i, row[0], row[1] / 2, row[2], row[3]));
    }
    // Moving all the curves together keeps the squares that they share.
    for (int distance = 64; distance > 0; distance /= 2) {
      steps.add(moved(input, -distance, 0));
      steps.add(moved(input, 0, -distance));
    }
    steps.removeIf(step -> !step.rows.stream().allMatch(DragonInputs::fits));
    return steps;
  }

  private static Input moved(Input input, int dx, int dy) {
    return input.withRows(
        input.rows.stream()
            .map(row -> new long[] {row[0] + dx, row[1] + dy, row[2], row[3]})
            .collect(Collectors.toList()));
  }

  /** A mirrored or misplaced curve has as many squares, so add one that shares squares with it. */
  private List<long[]> withWitness(int direction, int generation) {
    while (true) {
      long[] curve =
          nudged(random.nextInt(Grid.MAX), random.nextInt(Grid.MAX), direction, generation);
      long[] witness = near(curve, random.nextInt(generation + 1));
      List<long[]> both = Arrays.asList(curve, witness);
      if (squares(both) > squares(both.subList(0, 1)) + squares(both.subList(1, 2))) {
        return both;
      }
    }
  }

  private Input everyCurveMatters() {
    List<long[]> rows;
    do {
      rows = repeat(maxRows, () -> anywhere(2 + random.nextInt(6)));
    } while (hasIdleCurve(rows));
    return new Input("the most curves, each one mattering", rows);
  }

  private static boolean hasIdleCurve(List<long[]> rows) {
    int withAll = squares(rows);
    for (int i = 0; i < rows.size(); i++) {
      List<long[]> others = new ArrayList<>(rows);
      others.remove(i);
      if (squares(others) == withAll) {
        return true;
      }
    }
    return false;
  }

  private long[] anywhere(int generation) {
    int x = random.nextInt(Grid.MAX + 1);
    int y = random.nextInt(Grid.MAX + 1);
    return nudged(x, y, random.nextInt(4), generation);
  }

  private long[] near(long[] other, int generation) {
    long x = other[0] + random.nextInt(7) - 3;
    long y = other[1] + random.nextInt(7) - 3;
    return nudged(x, y, random.nextInt(4), generation);
  }

  /** Moves a curve inwards until it just fits, so that many curves touch an edge. */
  private static long[] nudged(long x, long y, int d, int g) {
    while (!fits(x, MIDDLE, d, g)) {
      x += x < MIDDLE ? 1 : -1;
    }
    while (!fits(x, y, d, g)) {
      y += y < MIDDLE ? 1 : -1;
    }
    return new long[] {x, y, d, g};
  }

  private static boolean fits(long... row) {
    return Grid.fits((int) row[0], (int) row[1], curve(row));
  }

  private static int squares(List<long[]> rows) {
    Grid grid = new Grid();
    rows.forEach(row -> grid.add((int) row[0], (int) row[1], curve(row)));
    return grid.countSquares();
  }

  private static DragonCurve curve(long[] row) {
    return DragonCurve.of((int) row[2], (int) row[3]);
  }
}
