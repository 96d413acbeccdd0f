package curves.tool.check;

import curves.tool.problem.Problem;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** The check command: search, shrink, run once more, report. */
public final class Check {
  /** Enough for every edge case and some random ones, in about ten seconds of starting JVMs. */
  public static final int DEFAULT_RUNS = 50;

  private final Problem problem;
  private final long seed;
  private final int runs;
  private final double timeoutSeconds;
  private final Path saveFolder;

  /** The folder is null if nothing is to be saved. */
  public Check(Problem problem, long seed, int runs, double timeoutSeconds, Path saveFolder) {
    this.problem = problem;
    this.seed = seed;
    this.runs = runs;
    this.timeoutSeconds = timeoutSeconds;
    this.saveFolder = saveFolder;
  }

  /** Checks a .java file, or if that is null a command. Returns true if nothing differed. */
  public boolean run(Path source, List<String> command, PrintStream out, PrintStream err)
      throws IOException {
    try (Runner runner = new Runner(timeoutSeconds)) {
      List<String> program = source == null ? command : compile(source, runner.folder, err);
      return run(input -> runner.run(program, input), out, err);
    }
  }

  boolean run(Solution solution, PrintStream out, PrintStream err) throws IOException {
    Trial smallest = null;
    String report =
        "No difference. Inputs tried: " + runs + ", with seed " + seed + ". That is no proof.\n";
    try (Progress progress = new Progress(err)) {
      Search search = new Search(problem, solution, seed, progress::show);
      Trial found = search.find(runs);
      if (found != null) {
        smallest = search.shrink(found);
        Trial again = new Trial(problem, solution, smallest.input);
        report =
            Report.text(found, smallest, again, seed) + Report.why(problem, smallest.input, err);
      }
    }
    out.print(report);
    if (smallest != null && saveFolder != null) {
      out.print("\nSaved " + Report.save(smallest, saveFolder, problem.id) + " and its .out.\n");
    }
    return smallest == null;
  }

  private static List<String> compile(Path source, Path folder, PrintStream err)
      throws IOException {
    try {
      return new JavaSource(source).compile(folder, err);
    } catch (NoClassDefFoundError runtimeWithoutJavaxTools) {
      throw new IOException(JavaSource.NO_COMPILER);
    }
  }
}
