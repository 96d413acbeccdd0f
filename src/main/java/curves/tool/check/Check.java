package curves.tool.check;

import curves.tool.problem.CaseFiles;
import curves.tool.problem.Problem;
import curves.tool.program.Program;
import curves.tool.program.Solution;
import curves.tool.text.Printable;
import curves.tool.text.WholeFile;
import curves.tool.trial.Trial;
import curves.tool.trial.Trials;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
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

  /**
   * The folder is null if nothing is to be saved. Unless it is null, cases is a file or a folder of
   * inputs to run in place of the search.
   */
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
      String retry = commandLine(source, command, "--cases", asArgument(saveFolder));
      out.print(
          "\n" + Printable.line("Saved " + saved + " and its .out. To try again: " + retry) + "\n");
    } else if (failure == null && cases != null) {
      String search = "The search for other failing inputs was not run. To run it: ";
      out.print(Printable.line(search + commandLine(source, command)) + "\n");
    }
    return failure == null;
  }

  /** Runs the experiments, prints the report, and returns the failure that it shows, or null. */
  Trial run(Solution solution, LongSupplier nanoClock, PrintStream out, PrintStream err)
      throws IOException {
    Findings findings = investigate(solution, nanoClock, out, err);
    out.print(Report.of(findings));
    return findings.shown;
  }

  Findings investigate(Solution solution, LongSupplier nanoClock, PrintStream out, PrintStream err)
      throws IOException {
    try (Progress progress = new Progress(err)) {
      Trials trials = new Trials(problem, solution, progress::show);
      long start = nanoClock.getAsLong();
      Search search = new Search(trials, seed);
      BooleanSupplier thereIsTime =
          () -> runs == AUTOMATIC && nanoClock.getAsLong() - start < SPARE_NANOS;
      Investigation investigation = new Investigation(trials, search);
      if (cases != null) {
        Trial first = new Cases(cases).run(trials, it -> progress.print(out, it));
        return investigation.run(first, () -> null);
      }
      Investigation.Source searching =
          () -> search.find(runs == AUTOMATIC ? DEFAULT_RUNS : runs, thereIsTime);
      Findings findings = investigation.run(searching.nextFailure(), searching);
      findings.seed = seed;
      return findings;
    }
  }

  private String commandLine(Path source, List<String> command, String... options) {
    List<String> words = new ArrayList<>(Arrays.asList("check", problem.id));
    words.addAll(Arrays.asList(options));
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

  /** One line on stderr that rewrites itself, and only on a terminal. */
  private static final class Progress implements AutoCloseable {
    private final PrintStream err;
    private final boolean visible;

    Progress(PrintStream err) {
      this.err = err;
      // JDK 22 to 24 have a Console even on a pipe, and cannot be asked without reflection.
      boolean cannotTell = System.getProperty("java.specification.version").matches("2[234]");
      visible = err == System.err && System.console() != null && !isRedirected() && !cannotTell;
    }

    /** A console stands for stdin and stdout. Only Linux tells where stderr goes. */
    private static boolean isRedirected() {
      return new File("/proc/self/fd/2").isFile();
    }

    void show(String status) {
      if (visible) {
        err.printf("\r%-78.78s\r", Printable.line(status));
      }
    }

    /** Prints a line that stays, without the status showing through it. */
    void print(PrintStream out, String line) {
      show("");
      out.print(line + "\n");
    }

    @Override
    public void close() {
      show("");
    }
  }
}
