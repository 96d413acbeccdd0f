package curves.tool.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import curves.tool.check.Check;
import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs under each judge's limits. The time limit is only read, never met. */
class LimitsTest {
  /** Takes as many megabytes and as many nested calls as its input says. */
  private static final String SOURCE =
      "public class Main {\n"
          + "static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }\n"
          + "public static void main(String[] a) { java.util.Scanner in = new java.util.Scanner(System.in);\n"
          + "byte[] b = new byte[in.nextInt() << 20]; deep(in.nextInt());\n"
          + "System.out.print(System.getProperty(\"ONLINE_JUDGE\") + System.getProperty(\"BOJ\")); }}";

  @TempDir Path folder;

  private Program build(Problem problem, double seconds) throws IOException {
    Path file = Files.write(folder.resolve("Mine.java"), SOURCE.getBytes(UTF_8));
    return Program.of(problem, file, null, seconds, System.err);
  }

  @Test
  @Tag("slow")
  void baekjoonGivesItsStackItsMacrosAndNearlyAllOfItsHeapButNoMore() throws IOException {
    try (Program program = build(Problem.BOJ_5405, Run.HANG_SECONDS)) {
      assertThat(program.run("230 200000".getBytes(UTF_8)).out).isEqualTo("11");
      Outcome crash = program.run("320 0".getBytes(UTF_8));
      assertThat(program.causeOfCrash(crash)).contains("out of memory", "272 MB");
      assertThat(crash.err).contains("(Mine.java:4)");
    }
  }

  @Test
  @Tag("slow")
  void sweaGivesASmallStack() throws IOException {
    try (Program program = build(Problem.SWEA_11737, Run.HANG_SECONDS)) {
      assertThat(program.causeOfCrash(program.run("0 200000".getBytes(UTF_8))))
          .contains("out of stack", " 1 MB");
    }
  }

  @Test
  void timeIsTheJudgesUnlessItIsGiven() throws IOException {
    try (Program program = build(Problem.BOJ_5405, Check.AUTOMATIC)) {
      assertThat(program.timeLimit()).isEqualTo(3);
    }
  }

  @ParameterizedTest
  @CsvSource({"PYTHON, 5", "JAVASCRIPT, 5", "CPP, 1", "C, 1"})
  void otherLanguagesHaveTheirOwnTime(Language language, int seconds) {
    assertThat(language.traits.seconds.applyAsInt(Problem.BOJ_15685.rules)).isEqualTo(seconds);
  }
}
