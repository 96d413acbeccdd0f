package curves.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.function.UnaryOperator.identity;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each program should answer 10 and 30. In the tables, ~ is a line end. */
@Tag("slow")
class JudgeTest {
  private static final String INPUT = "2\n1 1 2\n2 16 1\n";
  private static final String PROGRAM =
      String.join(
          "\n",
          "import java.io.*; import java.util.*; class Main {",
          "  static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }",
          "  static void print(String text) { System.out.print(text); }",
          "  static void debug() { for (int i = 0; i < 999; i++) System.err.println(new char[9999]); }",
          "  public static void main(String[] args) throws Exception {",
          "    BODY",
          "  }",
          "}");

  @TempDir Path folder;

  private Judge judgeOfSource(String text) throws IOException {
    Path source = folder.resolve("Main.java");
    Files.write(source, text.replace("~", "\\n").getBytes(UTF_8));
    Run.javac("-proc:none", "-encoding", "UTF-8", "-d", folder.toString(), source.toString())
        .assertPrinted("");
    return new Judge(Problem.BOJ_5405, folder, "Main", identity());
  }

  private Judge judge(String body) throws IOException {
    return judgeOfSource(PROGRAM.replace("BODY", body));
  }

  private AbstractStringAssert<?> failureOf(String body) throws IOException {
    Judge judge = judge(body);
    return assertThatThrownBy(() -> judge.assertAnswers(INPUT, "10\n30\n", "a.out")).message();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "debug(); print(\"10~30~\");",
        "new Exception().printStackTrace(); print(\"10~30~\");",
        "print(\"10 ~30 \\r~\");",
        "print(\"10~30\");",
        "print(\"10~30~~ ~\");",
        "print(\"10~30~\"); System.exit(0);",
        "if (System.getProperty(\"ONLINE_JUDGE\") == null) new FileReader(\"input.txt\"); print(\"10~30~\");",
        "print(depth(1000000) / 100000 + \"~30~\");",
        "print((new byte[240 << 20].length >> 20) / 24 + \"~30~\");"
      })
  void rightProgramPasses(String body) throws Exception {
    judge(body).assertAnswers(INPUT, "10\n30\n", "a.out");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void programMayOpenDevStdin() throws Exception {
    judge("print(new Scanner(new File(\"/dev/stdin\")).nextInt() * 5 + \"~30~\");")
        .assertAnswers(INPUT, "10\n30\n", "a.out");
  }

  @Test
  void caseFarLargerThanAJudgesGetsMoreHeap() throws Exception {
    int rows = 4_000_000;
    judge(
            "long[][] rows = new long[new Scanner(System.in).nextInt()][8];"
                + "print(String.join(\"\", Collections.nCopies(rows.length, \"10~\")));")
        .assertAnswers(
            rows + "\n" + String.join("", Collections.nCopies(rows, "1 1 2\n")),
            String.join("", Collections.nCopies(rows, "10\n")),
            "a.out");
  }

  @ParameterizedTest
  @CsvSource({
    "10~~30~, 2, (a blank line)",
    "~10~30~, 1, (a blank line)",
    "' 10~30~', 1, ' 10'",
    "10 30~, 1, 10 30",
    "10~, 2, (nothing)",
    "~, 1, (nothing)",
    "10~30~0~, 3, 0"
  })
  void whatAJudgeRefusesFailsAtItsLine(String printed, int line, String actual) throws IOException {
    failureOf("print(\"" + printed + "\");")
        .contains("a.out at line " + line, "actual:   " + actual + "\n")
        .doesNotContain("stderr");
  }

  @Test
  void rightAnswersDoNotExcuseAnExitCode() throws IOException {
    failureOf("print(\"10~30~\"); System.exit(3);").contains("exit code 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int[] row = new int[100]; row[100]++; | ArrayIndexOutOfBoundsException: .*100.* .Main.java:6.",
        "try { Integer.parseInt(\"x\"); } catch (Exception e) { e.printStackTrace(); }"
            + " | NumberFormatException: For input string: \"x\" .Main.java:6.",
        "try { depth(-1); } catch (Error e) { e.printStackTrace(); } | StackOverflowError .Main.java:2.",
        "depth(-1); | StackOverflowError .Main.java:2.",
        "System.err.println(new IOException(\"no frame\")); | IOException: no frame",
        "debug(); throw new Error(\"mine\"); | Error: mine .Main.java:6.",
        "throw new Error(\"\uD55C\"); | Error: \uD55C .Main.java:6.",
        "class Stop extends Exception {} throw new Stop(); | Main.1Stop .Main.java:6.",
        "try { new Scanner(\"\").next(); } catch (Exception e) { throw new Error(e); }"
            + " | NoSuchElementException .Main.java:6.",
        "} static { \"\".charAt(0); | StringIndexOutOfBoundsException: .* .Main.java:6.",
        "print(new byte[512 << 20].length + \"\"); | OutOfMemoryError: Java heap space .Main.java:6."
      })
  void wrongRunQuotesItsExceptionAndTheUsersLine(String body, String quote) throws IOException {
    failureOf(body).containsPattern("stderr: +" + quote + "\n").hasLineCount(6);
  }

  @Test
  void debugPrintIsNotTakenForAnException() throws IOException {
    failureOf("System.err.println(\"Error count 3\");").doesNotContain("count 3");
  }

  /** A lock on a file ends with its process. */
  @ParameterizedTest
  @ValueSource(strings = {"{}", "print(\"10~\");", "debug();"})
  void endlessProgramFailsAndIsKilled(String step) throws Exception {
    Path file = folder.resolve("lock");
    String path = file.toString().replace('\\', '/').replace("~", "\\176");
    Judge judge =
        judge(
            ("lock = new FileOutputStream(\"" + path + "\").getChannel().lock();")
                + ("while (true) " + step + " } static Object lock; {"));
    assertThatThrownBy(() -> judge.assertAnswers(INPUT, "10\n30\n", "a.out", 2))
        .hasMessageContaining("did not end");
    try (FileChannel channel = FileChannel.open(file, CREATE, WRITE)) {
      assertThat(channel.tryLock()).as("the lock that the program held").isNotNull();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "class Main, class Solution",
    "import java.io, package mine; import java.io",
    "public static void main, static void main",
    "public static void main, public void main",
    "main(String[] args), main()"
  })
  void classThatNoJudgeCanStartIsToldWhatToKeep(String old, String edited) {
    String source = PROGRAM.replace("BODY", "print(\"10~30~\");").replace(old, edited);
    assertThatThrownBy(() -> judgeOfSource(source))
        .hasMessageContainingAll("package curves.exam;", "ShortHilbert", "public static void main")
        .hasMessageEndingWith(ShortClassFailure.USE_CHECK);
  }

  /** In the last row, the wrong answer is at order 1, so order 31 is not to blame. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "print(\"10~31~\"); | true",
        "Scanner in = new Scanner(System.in); while (true) in.nextInt(); | true",
        "print(\"11~30~\"); | false"
      })
  void failureBeyondOrder15SaysWhyItCounts(String body, boolean says) throws IOException {
    Judge judge = judge(body);
    String input = "2\n1 1 2\n31 4000000001 4000000016\n";
    String lead = "If it is right at lower orders";
    assertThatThrownBy(() -> judge.assertAnswers(input, "10\n30\n", "a.out"))
        .hasMessageEndingWith(ShortClassFailure.USE_CHECK)
        .message()
        .matches(it -> it.contains("order 31") == says, says ? "names order 31" : "does not")
        .matches(it -> it.contains(lead) == says, (says ? "has " : "does not have ") + lead);
  }
}
