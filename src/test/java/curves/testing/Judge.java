package curves.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import curves.tool.problem.Problem;
import curves.tool.problem.Rules;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs a compiled class as its judge would, in whatever style a learner wrote it. */
public final class Judge {
  /** What can end the tests' JVM, go on after main, or get past System.in and System.out. */
  private static final Pattern NEEDS_OWN_JVM =
      Pattern.compile("exit|halt|Thread|Timer|concurrent|FileDescriptor");

  private static final Pattern UNCAUGHT =
      Pattern.compile("(?:Exception in thread \"main\"|Caused by:) (.*)");

  private final Problem problem;
  private final Path classes;
  private final String className;
  private final boolean needsOwnJvm;

  public Judge(Problem problem, Path classes, String className) throws IOException {
    this.problem = problem;
    this.classes = classes;
    this.className = className;
    needsOwnJvm = anyNeedsOwnJvm(classes.resolve(className.replace('.', '/')).getParent());
  }

  /** Looks at the whole package, because a helper class has a class file of its own. */
  private static boolean anyNeedsOwnJvm(Path folder) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.class")) {
      for (Path file : files) {
        if (NEEDS_OWN_JVM.matcher(new String(Files.readAllBytes(file), ISO_8859_1)).find()) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns a case as a judge sends it, however it was saved. */
  public byte[] input(Golden golden) throws IOException {
    List<long[]> rows = Learner.rows(problem.curve.folder, golden.input);
    StringBuilder text = new StringBuilder(rows.size() + "\n");
    for (long[] row : rows) {
      text.append(Arrays.stream(row).mapToObj(Long::toString).collect(joining(" ", "", "\n")));
    }
    return text.toString().getBytes(US_ASCII);
  }

  /** Returns what the judge looks at. It uses this JVM where it can, which is much quicker. */
  public Run run(byte[] input) throws Exception {
    Run run = runAsPrinted(input);
    // This JVM has less stack than some judges give, so a crash here proves nothing.
    return run.status == 0 || needsOwnJvm ? judged(run) : runInOwnJvm(input);
  }

  /** Does the same, always with the judge's heap and stack. */
  public Run runInOwnJvm(byte[] input) throws Exception {
    return judged(ownJvm(input));
  }

  /** Forgives nothing but the system's line ends. That is for our own standards. */
  public Run runAsPrinted(byte[] input) throws Exception {
    Run run = needsOwnJvm ? ownJvm(input) : InProcess.main(classes, className, input);
    return run.withPlainLineEnds();
  }

  private Run ownJvm(byte[] input) throws Exception {
    List<String> arguments = new ArrayList<>();
    if (problem.rules.heapMegabytes != Rules.UNKNOWN) {
      arguments.add("-Xmx" + problem.rules.heapMegabytes + "m");
    }
    if (problem.rules.stackMegabytes != Rules.UNKNOWN) {
      arguments.add("-Xss" + problem.rules.stackMegabytes + "m");
    }
    arguments.addAll(Arrays.asList("-cp", classes.toString(), className));
    return Run.jvm(input, arguments.toArray(new String[0]));
  }

  /** A judge ignores stderr, spaces at the end of a line, and line ends after the last answer. */
  private static Run judged(Run run) {
    // Each run of blanks is tried only from its start, which keeps the time linear.
    String trimmed = (run.out + "\n").replaceAll("(?<![ \t\r])[ \t\r]++\n", "\n");
    // split() leaves out the empty lines at the end.
    String out = Arrays.stream(trimmed.split("\n")).map(line -> line + "\n").collect(joining());
    return new Run(run.status, out, run.status == 0 ? "" : howItFailed(run));
  }

  /** One line, without the debug prints that stderr may hold too. */
  private static String howItFailed(Run run) {
    String cause = "";
    for (Matcher exception = UNCAUGHT.matcher(run.err); exception.find(); ) {
      cause = ", after " + exception.group(1);
    }
    return "exit code " + run.status + cause + "\n";
  }
}
