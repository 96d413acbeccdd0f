package curves.tool.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import curves.testing.Run;
import curves.tool.problem.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import javax.lang.model.SourceVersion;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class JavaBuildTest {
  /** The Korean letter comes back only if both the source and the output are decoded rightly. */
  private static final String MAIN =
      " { public static void main(String[] a) { System.out.print('\uD55C'); } }";

  private static final String OTHER_MAIN =
      " class Aside { public static void main(String[] a) {} }";

  private final ByteArrayOutputStream messages = new ByteArrayOutputStream();

  @TempDir Path folder;

  private Program build(Problem problem, String source, String encoding) throws IOException {
    byte[] bytes = source.getBytes(encoding);
    Path file = Files.write(folder.resolve("my (2) solution.java"), bytes);
    try {
      return Program.of(problem, file, null, Run.HANG_SECONDS, new PrintStream(messages));
    } finally {
      assertThat(file).hasBinaryContent(bytes);
      assertThat(folder.toFile().list()).hasSize(1);
    }
  }

  private List<String> notes(Problem problem, String source) throws IOException {
    try (Program program = build(problem, source, "UTF-8")) {
      return program.notes();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, class Main",
    "UTF-8, '\uFEFFpackage week3.day1; public class Boj_5405'",
    "x-windows-949, /* class Decoy */ public class Solution",
    "UTF-16LE, '\uFEFFpublic class Any'"
  })
  void runsTheFileHoweverItWasNamedAndSaved(String encoding, String header) throws IOException {
    try (Program program = build(Problem.BOJ_5405, header + MAIN + OTHER_MAIN, encoding)) {
      assertThat(program.run(new byte[0]).out).isEqualTo("\uD55C");
    }
  }

  @Test
  void showsCompilerErrorsUnderTheUsersFileName() {
    assertThatIOException()
        .isThrownBy(() -> notes(Problem.BOJ_5405, "class Main {\n int x = y; }"))
        .withMessageEndingWith("does not compile");
    assertThat(messages.toString())
        .startsWith(folder.resolve("my (2) solution.java") + ":2:")
        .contains("int x = y;");
  }

  @Test
  void doesNotGuessWhichClassToRun() {
    assertThatIOException()
        .isThrownBy(() -> notes(Problem.BOJ_5405, "class A {}"))
        .withMessageEndingWith("found 0");
    assertThatIOException()
        .isThrownBy(() -> notes(Problem.BOJ_5405, "class A" + MAIN + OTHER_MAIN))
        .withMessageEndingWith("found 2");
  }

  @Test
  void crashOfJavacIsOneLine() {
    String deep = String.join("", Collections.nCopies(50_000, "("));
    assertThatIOException()
        .isThrownBy(() -> notes(Problem.ACWING_98, "class Main { int x = " + deep))
        .withMessageStartingWith("javac itself failed");
    assertThat(messages.toString()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "8 | BOJ_5405 | public class Solution MAIN | top-level class Main",
        "8 | SWEA_11737 | class Main MAIN | top-level class Solution",
        "8 | ACWING_98 | class Mine MAIN | probably starts",
        "8 | BOJ_5405 | class Outer { static class Main MAIN } | top-level class Main",
        "8 | BOJ_5405 | public class Helper {} class Main MAIN | remove \"public\" from Helper",
        "8 | BOJ_5405 | class Main { void main() {} } | public static void main",
        "10 | SWEA_11737 | class A { { var x = 1; } } class Solution MAIN | Java 8 at most",
        "9 | SWEA_11737 | class A { Object x = java.util.List.of(); } class Solution MAIN | Java 8",
        "16 | BOJ_5405 | record A() {} class Main MAIN | Java 15 at most",
      })
  void notesWhatTheJudgeWouldNotStart(int jdk, Problem problem, String source, String note)
      throws IOException {
    assumeTrue(SourceVersion.latest().ordinal() >= jdk, "this JDK cannot compile it");
    assertThat(notes(problem, "// class Main\n" + source.replace("MAIN", MAIN)))
        .singleElement()
        .asString()
        .startsWith("line 2: ")
        .contains(note);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "8 | BOJ_5405 | class Main MAIN class Solution MAIN",
        "8 | BOJ_5405 | class Base MAIN public class Main extends Base { public class A {} }",
        "8 | SWEA_11737 | import sun.misc.Unsafe; class Solution MAIN",
        "10 | BOJ_5405 | class A { { var x = java.util.List.of(); } } public class Main MAIN",
      })
  void judgesFormGetsNoNote(int jdk, Problem problem, String source) throws IOException {
    assumeTrue(SourceVersion.latest().ordinal() >= jdk, "this JDK cannot compile it");
    assertThat(notes(problem, source.replace("MAIN", MAIN))).isEmpty();
  }
}
