package curves.tool.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import curves.testing.Learner;
import curves.tool.mistake.Mistake;
import curves.tool.problem.Problem;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CasesTest {
  private static final Solution RIGHT = Learner.right("hilbert");

  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  @TempDir Path folder;

  private Path write(String name, String text, String encoding) throws IOException {
    return Files.write(folder.resolve(name), text.getBytes(encoding));
  }

  private String check(Problem problem, Solution solution, Path cases) throws IOException {
    PrintStream out = new PrintStream(printed);
    new Check(problem, 1, Check.AUTOMATIC, 1, null, cases).run(solution, () -> 0, out, out);
    return printed.toString().replaceAll("  +", " ");
  }

  @Test
  void listsInNaturalOrderGoesOnAfterAHangAndReportsTheFirstFailure() throws IOException {
    write("10.in", "1 1 1 3", "UTF-8");
    write("2.in", "1 1 1 4", "UTF-8");
    write("1.in", "1 1 1 2", "UTF-8");
    Outcome hang = new Outcome(Outcome.TIMED_OUT, "", "", 2);
    assertThat(
            check(
                Problem.BOJ_5405,
                it -> new String(it).endsWith("4\n") ? hang : RIGHT.run(it),
                folder))
        .startsWith("1.in ok 0.00 s\n2.in TLE 2.00 s\n10.in ok 0.00 s\n2 of 3 passed.\n\nTLE ")
        .contains("\"2.in\"")
        .doesNotContain("Likely cause");
  }

  @Test
  void failureGetsItsLikelyCause() throws IOException {
    Path file = write("mine.txt", "1\n2 9 2 6\n", "UTF-8");
    assertThat(check(Problem.BOJ_15685, Learner.making(Mistake.STRAY_POINT), file))
        .contains("0 of 1 passed.\n\nWA (wrong answer)\nLikely cause: ", "(0, 0)");
  }

  @Test
  void programGetsCleanAscii() throws IOException {
    write("a.in", "+1 # count\r\n\r\n02\u00A016\r\n1", "UTF-16");
    List<String> given = new ArrayList<>();
    check(Problem.BOJ_5405, it -> given.add(new String(it)) ? RIGHT.run(it) : null, folder);
    assertThat(given).containsExactly("1\n2 16 1\n");
  }

  @ParameterizedTest
  @CsvSource({
    "'\uFEFF#1 10\r\n#2 30', UTF-8, ''",
    "'10 \r\n30\r\n', UTF-16, ''",
    "'10\n31\n', UTF-8, ' a.out is wrong: answer 2 is 30, not 31'",
    "'10\n', UTF-8, ' a.out is wrong: it holds 1 answers, not 2'"
  })
  void wrongOutIsBlamedAndTheProgramIsNot(String out, String encoding, String remark)
      throws IOException {
    write("a.in", "2 1 1 2 2 16 1", "UTF-8");
    write("a.out", out, encoding);
    assertThat(check(Problem.BOJ_5405, RIGHT, folder))
        .startsWith("a.in ok 0.00 s" + remark + "\n1 of 1 passed.\n\nNo difference");
  }

  @ParameterizedTest
  @CsvSource({
    "BOJ_5405, 1, 1 2 1 17, line 1: house b",
    "BOJ_5405, 1, 1 16 1 1, case 1 has order 16",
    "BOJ_5405, 1, 0, at least 1",
    "BOJ_5405, 4200000, '1 ', over the limit of 8 MB",
    "ACWING_98, 1001, '1 1 1 ', at most 1000",
    "BOJ_15685, 21, '1 1 1 1 ', at most 20"
  })
  void unfitCaseIsNamedAndAloneIsNeverAPass(Problem problem, int copies, String row, String reason)
      throws IOException {
    write(
        "a.in",
        (copies > 1 ? copies + " " : "") + String.join("", Collections.nCopies(copies, row)),
        "UTF-8");
    assertThatIOException()
        .isThrownBy(() -> check(problem, RIGHT, folder))
        .withMessageEndingWith("could be run");
    assertThat(printed.toString()).startsWith("a.in  not run: ").contains(reason).hasLineCount(1);
  }

  @Test
  void casesBeyondTheJudgeDoNotCountAgainstTheRest() throws IOException {
    write("a.in", "1 16 1 1", "UTF-8");
    write("b.in", "1 15 1 1", "UTF-8");
    assertThat(check(Problem.BOJ_5405, RIGHT, folder))
        .contains("\n1 of 1 passed, and 1 not run.\n\nNo difference");
  }

  @ParameterizedTest
  @CsvSource({
    "1 1 2~2 16 1~3 4 33, line 1: this line looks like a case",
    "3~1 1 2 2~2 16 1~3 4, line 2: this line has 4 numbers",
    "2~1 1 2~2 16 1~3 4 33, 'line 4: this line looks like a case, but the count leaves no room'"
  })
  void refusedCaseIsSkippedAndItsOutIsNotBlamed(String input, String reason) throws IOException {
    write("a.in", input.replace('~', '\n'), "UTF-8");
    write("a.out", "10\n30\n50\n", "UTF-8");
    write("b.in", "1 1 1 2", "UTF-8");
    assertThat(check(Problem.BOJ_5405, RIGHT, folder))
        .startsWith("a.in not run: " + reason)
        .doesNotContain("a.out");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Output\n10\n", "10\n"})
  void caseThatSolveAnswersIsRunWithItsWarning(String rest) throws IOException {
    assertThat(check(Problem.BOJ_5405, RIGHT, write("a.in", "1\n1 1 2\n" + rest, "UTF-8")))
        .matches("a.in ok .* line 3: warning: .*\n1 of 1 passed.\n(?s).*");
  }
}
