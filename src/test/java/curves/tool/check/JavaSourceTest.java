package curves.tool.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaSourceTest {
  /** Prints 54620 only if the Korean letter was decoded rightly. */
  private static final String MAIN =
      " { public static void main(String[] a) { System.out.print((int) '\uD55C'); } }";

  private static final String OTHER_MAIN =
      " class Aside { public static void main(String[] a) {} }";

  private final ByteArrayOutputStream messages = new ByteArrayOutputStream();

  @TempDir Path folder;

  private String run(String source, String encoding) throws IOException {
    byte[] bytes = source.getBytes(encoding);
    Path file = Files.write(folder.resolve("my try (2).java"), bytes);
    try (Runner runner = new Runner(30)) {
      JavaSource java = new JavaSource(file);
      return runner.run(java.compile(runner.folder, new PrintStream(messages)), new byte[0]).out;
    } finally {
      assertThat(file).hasBinaryContent(bytes);
      assertThat(folder.toFile().list()).hasSize(1);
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
    assertThat(run(header + MAIN + OTHER_MAIN, encoding)).isEqualTo("54620");
  }

  @Test
  void showsCompilerErrorsUnderTheUsersFileName() {
    assertThatIOException()
        .isThrownBy(() -> run("class Main {\n int x = y; }", "UTF-8"))
        .withMessageEndingWith("does not compile");
    assertThat(messages.toString()).contains("my try (2).java:2:", "int x = y;");
  }

  @Test
  void doesNotGuessWhichClassToRun() {
    assertThatIOException()
        .isThrownBy(() -> run("class A {}", "UTF-8"))
        .withMessageEndingWith("found 0");
    assertThatIOException()
        .isThrownBy(() -> run("class A" + MAIN + OTHER_MAIN, "UTF-8"))
        .withMessageEndingWith("found 2");
  }
}
