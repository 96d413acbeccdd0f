package curves.tool.problem;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import curves.io.CaseReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;

/** The two curves: the solver, the input's columns, the generator and the samples of each. */
public enum Curve {
  HILBERT(
      "n a b",
      true,
      curves.hilbert.Main::solve,
      "ShortHilbert",
      HilbertInputs::new,
      "sample",
      "mixed-orders order-15 order-31 near-half"),
  DRAGON(
      "x y d g",
      false,
      (in, out, err, numbered) -> curves.dragon.Main.solve(in, out, err),
      "ShortDragon",
      DragonInputs::new,
      "sample-1 sample-2 sample-3 sample-4",
      "first-corner last-corner three-corners word-seam shared-east-row east-overlaps"
          + " twenty-longest");

  interface Solver {
    boolean solve(InputStream in, PrintStream out, PrintStream err, boolean numbered);
  }

  /** The solver's folder, in the sources and among the cases. */
  public final String folder = name().toLowerCase(Locale.ROOT);

  /** Whether each row is a case with its own answer, which a judge may want numbered. */
  public final boolean answersEachRow;

  public final String shortSubmission;
  final List<String> columns;
  final Solver solver;
  final BiFunction<Problem, Long, Inputs> generator;

  /** The names of the official samples. */
  public final List<String> samples;

  /** The samples, and cases at the solver's limits. They are resources: testdata/ is the user's. */
  final List<String> goldenCases;

  Curve(
      String columns,
      boolean answersEachRow,
      Solver solver,
      String shortSubmission,
      BiFunction<Problem, Long, Inputs> generator,
      String samples,
      String atTheLimits) {
    this.columns = Arrays.asList(columns.split(" "));
    this.answersEachRow = answersEachRow;
    this.solver = solver;
    this.shortSubmission = shortSubmission;
    this.generator = generator;
    this.samples = Arrays.asList(samples.split(" "));
    goldenCases = Arrays.asList((samples + " " + atTheLimits).split(" "));
  }

  /** Returns where a file of a golden case lies in the project. */
  public String caseFile(String name) {
    return "src/main/resources/curves/tool/problem/" + folder + "/" + name;
  }

  /** Returns a file of a golden case, whatever line ends the checkout gave it. */
  String readCaseFile(String name) throws IOException {
    InputStream in = Curve.class.getResourceAsStream(folder + "/" + name);
    if (in == null) {
      throw new IOException("this build lacks " + caseFile(name));
    }
    try (BufferedReader text = new BufferedReader(new InputStreamReader(in, US_ASCII))) {
      return text.lines().collect(joining("\n", "", "\n"));
    }
  }

  /** Returns a reader for rows of this curve's columns. */
  public CaseReader reader(InputStream in) {
    return new CaseReader(in, columns.size());
  }
}
