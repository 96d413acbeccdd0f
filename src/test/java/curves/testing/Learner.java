package curves.testing;

import curves.io.CaseReader;
import curves.tool.mistake.Mistake;
import curves.tool.mistake.Prediction;
import curves.tool.problem.Curve;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import java.awt.Point;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Solutions that run in the tests' JVM and print bare answers. */
public final class Learner {
  private Learner() {}

  /** Returns the naive solver, which shares no code with the geometry under test. */
  public static Solution right(String solver) {
    return input -> {
      List<long[]> rows = rows(solver, input);
      return solver.equals("dragon")
          ? printing(NaiveDragon.squares(points(rows)))
          : printing(rows.stream().mapToLong(NaiveHilbert::answer).toArray());
    };
  }

  /** Returns the most typical form of a mistake, with Java's words for a crash. */
  public static Solution making(Mistake mistake) {
    return input -> {
      Prediction run = mistake.forms().get(0).run(rows(mistake.curve.folder, input));
      if (mistake.curve == Curve.DRAGON && !run.isTestable()) {
        // It left the grid. Being right there is the hardest case for whatever must catch it.
        return right("dragon").run(input);
      }
      String index = mistake == Mistake.ARRAY_OF_100 ? "Index 100" : "Index 101";
      return run.crashes() ? new Outcome(1, "", index, 0) : printing(run.answers);
    };
  }

  public static Outcome printing(long... answers) {
    return new Outcome(
        0, Arrays.stream(answers).mapToObj(it -> it + "\n").collect(Collectors.joining()), "", 0);
  }

  public static Set<Point> points(List<long[]> rows) {
    Set<Point> points = new HashSet<>();
    rows.forEach(
        r -> points.addAll(NaiveDragon.points((int) r[0], (int) r[1], (int) r[2], (int) r[3])));
    return points;
  }

  public static List<long[]> rows(String solver, byte[] input) throws IOException {
    CaseReader in =
        new CaseReader(new ByteArrayInputStream(input), solver.equals("dragon") ? 4 : 3);
    List<long[]> rows = new ArrayList<>();
    for (int left = in.readCount("count"); left > 0; left--) {
      rows.add(in.readCase().clone());
    }
    return rows;
  }
}
