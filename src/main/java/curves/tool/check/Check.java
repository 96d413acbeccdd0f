package curves.tool.check;

import curves.tool.problem.CaseFiles;
import curves.tool.problem.Problem;
import curves.tool.program.Program;
import curves.tool.program.Solution;
import curves.tool.text.CommandLine;
import curves.tool.text.Printable;
import curves.tool.text.WholeFile;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.LongSupplier;

/** The check command: find a failing input, and report it or say that there was none. */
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
  private final Path cases;

  /** The folder is null if nothing is to be saved. */
  public Check(Problem problem, long seed, int runs, double timeoutSeconds, Path saveFolder) {
    this(problem, seed, runs, timeoutSeconds, saveFolder, null);
  }

  /** Unless it is null, cases is a file or a folder of inputs to run in place of the search. */
  public Check(
      Problem problem, long seed, int runs, double timeoutSeconds, Path saveFolder, Path cases) {
    this.cases = cases;
    this.problem = problem;
    this.seed = seed;
    this.runs = runs;
    this.timeoutSeconds = timeoutSeconds;
    this.saveFolder = saveFolder;
  }

  /** Checks a source file, or if that is null a command. Returns true if nothing differed. */
  public boolean run(Path source, List<String> command, PrintStream out, PrintStream err)
      throws IOException {
    if (saveFolder != null) {
      WholeFile.requireWritable(saveFolder);
    }
    Trial failure;
    try (Program program = Program.of(problem, source, command, timeoutSeconds, err)) {
      failure = run(program, System::nanoTime, out, err);
    }
    if (failure != null && saveFolder != null) {
      Path saved = CaseFiles.save(problem, failure.input, saveFolder);
      String line = "Saved " + saved + " and its .out. To try again: " + retry(source, command);
      out.print("\n" + Printable.line(line) + "\n");
    }
    return failure == null;
  }

  /** Prints the report, and returns the failure that it shows, or null. */
  Trial run(Solution solution, LongSupplier nanoClock, PrintStream out, PrintStream err)
      throws IOException {
    Report report = new Report(problem, solution, cases == null ? ", with seed " + seed : "");
    Trial failure;
    try (Progress progress = new Progress(err)) {
      Trials trials = new Trials(problem, solution, progress::show);
      Search search = new Search(trials, seed);
      long start = nanoClock.getAsLong();
      if (cases != null) {
        failure = new Cases(cases).run(trials, line -> progress.print(out, line));
      } else if (runs == AUTOMATIC) {
        failure = search.find(DEFAULT_RUNS, () -> nanoClock.getAsLong() - start < SPARE_NANOS);
      } else {
        failure = search.find(runs, () -> false);
      }
      if (failure == null) {
        report.cleared(trials.all);
        report.notes(solution.notes());
        report.notes(OutputNotes.of(trials, search.edgeCases));
      } else {
        failure = Investigation.run(failure, trials, search, report);
      }
    }
    out.print(report);
    return failure;
  }

  private String retry(Path source, List<String> command) {
    List<String> words = new ArrayList<>(Arrays.asList("check", problem.id));
    words.addAll(Arrays.asList("--cases", asArgument(saveFolder)));
    if (timeoutSeconds != AUTOMATIC) {
      words.addAll(Arrays.asList("--timeout", Report.plain(timeoutSeconds)));
    }
    words.add(source == null ? "--" : asArgument(source));
    words.addAll(source == null ? command : Collections.emptyList());
    return CommandLine.of(words);
  }

  /** Keeps a path from being taken for an option. */
  private static String asArgument(Path path) {
    return (path.toString().startsWith("-") ? "./" : "") + path;
  }
}
