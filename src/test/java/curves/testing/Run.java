package curves.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import curves.tool.problem.Rules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.ToIntBiFunction;
import javax.tools.ToolProvider;

/** What a program left behind, whether it ran in this JVM or in one of its own. */
public final class Run {
  public static final String JAVA =
      Paths.get(System.getProperty("java.home"), "bin", "java").toString();

  /** The class path for a program among the tests that also needs the main classes. */
  public static final String CLASSES =
      "target/classes" + File.pathSeparator + "target/test-classes";

  /** Only turns a hang into a failure. No machine is so slow that a test comes near it. */
  public static final int HANG_SECONDS = 600;

  /** The status of a process that did not end in time. */
  static final int KILLED = Integer.MIN_VALUE;

  private static final int MAX_CHARS = 4 << 20;

  public final int status;
  public final String out;
  public final String err;

  Run(int status, String out, String err) {
    this.status = status;
    this.out = out;
    this.err = err;
  }

  /** Runs code that prints to (out, err) and returns a status. */
  public static Run of(ToIntBiFunction<PrintStream, PrintStream> program) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = program.applyAsInt(new PrintStream(out), new PrintStream(err));
    return new Run(status, out.toString(), err.toString());
  }

  /** Runs the compiler in this JVM. */
  public static Run javac(String... arguments) {
    return of((out, err) -> ToolProvider.getSystemJavaCompiler().run(null, out, err, arguments));
  }

  /** Runs the "hilbert" or "dragon" solver in this JVM. */
  public static Run solver(String name, InputStream in) {
    return of((out, err) -> solve(name, in, out, err) ? 0 : 1);
  }

  public static Run solver(String name, String input) {
    return solver(name, new ByteArrayInputStream(input.getBytes(UTF_8)));
  }

  public static boolean solve(String name, InputStream in, PrintStream out, PrintStream err) {
    return name.equals("dragon")
        ? curves.dragon.Main.solve(in, out, err)
        : curves.hilbert.Main.solve(in, out, err, true);
  }

  /** Returns the command for a JVM that prints no warnings of its own among the answers. */
  public static List<String> java(String... arguments) {
    List<String> command = new ArrayList<>(Arrays.asList(JAVA));
    command.addAll(Rules.withoutJvmWarnings());
    command.addAll(Arrays.asList(arguments));
    return command;
  }

  /** Starts a JVM. The main classes are on its class path unless the arguments set another. */
  public static Process start(String... arguments) throws IOException, InterruptedException {
    return Children.start(builder(arguments));
  }

  public static ProcessBuilder builder(String... arguments) {
    List<String> command = java("-cp", "target/classes");
    // These programs end before the optimising JIT compiler has paid for itself.
    command.addAll(Arrays.asList("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(Arrays.asList(arguments));
    ProcessBuilder builder = new ProcessBuilder(command);
    // A JVM announces these on stderr. The pom removes them too, but an IDE does not use Surefire.
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA_(TOOL_)?OPTIONS"));
    return builder;
  }

  /** Pipes input into a new JVM. */
  public static Run jvm(byte[] input, String... arguments) throws Exception {
    Process process = start(arguments);
    new Thread(() -> feed(process, input)).start();
    return await(process);
  }

  public static Run await(ProcessBuilder builder) throws Exception {
    return await(Children.start(builder));
  }

  public static Run await(Process process) throws Exception {
    return await(process, HANG_SECONDS, MAX_CHARS, Charset.defaultCharset()).assertEnded();
  }

  static Run await(Process process, int seconds, long maxOut, Charset printed) throws Exception {
    Future<String> out = Drain.of(process.getInputStream(), printed, maxOut);
    Future<String> err = Drain.of(process.getErrorStream(), printed, MAX_CHARS);
    boolean ended = false;
    try {
      ended = process.waitFor(seconds, TimeUnit.SECONDS);
    } finally {
      if (!ended) {
        process.destroyForcibly().waitFor();
      }
    }
    return new Run(ended ? process.exitValue() : KILLED, out.get(), err.get());
  }

  Run assertEnded() {
    assertThat(status).withFailMessage("the process did not end in time").isNotEqualTo(KILLED);
    return this;
  }

  /**
   * Skips the test, aloud, if check found no compiler or interpreter, so that the tests need only a
   * JDK. CI sets -Dcurves.allLanguages, and then that is a failure.
   */
  public Run assumeToolFound() {
    if (err.matches("(?is)cannot run .*")) {
      assertThat(Boolean.getBoolean("curves.allLanguages")).as(err).isFalse();
      InProcess.say("SKIPPED: " + err.trim());
      abort(err);
    }
    return this;
  }

  public void assertPrinted(String expected) {
    assertPrinted(expected, Run::numbered);
  }

  private void assertPrinted(String expected, IntFunction<String> nameOfLine) {
    assertThat(err).as("stderr").isEmpty();
    assertSameText(out, expected, nameOfLine);
    assertThat(status).as("exit code").isZero();
  }

  public static void assertSameText(String out, String expected) {
    assertSameText(out, expected, Run::numbered);
  }

  /** A failure shows the first line that differs, under the name that it gets from its index. */
  private static void assertSameText(String out, String expected, IntFunction<String> nameOfLine) {
    String[] wanted = (expected + "(the end)").split("\n");
    String[] printed = (out + "(the end)").split("\n");
    for (int i = 0; i < wanted.length && !out.equals(expected); i++) {
      assertThat(printed[i]).as(nameOfLine.apply(i)).isEqualTo(wanted[i]);
    }
  }

  private static String numbered(int line) {
    return "line " + (line + 1) + " of the output";
  }

  /** For a program that uses println, whose line end is the system's. */
  public Run withPlainLineEnds() {
    return new Run(status, out.replace("\r\n", "\n"), err);
  }

  public void assertPrintedLines(String expected) {
    withPlainLineEnds().assertPrinted(expected);
  }

  /** Does the same, and a failure quotes the input, or its row if each has an answer. */
  public void assertAnswered(String input, String expected) {
    String[] rows = input.split("\n");
    boolean oneAnswer = expected.indexOf('\n') == expected.length() - 1;
    withPlainLineEnds()
        .assertPrinted(
            expected,
            line ->
                oneAnswer || line + 1 >= rows.length ? String.join(" / ", rows) : rows[line + 1]);
  }

  /** Asserts the status and one short line of printable ASCII on stderr, and returns that line. */
  public String assertOneLine(int expectedStatus) {
    assertThat(err).matches("[ -~]{1,300}\n");
    return assertOneLineInAnyScript(expectedStatus);
  }

  /** For a line that may quote a path or the system's own words, which can be long or not ASCII. */
  public String assertOneLineInAnyScript(int expectedStatus) {
    assertThat(err).matches("\\P{Cc}+\n").doesNotContain("Exception");
    assertThat(status).isEqualTo(expectedStatus);
    return err.trim();
  }

  private static void feed(Process process, byte[] input) {
    try (OutputStream stdin = process.getOutputStream()) {
      stdin.write(input);
    } catch (IOException closed) {
      // A program may refuse its input before the end. Its status and stderr tell.
    }
  }
}
