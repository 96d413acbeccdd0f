package curves.tool.check;

import curves.tool.mistake.Mistake;
import curves.tool.problem.Problem;
import curves.tool.program.Program;
import curves.tool.program.Solution;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.LongSupplier;

/** The check command: search, shrink, run once more, name the mistake, report. */
public final class Check {
  /** Enough for every edge case and some random ones, in about ten seconds of starting JVMs. */
  public static final int DEFAULT_RUNS = 50;

  /** In place of the runs or the timeout: what check does without that option. */
  public static final int AUTOMATIC = -1;

  /** Without --runs, a quick program gets more inputs until the search has taken this long. */
  private static final long SPARE_NANOS = 3_000_000_000L;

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

  /** Checks a source file, or if that is null a command. Returns true if nothing differed. */
  public boolean run(Path source, List<String> command, PrintStream out, PrintStream err)
      throws IOException {
    try (Program program = Program.of(problem, source, command, timeoutSeconds, err)) {
      return run(program, System::nanoTime, out, err);
    }
  }

  boolean run(Solution solution, LongSupplier nanoClock, PrintStream out, PrintStream err)
      throws IOException {
    Report report = new Report(problem, solution);
    Trial shown = null;
    try (Progress progress = new Progress(err)) {
      Trials trials = new Trials(problem, solution, progress::show);
      Search search = new Search(trials, seed);
      long start = nanoClock.getAsLong();
      Trial found =
          runs == AUTOMATIC
              ? search.find(DEFAULT_RUNS, () -> nanoClock.getAsLong() - start < SPARE_NANOS)
              : search.find(runs, () -> false);
      String seeded = ", with seed " + seed;
      if (found == null) {
        report.cleared(trials.all, seeded);
        report.notes(solution.notes());
        report.notes(OutputNotes.of(trials, search.edgeCases));
      } else {
        shown = investigate(found, trials, search, report, seeded);
      }
    }
    out.print(report);
    if (shown != null && saveFolder != null) {
      out.print("\nSaved " + SavedCase.write(shown, saveFolder, problem.id) + " and its .out.\n");
    }
    return shown == null;
  }

  /** Reports a failure, and returns the trial that shows it best. */
  private Trial investigate(Trial found, Trials trials, Search search, Report report, String seeded)
      throws IOException {
    Solution solution = trials.solution;
    String ignored = IgnoredInput.note(trials, found, search.inputs);
    if (ignored != null) {
      report.verdict(found);
      report.notes(Collections.singletonList(ignored));
      report.notes(solution.notes());
      if (solution.redirect() == null) {
        report.origin(found, found, seeded);
        report.comparison(found);
      } else {
        report.output(found);
      }
      return found;
    }
    Trial smallest = search.shrink(found);
    // A timeout has been run twice already.
    Trial again =
        smallest.verdict == Verdict.TIMEOUT ? smallest : trials.run("once more", smallest.input);
    String cause = Mistake.hint(new Diagnosis(trials, search).find());
    report.verdict(smallest);
    if (cause != null) {
      report.line("Likely cause: " + cause);
    }
    report.notes(solution.notes());
    report.notes(OutputNotes.of(trials, search.edgeCases));
    if (again.verdict != smallest.verdict) {
      report.line(
          "The program is flaky. A second run on this input gave: " + again.verdict.label + ".");
    }
    report.origin(found, smallest, seeded);
    report.comparison(smallest);
    if (smallest.verdict == Verdict.WRONG) {
      report.why(smallest);
    }
    return smallest;
  }
}
