package curves.tool.bundle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import curves.testing.Golden;
import curves.testing.Run;
import curves.tool.problem.Input;
import curves.tool.problem.Inputs;
import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShortSubmissionTest {
  /** Digits and blanks, which include the bytes of UTF-8's BOM and no-break space. */
  private static final String FROM_A_JUDGE = "(\u00EF\u00BB\u00BF)?[\\d\\s\u00C2\u00A0]+";

  /** What fits a screen. */
  private static final int MAX_LINES = 70;

  @TempDir static Path folder;

  @BeforeAll
  static void compileEachAlone() throws IOException {
    for (Problem problem : Problem.values()) {
      Bundler.writeShort(problem, folder);
      submission(problem).compileAlone();
    }
  }

  private static Submission submission(Problem problem) throws IOException {
    return new Submission(problem, folder);
  }

  @ParameterizedTest
  @EnumSource
  void fitsAScreenAndObeysTheJudgesRules(Problem problem) throws IOException {
    submission(problem).assertObeysTheJudgesRules();
    String file = "src/main/java/curves/exam/" + problem.curve.shortSubmission + ".java";
    int lines = submission(problem).text.split("\n").length;
    assertThat(lines)
        .withFailMessage(
            "%s gives a submission of %d lines. Shorten it, or raise MAX_LINES in ShortSubmissionTest.",
            file, lines)
        .isLessThanOrEqualTo(MAX_LINES);
    assertThat(submission(problem).source.getParent().toFile().list())
        .withFailMessage(
            "%s needs more than one class. Use static methods, or allow that in ShortSubmissionTest.",
            file)
        .containsExactlyInAnyOrder(problem.className + ".java", problem.className + ".class");
  }

  @Test
  void hilbertFilesDifferOnlyInHeaderClassAndPrefix() throws IOException {
    String swea = body(Problem.SWEA_11737).replaceFirst(".*append\\('#'\\).*\n", "");
    assertThat(body(Problem.ACWING_98)).isEqualTo(body(Problem.BOJ_5405)).isEqualTo(swea);
  }

  private static String body(Problem problem) throws IOException {
    return submission(problem).text.replaceFirst(".*\n", "").replace("Solution", "Main");
  }

  @Test
  @Tag("java5")
  void hilbertIsJava5ForPoj(@TempDir Path own) throws IOException {
    assumeTrue(Submission.JDK == 8, "only JDK 8 still knows -source 5");
    Bundler.writeShort(Problem.BOJ_5405, own);
    new Submission(Problem.BOJ_5405, own).compileAloneFor("5");
  }

  @ParameterizedTest
  @EnumSource
  void answersTheGoldenCasesThatAJudgeCouldGive(Problem problem) throws Exception {
    Submission submission = submission(problem);
    List<Golden> cases = Golden.of(problem.solver);
    cases.removeIf(it -> !new String(it.input, ISO_8859_1).matches(FROM_A_JUDGE));
    assertThat(cases.size()).isGreaterThan(5);
    for (Golden golden : cases) {
      submission.inProcess(golden.input).assertPrintedLines(submission.expected(golden));
    }
    Golden sample = submission.sample();
    submission.judge(sample.input).assertPrintedLines(submission.expected(sample));
  }

  @ParameterizedTest
  @EnumSource
  void equalsTheSolverOnEveryEdgeCase(Problem problem) throws Exception {
    Submission submission = submission(problem);
    for (Input input : Inputs.of(problem, 1).edgeCases()) {
      submission.inProcess(input.bytes()).assertAnswered(input.text(), problem.answer(input));
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource
  void answersEveryEdgeCaseInAJudgesMemory(Problem problem) throws Exception {
    for (Input input : Inputs.of(problem, 1).edgeCases()) {
      submission(problem).judge(input.bytes()).assertAnswered(input.text(), problem.answer(input));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"BOJ_5405", "BOJ_15685"})
  void truncatedInputEndsItWithNoAnswer(Problem problem) throws Exception {
    Run run = submission(problem).inProcess("2000000000\n1 1".getBytes());
    assertThat(run.status).isOne();
    assertThat(run.out).isEmpty();
  }
}
