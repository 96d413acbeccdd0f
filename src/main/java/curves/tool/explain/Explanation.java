package curves.tool.explain;

import curves.io.CaseReader;
import curves.tool.problem.Curve;
import curves.tool.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Locale;

/** Why an input has the answer that it has. Its size is bounded, however long the input is. */
public abstract class Explanation {
  static final String AXES = "x grows rightwards and y downwards";

  Explanation() {}

  /** Reads a whole input, and refuses or warns exactly as the solver does. */
  public static Explanation read(Problem problem, InputStream in, PrintStream err)
      throws IOException {
    CaseReader reader = problem.curve.reader(in);
    Explanation explanation =
        problem.curve == Curve.DRAGON
            ? new DragonExplanation(reader)
            : new HilbertExplanation(reader);
    reader.finish(err);
    return explanation;
  }

  /** Returns lines of plain ASCII. */
  public abstract String text();

  /** Returns a standalone picture, or throws if the input holds nothing to draw. */
  public abstract String svg() throws IOException;

  /** Keeps digits ASCII and the decimal point a point, whatever the user's locale. */
  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
