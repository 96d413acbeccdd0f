package curves.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each program should answer 10 and 30. In the tables, ~ is a line end. */
@Tag("slow")
class JudgeTest {
  private static final String PROGRAM =
      "import java.io.*; import java.util.concurrent.*;"
          + "class Main {"
          + "  static StringBuilder answers = new StringBuilder();"
          + "  static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));"
          + "  static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }"
          + "  static void print(String text) { System.out.print(text); }"
          + "  static void later() {"
          + "    for (long end = System.nanoTime() + 200000000; System.nanoTime() < end; ) {}"
          + "    print(\"10~30~\");"
          + "  }"
          + "  public static void main(String[] args) throws Exception { BODY }"
          + "}";

  @TempDir Path folder;

  private Judge judge(String body) throws IOException {
    String text = PROGRAM.replace("BODY", body).replace("~", "\\n");
    Path source = Files.write(folder.resolve("Main.java"), text.getBytes(UTF_8));
    Run.javac("-proc:none", source.toString()).assertPrinted("");
    return new Judge(Problem.BOJ_5405, folder, "Main");
  }

  private Run run(String body) throws Exception {
    return judge(body).run(new byte[0]);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.err.println(7); print(\"10~30~\");",
        "print(\"10 ~30 \\r~\");",
        "print(\"10~30\");",
        "print(\"10~30~~ ~\");",
        "print(\"10~30~\"); System.exit(0);",
        "print(\"10~30~\"); Runtime.getRuntime().halt(0);",
        "class Helper { void stop() { System.exit(0); } } print(\"10~30~\"); new Helper().stop();",
        "new Thread(Main::later).start();",
        "ExecutorService it = Executors.newCachedThreadPool(); it.execute(Main::later); it.shutdown();",
        "new FileOutputStream(FileDescriptor.out).write(\"10~30~\".getBytes());",
        "print(depth(1000000) / 100000 + \"~30~\");"
      })
  void rightProgramPasses(String body) throws Exception {
    run(body).assertPrinted("10\n30\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"10~~30~", "~10~30~", " 10~30~", "10 30~", "10~31~", "10~", "10~30~0~"})
  void whatAJudgeRefusesIsLeftInTheOutput(String printed) throws Exception {
    assertThat(run("print(\"" + printed + "\");").out).isEqualTo(printed.replace('~', '\n'));
  }

  @Test
  void blankLineIsNoAnswer() throws Exception {
    run("System.out.println(answers);").assertPrinted("");
  }

  @Test
  void staticFieldsStartAfreshInEachRun() throws Exception {
    Judge judge = judge("System.out.println(answers.append(in.readLine()));");
    judge.run("10\n".getBytes(UTF_8)).assertPrinted("10\n");
    judge.run("30\n".getBytes(UTF_8)).assertPrinted("30\n");
  }

  @ParameterizedTest
  @CsvSource({
    "System.exit(3);, exit code 3",
    "throw new Error(\"mine\");, java.lang.Error: mine",
    "} static { \"\".charAt(0);, StringIndexOutOfBoundsException"
  })
  void failureIsOneLineWithoutTheDebugPrints(String end, String says) throws Exception {
    Run run = run("System.err.println(\"debug\"); print(\"10~30~\"); " + end);
    assertThat(run.status).isNotZero();
    assertThat(run.err).contains(says).doesNotContain("debug").hasLineCount(1);
  }
}
