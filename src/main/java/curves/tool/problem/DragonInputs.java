package curves.tool.problem;

import static curves.tool.problem.PlacedCurve.squares;
import static java.util.stream.Collectors.toList;

import curves.dragon.Grid;
import curves.tool.problem.Input.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Inputs whose curves stay on the grid. */
final class DragonInputs extends Inputs {
  DragonInputs(Problem problem, long seed) {
    super(problem, seed);
  }

  static Input input(Kind kind, String name, List<PlacedCurve> curves) {
    return new Input(kind, name, curves.stream().map(PlacedCurve::row).collect(toList()));
  }

  static Input input(String name, PlacedCurve... curves) {
    return input(Kind.EDGE_CASE, name, Arrays.asList(curves));
  }

  @Override
  public List<Input> edgeCases() throws IOException {
    List<Input> cases = samples();
    cases.addAll(Input.family(GridEdges.lostSquares()));
    cases.addAll(family(4, d -> input("the longest curve against the edges", inACorner(d))));
    cases.addAll(GridEdges.nearMisses());
    cases.addAll(family(maxLevel / 2 + 1, i -> everyDirection(2 * i)));
    cases.addAll(family(2, i -> coinciding(i == 0 ? 2 : maxRows)));
    cases.add(everyCurveMatters(Kind.EDGE_CASE));
    cases.add(heaviest());
    cases.add(extremes("a square in each corner, then the longest curves", 0));
    cases.add(extremes("the longest curves, then a square in each corner", -8));
    return cases;
  }

  /** It draws no random number, because that would change the inputs after it in a set. */
  private Input extremes(String name, int rotation) {
    List<PlacedCurve> curves = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      curves.add(new PlacedCurve(i / 2 % 2 * (Grid.MAX - 1), i / 4 * (Grid.MAX - 1) + i % 2, 0, 0));
    }
    for (int i = 0; curves.size() < maxRows; i++) {
      curves.add(
          new PlacedCurve(i % 3 * Grid.MAX / 2, i / 4 * Grid.MAX / 2, i % 4, maxLevel).nudged());
    }
    Collections.rotate(curves, rotation);
    return input(Kind.EXTREMES, name, curves);
  }

  private static List<Input> family(int size, IntFunction<Input> member) {
    return Input.family(IntStream.range(0, size).mapToObj(member).collect(toList()));
  }

  private PlacedCurve inACorner(int d) {
    return new PlacedCurve(d / 2 * Grid.MAX, d % 2 * Grid.MAX, d, maxLevel).nudged();
  }

  private Input everyDirection(int low) {
    List<PlacedCurve> curves = new ArrayList<>();
    int high = Math.min(low + 1, maxLevel);
    for (int d = 0; d < 4; d++) {
      curves.addAll(withWitness(d, low));
      curves.addAll(withWitness(d, high));
    }
    return input(Kind.EDGE_CASE, "every direction up to generation " + high, curves);
  }

  private Input coinciding(int copies) {
    return input(Kind.EDGE_CASE, "coinciding curves", Collections.nCopies(copies, anywhere(3)));
  }

  @Override
  public Input heaviest() {
    String name = "heaviest: " + maxRows + " curves of generation " + maxLevel;
    return input(Kind.HEAVIEST, name, repeat(maxRows, () -> anywhere(maxLevel)));
  }

  @Override
  public Input randomCase() {
    int style = random.nextInt(3);
    if (style == 0) {
      return everyCurveMatters(Kind.RANDOM);
    } else if (style == 1) {
      Supplier<PlacedCurve> longCurve = () -> anywhere(maxLevel - random.nextInt(3));
      return input(Kind.RANDOM, "dense cover", repeat(maxRows, longCurve));
    }
    PlacedCurve centre = anywhere(0);
    Supplier<PlacedCurve> nearby = () -> near(centre, random.nextInt(5));
    return input(Kind.RANDOM, "crowded short curves", repeat(1 + random.nextInt(maxRows), nearby));
  }

  @Override
  long[] randomRow() {
    return anywhere(random.nextInt(maxLevel + 1)).row();
  }

  @Override
  public List<Input> smaller(Input input) {
    // Moving all the curves together keeps the squares that they share.
    List<Input> moves = new ArrayList<>();
    for (int distance : new int[] {64, 32, 16, 8, 4, 2, 1}) {
      moves.add(changeAll(input, it -> it.at(it.x - distance, it.y)));
      moves.add(changeAll(input, it -> it.at(it.x, it.y - distance)));
    }
    moves.removeIf(move -> !move.rows.stream().map(PlacedCurve::new).allMatch(PlacedCurve::fits));
    List<Input> steps = withOneRowChanged(input, DragonInputs::smallerRows);
    steps.addAll(moves);
    return steps;
  }

  private static List<long[]> smallerRows(long[] row) {
    PlacedCurve it = new PlacedCurve(row);
    List<PlacedCurve> curves = new ArrayList<>();
    for (int drop = it.generation; drop > 0; drop /= 2) {
      curves.add(new PlacedCurve(it.x, it.y, it.direction, it.generation - drop));
    }
    curves.add(new PlacedCurve(it.x, it.y, 0, it.generation));
    curves.add(it.at(it.x / 2, it.y));
    curves.add(it.at(it.x, it.y / 2));
    return curves.stream().filter(PlacedCurve::fits).map(PlacedCurve::row).collect(toList());
  }

  private static Input changeAll(Input input, UnaryOperator<PlacedCurve> change) {
    Stream<PlacedCurve> changed = input.rows.stream().map(PlacedCurve::new).map(change);
    return input.withRows(changed.map(PlacedCurve::row).collect(toList()));
  }

  /** A mirrored or misplaced curve has as many squares, so add one that shares squares with it. */
  private List<PlacedCurve> withWitness(int direction, int generation) {
    while (true) {
      PlacedCurve curve =
          new PlacedCurve(random.nextInt(Grid.MAX), random.nextInt(Grid.MAX), direction, generation)
              .nudged();
      List<PlacedCurve> both = Arrays.asList(curve, near(curve, random.nextInt(generation + 1)));
      if (squares(both) > squares(both.subList(0, 1)) + squares(both.subList(1, 2))) {
        return both;
      }
    }
  }

  private Input everyCurveMatters(Kind kind) {
    List<PlacedCurve> curves;
    do {
      curves = repeat(maxRows, () -> anywhere(2 + random.nextInt(6)));
    } while (hasIdleCurve(curves));
    return input(kind, "the most curves, each one mattering", curves);
  }

  private static boolean hasIdleCurve(List<PlacedCurve> curves) {
    int withAll = squares(curves);
    for (int i = 0; i < curves.size(); i++) {
      List<PlacedCurve> others = new ArrayList<>(curves);
      others.remove(i);
      if (squares(others) == withAll) {
        return true;
      }
    }
    return false;
  }

  private PlacedCurve anywhere(int generation) {
    int x = random.nextInt(Grid.MAX + 1);
    int y = random.nextInt(Grid.MAX + 1);
    return new PlacedCurve(x, y, random.nextInt(4), generation).nudged();
  }

  private PlacedCurve near(PlacedCurve other, int generation) {
    int x = other.x + random.nextInt(7) - 3;
    int y = other.y + random.nextInt(7) - 3;
    return new PlacedCurve(x, y, random.nextInt(4), generation).nudged();
  }
}
