package curves.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.fail;

import curves.tool.problem.Problem;
import curves.tool.problem.Rules;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Runs a short class as its judge would: in a JVM of its own, with the same options as check. */
public final class Judge {
  /** Turns an endless loop into a failure. Each megabyte of input gets one more second. */
  public static final int HANG_SECONDS = 20;

  private static final int MEGABYTE = 1 << 20;

  private final Problem problem;
  private final Path classes;
  private final String className;
  private final ShortClassFailure failure;

  /** The function turns a place in a stack trace into the place in the file that the user edits. */
  public Judge(Problem problem, Path classes, String className, UnaryOperator<String> inUsersFile)
      throws IOException {
    this.problem = problem;
    this.classes = classes;
    this.className = className;
    failure = new ShortClassFailure(problem.curve, inUsersFile);
    if (!hasMain()) {
      fail(failure.cannotStart());
    }
  }

  /** Starting it would not tell: JDK 25 also starts a main that is not public or not static. */
  private boolean hasMain() throws IOException {
    ClassLoader onlyTheJdk = ClassLoader.getSystemClassLoader().getParent();
    URL[] classPath = {classes.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classPath, onlyTheJdk)) {
      Method main = loader.loadClass(className).getMethod("main", String[].class);
      return Modifier.isStatic(main.getModifiers()) && main.getReturnType() == void.class;
    } catch (ClassNotFoundException | NoSuchMethodException missing) {
      return false;
    }
  }

  /** Returns a case as a judge sends it, however it was saved. */
  public static String input(Problem problem, Golden golden) throws IOException {
    List<long[]> rows = Learner.rows(problem.curve.folder, golden.input);
    StringBuilder text = new StringBuilder(rows.size() + "\n");
    for (long[] row : rows) {
      text.append(Arrays.stream(row).mapToObj(Long::toString).collect(joining(" ", "", "\n")));
    }
    return text.toString();
  }

  /** Asks only what a judge asks. A failure names the source of the expected answers. */
  public void assertAnswers(String input, String expected, String source) throws Exception {
    assertAnswers(input, expected, source, HANG_SECONDS);
  }

  void assertAnswers(String input, String expected, String source, int seconds) throws Exception {
    Run run = run(input.getBytes(US_ASCII), seconds);
    Run judged = new Run(run.status, withoutBlanksAtTheEnds(run.out), run.err);
    if (judged.status != 0 || !judged.out.equals(expected)) {
      fail(failure.wrongRun(judged, input, expected, source));
    }
  }

  /** Forgives nothing but the system's line ends. That is for our own standards. */
  public Run runAsPrinted(byte[] input) throws Exception {
    return run(input, HANG_SECONDS).assertEnded().withPlainLineEnds();
  }

  private Run run(byte[] input, int seconds) throws Exception {
    // On a pipe, what ready() or a single read() finds would depend on timing.
    Path file = Files.createTempFile("curves", ".in");
    try {
      file.toFile().deleteOnExit(); // If the tests are stopped, "finally" may never run.
      Files.write(file, input);
      Process process = Children.start(Run.builder(arguments(input)).redirectInput(file.toFile()));
      long maxOut = MEGABYTE + 4L * input.length;
      return Run.await(process, seconds + input.length / MEGABYTE, maxOut, UTF_8);
    } finally {
      Files.delete(file);
    }
  }

  private String[] arguments(byte[] input) {
    List<String> arguments = new ArrayList<>(problem.rules.javaOptions());
    // A user's own case may be far larger than any judge's, and then it needs more heap too.
    if (problem.rules.heapMegabytes != Rules.UNKNOWN && input.length < MEGABYTE) {
      arguments.add("-Xmx" + problem.rules.heapMegabytes + "m");
    }
    arguments.addAll(Arrays.asList("-cp", classes.toString(), className));
    return arguments.toArray(new String[0]);
  }

  /** A judge ignores spaces at the end of a line, and line ends after the last answer. */
  private static String withoutBlanksAtTheEnds(String out) {
    // Each run of blanks is tried only from its start, which keeps the time linear.
    String trimmed = (out + "\n").replaceAll("(?<![ \t\r])[ \t\r]++\n", "\n");
    // split() leaves out the empty lines at the end.
    return Arrays.stream(trimmed.split("\n")).map(line -> line + "\n").collect(joining());
  }
}
