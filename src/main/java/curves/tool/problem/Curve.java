package curves.tool.problem;

import curves.io.CaseReader;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;

/**
 * Internal. The two curves: the solver, the input's columns, the generator and the samples of each.
 */
public enum Curve {
  HILBERT("n a b", true, curves.hilbert.Main::solve, "ShortHilbert", HilbertInputs::new, "sample"),
  DRAGON(
      "x y d g",
      false,
      (in, out, err, numbered) -> curves.dragon.Main.solve(in, out, err),
      "ShortDragon",
      DragonInputs::new,
      "sample-1 sample-2 sample-3 sample-4");

  interface Solver {
    boolean solve(InputStream in, PrintStream out, PrintStream err, boolean numbered);
  }

  /** The solver's folder, in the sources and in the test data. */
  public final String folder = name().toLowerCase(Locale.ROOT);

  /** Whether each row is a case with its own answer, which a judge may want numbered. */
  public final boolean answersEachRow;

  public final String shortSubmission;
  final List<String> columns;
  final Solver solver;
  final BiFunction<Problem, Long, Inputs> generator;

  /** The official samples in testdata, which the jar holds too. */
  final List<String> samples;

  Curve(
      String columns,
      boolean answersEachRow,
      Solver solver,
      String shortSubmission,
      BiFunction<Problem, Long, Inputs> generator,
      String samples) {
    this.columns = Arrays.asList(columns.split(" "));
    this.answersEachRow = answersEachRow;
    this.solver = solver;
    this.shortSubmission = shortSubmission;
    this.generator = generator;
    this.samples = Arrays.asList(samples.split(" "));
  }

  /** Returns a reader for rows of this curve's columns. */
  public CaseReader reader(InputStream in) {
    return new CaseReader(in, columns.size());
  }
}
